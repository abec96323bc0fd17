// A web worker. It is sent the compiled module first, and then one order at a time.

onmessage = ({ data: module }) => {
  const ready = wasm_bindgen({ module_or_path: module });
  onmessage = ({ data: order }) => {
    ready.then(() => postMessage(wasm_bindgen.work(order))).catch(reportError);
  };
};
