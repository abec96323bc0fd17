// Slow work, each task in a web worker of its own. Workers that finish are used again.

/** @param {WebAssembly.Module} module */
function workerPool(module) {
  const source = ["bindings", "worker"].map((id) => element(id, HTMLScriptElement).text);
  const address = URL.createObjectURL(new Blob(source, { type: "text/javascript" }));
  /** @type {Worker[]} */
  const idle = [];
  /** @type {Map<number, Worker | undefined>} */
  const busy = new Map();
  let lastRun = 0;

  function hire() {
    try {
      const worker = new Worker(address);
      worker.postMessage(module);
      return worker;
    } catch {
      return undefined;
    }
  }

  /**
   * Where workers are forbidden, a pause is better than no answer.
   * @param {number} run
   * @param {string} order
   */
  function workHere(run, order) {
    busy.get(run)?.terminate();
    setTimeout(() => busy.delete(run) && session.finished(run, wasm_bindgen.work(order)));
  }

  return {
    /** @param {string} order */
    start(order) {
      const run = ++lastRun;
      const worker = idle.pop() ?? hire();
      busy.set(run, worker);
      if (worker) {
        worker.onerror = () => workHere(run, order);
        worker.onmessage = ({ data }) => {
          if (busy.delete(run)) {
            idle.push(worker);
            session.finished(run, data);
          }
        };
        worker.postMessage(order);
      } else {
        workHere(run, order);
      }
      return run;
    },

    /** @param {number} run */
    stop(run) {
      busy.get(run)?.terminate();
      busy.delete(run);
    },
  };
}
