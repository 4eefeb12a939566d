import createEngine from "built-engine/engine.js";
import type { Order, Report } from "./protocol";

let core: ReturnType<typeof createEngine>;

function report(what: Report): void {
  self.postMessage(what);
}

self.onmessage = async ({ data: order }: MessageEvent<Order>) => {
  if ("module" in order) {
    core = createEngine({
      instantiateWasm: (imports, receive) =>
        receive(new WebAssembly.Instance(order.module, imports)),
    });
    return;
  }
  try {
    report((await core).call(order.service, order.request, (progress) => report({ progress })));
  } catch (error) {
    report({ crash: String(error) });
  }
};
