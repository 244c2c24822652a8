import type { InputOptions } from './input';

export const isNamedAsBitcode = (path: string): boolean => path.toLowerCase().endsWith('.bc');

/** Adds the text of a `.bc` file, or why it has none. What starts programs is loaded only for such a file. */
export async function withDisassembly(path: string, inputOptions: InputOptions): Promise<InputOptions> {
  if (!isNamedAsBitcode(path)) return inputOptions;
  const { disassembleFromPath } = await import('../lsp/programs/bitcode');
  const release = (inputOptions.flags.llvmVersion ?? 'auto') as number | 'auto';
  return { ...inputOptions, disassembly: await disassembleFromPath(path, release) };
}
