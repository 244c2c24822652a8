import { pathOf } from './file-uri';
import { disassemble } from './programs/bitcode';
import { reasonOf, toolchainFor } from './trusted-toolchain';
import type { Workspace } from './workspace';

export function registerBitcode(workspace: Workspace): void {
  workspace.onCommandWithoutDocument('irlens.disassemble', async ({ uri }, token) => {
    const path = pathOf(String(uri));
    try {
      const text = path && (await disassemble(path, () => toolchainFor(workspace), token));
      return text ? { text } : null;
    } catch (error) {
      return { text: '', refusal: reasonOf(error) };
    }
  });
}
