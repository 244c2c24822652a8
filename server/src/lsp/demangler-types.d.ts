declare module 'gecko-profiler-demangle/index_bg.js' {
  export function demangle_any(name: string): string;
  export function __wbg_set_wasm(exports: object): void;
}

declare module 'gecko-profiler-demangle/index_bg.wasm' {
  const bytes: Uint8Array;
  export default bytes;
}

/** TypeScript describes this only among a browser's globals. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { readonly exports: { __wbindgen_start(): void } };
};
