import { MessageType, type CancellationToken } from 'vscode-languageserver';
import type { OpenDocument } from './open-document';
import { previewPipeline } from './programs/opt';
import { Refusal } from './programs/process';
import type { OptArgument, SteppedPreview } from './protocol';
import { reasonOf, toolchainFor } from './trusted-toolchain';
import type { Workspace } from './workspace';

async function optSteps(
  workspace: Workspace,
  document: OpenDocument,
  { pipeline, hideDebugInfo }: OptArgument,
  token: CancellationToken,
): Promise<SteppedPreview> {
  const { text, dialect } = document.source;
  try {
    if (dialect.id !== 'llvm') throw new Refusal(`opt reads LLVM IR, and this is ${dialect.name}`);
    if (typeof pipeline !== 'string' || !pipeline.trim() || pipeline.includes('\0'))
      throw new Refusal('Name a pipeline as for opt -passes=, such as default<O2>');
    const opt = (await toolchainFor(workspace, document)).opt();
    const { warning, ...preview } = await previewPipeline({
      opt,
      text,
      pipeline: pipeline.trim(),
      hideDebugInfo,
      token,
    });
    if (warning) workspace.tell(MessageType.Warning, warning);
    return preview;
  } catch (error) {
    return { before: text, steps: [], refusal: reasonOf(error) };
  }
}

export function registerPipelines(workspace: Workspace): void {
  workspace.onCommand('irlens.optSteps', (document, argument, token) => optSteps(workspace, document, argument, token));
}
