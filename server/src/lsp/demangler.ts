/** The demanglers of the Firefox Profiler, which are WebAssembly. The bundle carries their bytes. */
import * as binding from 'gecko-profiler-demangle/index_bg.js';
import bytes from 'gecko-profiler-demangle/index_bg.wasm' with { type: 'bytes' };

/** Itanium C++ and both Rust schemes, with Mach-O's extra underscore too, and Microsoft C++. */
const MANGLED = /^(?:__?[ZR]|\?)/;
const LONGEST_SYMBOL = 4096;
const MOST_REMEMBERED = 50_000;

let compiled: object | undefined;
let isRunning = false;
const remembered = new Map<string, string | undefined>();

function start(): void {
  compiled ??= new WebAssembly.Module(bytes);
  const { exports } = new WebAssembly.Instance(compiled, { './index_bg.js': binding });
  binding.__wbg_set_wasm(exports);
  exports.__wbindgen_start();
  isRunning = true;
}

function demangleAnew(symbol: string): string | undefined {
  if (!isRunning) start();
  try {
    const readable = binding.demangle_any(symbol);
    // What it cannot read comes back without its first underscore.
    return symbol.endsWith(readable) && symbol.length - readable.length <= 1 ? undefined : readable;
  } catch {
    // A name nested too deeply overflows its stack, and leaves its memory unusable.
    isRunning = false;
    return undefined;
  }
}

/** Nothing for a name that is not mangled. */
export function demangle(symbol: string): string | undefined {
  if (!MANGLED.test(symbol) || symbol.length > LONGEST_SYMBOL) return undefined;
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  if (!remembered.has(symbol)) remembered.set(symbol, demangleAnew(symbol));
  return remembered.get(symbol);
}
