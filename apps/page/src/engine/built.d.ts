/** What engine/CMakeLists.txt builds. */
declare module "built-engine/engine.js" {
  interface Core {
    call(
      service: string,
      request: unknown,
      onProgress: (progress: import("./values").Progress) => void,
    ): import("./protocol").Outcome;
  }

  export default function createEngine(options: {
    instantiateWasm(
      imports: WebAssembly.Imports,
      receive: (instance: WebAssembly.Instance) => void,
    ): void;
  }): Promise<Core>;
}
