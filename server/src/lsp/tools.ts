import { MessageType, type CancellationToken, type CodeLens, type ServerCapabilities } from 'vscode-languageserver';
import { scriptOf } from '../ide/lit/script';
import { pathOf } from './file-uri';
import type { OpenDocument } from './open-document';
import { runTest } from './programs/lit';
import { previewPipeline } from './programs/opt';
import { Refusal } from './programs/process';
import { findToolchain, type Toolchain } from './programs/toolchain';
import type { LitResult, OptArgument, SteppedPreview } from './protocol';
import type { Publisher } from './publisher';
import type { Workspace } from './workspace';

/** The one way to a program. An editor with no notion of trust sends no `trusted`, and its user's command is the consent. */
function toolchainFor({ settings }: Workspace, { source }: OpenDocument): Promise<Toolchain> {
  if (!(settings.trusted === undefined || settings.trusted === true))
    throw new Refusal('irlens starts programs only in a trusted workspace. Trust this one to run opt and lit tests');
  return findToolchain({
    llvmPath: typeof settings.llvmPath === 'string' ? settings.llvmPath.trim() : '',
    release: source.options.llvmVersion as number | 'auto',
    searchPath: process.env.PATH ?? '',
  });
}

function reasonOf(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  throw error;
}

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

async function runLit(
  workspace: Workspace,
  publisher: Publisher,
  document: OpenDocument,
  token: CancellationToken,
): Promise<LitResult> {
  const { uri, epoch, source } = document;
  const { text } = source;
  const script = scriptOf(source.document, (offset) => document.positionAt(offset).line + 1);
  const path = pathOf(uri);
  try {
    const toolchain = await toolchainFor(workspace, document);
    const { passed, output, summary, problems } = await runTest({ text, script, path, toolchain, token });
    if (document.epoch === epoch) publisher.showUntilChange(document, problems);
    workspace.tell(passed ? MessageType.Info : MessageType.Warning, summary);
    return { passed, output };
  } catch (error) {
    const output = reasonOf(error);
    workspace.tell(MessageType.Warning, output);
    return { passed: false, output };
  }
}

function lensesOf(document: OpenDocument): CodeLens[] {
  const command = { title: 'Run test', command: 'irlens.runLit', arguments: [{ uri: document.uri }] };
  const { commands } = scriptOf(document.source.document);
  return commands.slice(0, 1).map(({ at }) => ({ range: document.rangeOf(at), command }));
}

/** What starts other programs: `opt` previews and lit runs. */
export function registerTools(workspace: Workspace, publisher: Publisher): ServerCapabilities {
  workspace.onCommand('irlens.optSteps', (document, argument, token) => optSteps(workspace, document, argument, token));
  workspace.onCommand('irlens.runLit', (document, _, token) => runLit(workspace, publisher, document, token));
  workspace.connection.onCodeLens(({ textDocument }) => lensesOf(workspace.documentAt(textDocument.uri)));
  return { codeLensProvider: {} };
}
