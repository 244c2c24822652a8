import { MessageType, type CancellationToken, type Position } from 'vscode-languageserver';
import { definitionsIn, withoutOptnone, type Definition } from '../dialects/llvm/editor/definitions';
import { lineAround } from '../text/line-index';
import { meets, type Span } from '../text/span';
import { abridged } from '../text/wording';
import { LineMap } from './line-map';
import type { OpenDocument } from './open-document';
import { positionOf } from './position-argument';
import { historyOf, type Followed } from './programs/instruction-history';
import { definitionsOfText, llvmDocumentOf, programInput } from './programs/modules';
import { previewPipeline } from './programs/opt';
import type { OptRun } from './programs/opt-run';
import { Refusal } from './programs/process';
import { remarksOf } from './programs/remarks';
import type { OptArgument, OptPreview, PipelineArgument, Remarks } from './protocol';
import type { Publisher } from './publisher';
import { reasonOf, toolchainFor } from './trusted-toolchain';
import type { Workspace } from './workspace';

const OPTNONE_NOTICE = 'optnone was set aside, as passes skip a function that has it. noinline stays';

const definitionsOf = ({ source }: OpenDocument): Definition[] => definitionsIn(llvmDocumentOf(source, 'opt'));

function checkOnly(only: string, definitions: readonly Definition[]): void {
  if (!definitions.some(({ name }) => name === only)) throw new Refusal(`The file defines no @${abridged(only)}`);
  if (/^\d*$|[,\0]/.test(only)) throw new Refusal('opt cannot single out a function with no name, or a comma in it');
}

/** Reads the document before anything is awaited, so that an edit cannot come between. */
export async function optRunOf(
  workspace: Workspace,
  document: OpenDocument,
  { pipeline, hideDebugInfo, keepOptnone, function: wanted }: PipelineArgument,
  token: CancellationToken,
): Promise<OptRun & { readonly notice: string | undefined }> {
  const module = llvmDocumentOf(document.source, 'opt');
  if (typeof pipeline !== 'string' || !pipeline.trim() || pipeline.includes('\0'))
    throw new Refusal('Name a pipeline as for opt -passes=, such as default<O2>');
  const only = typeof wanted === 'string' ? wanted : undefined;
  if (only !== undefined) checkOnly(only, definitionsIn(module));
  const text = keepOptnone ? module.text : withoutOptnone(module);
  const notice = text === module.text ? undefined : OPTNONE_NOTICE;
  const opt = (await toolchainFor(workspace, document)).opt();
  return { opt, text: programInput(text), pipeline: pipeline.trim(), hideDebugInfo, only, token, notice };
}

function instructionOn(line: Span, definitions: readonly Definition[]): Followed {
  const definition = definitions.find(({ span }) => meets(span, line));
  const instructions = definition?.instructions() ?? [];
  const index = instructions.findIndex(({ span }) => meets(span, line));
  if (!definition || index < 0) throw new Refusal('Put the cursor on an instruction');
  const listed = { ...definition, instructions: () => instructions };
  return { definition: listed, index };
}

function followedIn({ before, steps }: OptPreview, position: Position, afterSteps: number): Followed {
  const text = afterSteps ? (steps[afterSteps - 1]?.text ?? '') : before;
  const line = lineAround(text, new LineMap(text).offsetAt(position));
  return { ...instructionOn(line, definitionsOfText(text)), afterSteps };
}

async function optSteps(
  workspace: Workspace,
  document: OpenDocument,
  argument: OptArgument,
  token: CancellationToken,
): Promise<OptPreview> {
  const { text } = document.source;
  const { silent } = argument;
  const follow = argument.follow && { ...argument.follow, position: positionOf(argument.follow.position) };
  try {
    const inSource =
      follow && follow.afterSteps === undefined
        ? instructionOn(lineAround(text, document.offsetAt(follow.position)), definitionsOf(document))
        : undefined;
    const { notice, ...optRun } = await optRunOf(workspace, document, argument, token);
    const { runs, ...preview } = await previewPipeline(optRun);
    if (notice && !silent) workspace.tell(MessageType.Info, notice);
    if (preview.warning && !silent) workspace.tell(MessageType.Warning, preview.warning);
    if (!follow || preview.refusal) return { ...preview, notice };
    const followed = inSource ?? followedIn(preview, follow.position, follow.afterSteps!);
    if (optRun.only !== undefined && optRun.only !== followed.definition.name)
      throw new Refusal(`This instruction is not in @${abridged(optRun.only)}`);
    return { ...preview, notice, history: await historyOf(optRun, { ...preview, runs }, followed) };
  } catch (error) {
    return { before: text, steps: [], refusal: reasonOf(error) };
  }
}

async function showRemarks(
  workspace: Workspace,
  publisher: Publisher,
  document: OpenDocument,
  argument: PipelineArgument,
  token: CancellationToken,
): Promise<Remarks> {
  const { epoch, source } = document;
  try {
    const definitions = definitionsOfText(source.text);
    const { notice, ...optRun } = await optRunOf(workspace, document, argument, token);
    const problems = await remarksOf(optRun, definitions);
    if (document.epoch !== epoch) throw new Refusal('The file changed while opt ran');
    publisher.showUntilChange(document, problems, 'opt');
    return { count: problems.length, notice };
  } catch (error) {
    return { count: 0, refusal: reasonOf(error) };
  }
}

function functionAt(document: OpenDocument, position: Position): string | null {
  const line = lineAround(document.source.text, document.offsetAt(position));
  return definitionsOf(document).find(({ span }) => meets(span, line))?.name ?? null;
}

/** The commands that run `opt`. */
export function registerPipelines(workspace: Workspace, publisher: Publisher): void {
  workspace.onCommand('irlens.optSteps', (document, argument, token) => optSteps(workspace, document, argument, token));
  workspace.onCommand('irlens.remarks', (document, argument, token) =>
    showRemarks(workspace, publisher, document, argument, token),
  );
  workspace.onCommand('irlens.clearRemarks', (document) => (publisher.showUntilChange(document, [], 'opt'), null));
  workspace.onCommand('irlens.functionAt', (document, { position }) => functionAt(document, positionOf(position)));
}
