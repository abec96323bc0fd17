// A web worker. It is sent the compiled module first, and then one order at a time. It reports an
// error only if it cannot start, and the page then does the work.

onmessageerror = () => reportError(new Error("the module did not arrive"));

onmessage = ({ data: module }) => {
  const ready = wasm_bindgen({ module_or_path: module });
  onmessage = ({ data: order }) => {
    ready.then(() => postMessage(wasm_bindgen.work(order)), reportError);
  };
};
