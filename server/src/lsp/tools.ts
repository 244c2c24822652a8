import { ErrorCodes, MessageType, ResponseError } from 'vscode-languageserver';
import type { CancellationToken, CodeLens } from 'vscode-languageserver';
import { GENERATORS, generatorOf } from '../ide/lit/generator';
import { scriptOf } from '../ide/lit/script';
import { isFailure, outcomeOf } from '../ide/lit/status';
import { differenceOf } from '../text/edit';
import { pathOf } from './file-uri';
import { LineMap } from './line-map';
import type { OpenDocument } from './open-document';
import type { Judgement } from './programs/judge-tests';
import type { LitResult, UpdatedChecks } from './protocol';
import type { Publisher } from './publisher';
import { reasonOf, toolchainFor } from './trusted-toolchain';
import type { Workspace } from './workspace';

function resultOf({ status, runner, summary, output, seconds, problems, text }: Judgement): LitResult {
  const lines = new LineMap(text);
  const failures = problems.map(({ at, message }) => ({
    range: { start: lines.positionAt(at.start), end: lines.positionAt(at.end) },
    message,
  }));
  const outcome = outcomeOf(status);
  return {
    passed: outcome === 'passed' || status === 'XFAIL',
    status,
    outcome,
    runner,
    summary,
    output,
    seconds,
    failures,
  };
}

/** A test that is open runs as the editor holds it, and shows its failure until it changes. */
async function runTests(
  workspace: Workspace,
  publisher: Publisher,
  uris: readonly string[],
  token: CancellationToken,
): Promise<LitResult[]> {
  const tests = uris.map((uri) => {
    const [path, document] = [pathOf(uri), workspace.documents.get(uri)];
    const source = document || !path ? workspace.documentAt(uri).source : undefined;
    return { path, text: source?.text, document, epoch: document?.epoch };
  });
  const { judgeTests, unresolved } = await import('./programs/judge-tests');
  try {
    const toolchain = await toolchainFor(workspace, tests.length === 1 ? tests[0].document : undefined);
    const judgements = await judgeTests(tests, toolchain, token);
    for (const [index, { document, epoch }] of tests.entries())
      if (document && document.epoch === epoch) publisher.showUntilChange(document, judgements[index].problems);
    return judgements.map(resultOf);
  } catch (error) {
    return tests.map(() => resultOf(unresolved(reasonOf(error))));
  }
}

async function updatedChecks(
  workspace: Workspace,
  document: OpenDocument,
  token: CancellationToken,
): Promise<UpdatedChecks> {
  const { text } = document.source;
  const script = scriptOf(document.source.document);
  const { updateChecks } = await import('./programs/update-checks');
  try {
    const toolchain = await toolchainFor(workspace, document);
    return await updateChecks({ text, script, path: pathOf(document.uri), toolchain, token });
  } catch (error) {
    return { text, refusal: reasonOf(error) };
  }
}

export function testLensesOf(document: OpenDocument): CodeLens[] {
  const { uri, source } = document;
  const [first] = scriptOf(source.document).commands;
  if (!first) return [];
  const commands = [{ title: 'Run test', command: 'irlens.runLit', arguments: [{ uri } as object] }];
  if (GENERATORS.has(generatorOf(source.document.units[0].text) ?? ''))
    commands.push({ title: 'Update CHECK lines', command: 'irlens.generateChecks', arguments: [{ uri, apply: true }] });
  return commands.map((command) => ({ range: document.rangeOf(first.at), command }));
}

/** The commands that run tests, and write their CHECK lines. */
export function registerTools(workspace: Workspace, publisher: Publisher): void {
  workspace.onCommand('irlens.runLit', async ({ uri }, _, token) => {
    const [result] = await runTests(workspace, publisher, [uri], token);
    workspace.tell(isFailure(result.status) ? MessageType.Warning : MessageType.Info, result.summary);
    return result;
  });

  workspace.onCommandWithoutDocument('irlens.runLitTests', ({ uris }, token) => {
    if (!Array.isArray(uris)) throw new ResponseError(ErrorCodes.InvalidParams, "'uris' takes a list");
    return runTests(workspace, publisher, uris.map(String), token);
  });

  workspace.onCommand('irlens.generateChecks', async (document, { apply }, token) => {
    const before = document.source.text;
    const update = await updatedChecks(workspace, document, token);
    if (!apply) return update;
    const isStale = workspace.documents.get(document.uri) !== document || document.source.text !== before;
    const refusal = update.refusal ?? (isStale ? 'The test changed while its CHECK lines were written' : undefined);
    const edits = update.text === before ? [] : [differenceOf(before, update.text)];
    await workspace.apply(document, 'Update CHECK lines', { edits, refusal });
    if (update.warning) workspace.tell(MessageType.Warning, update.warning);
    else if (!refusal && !edits.length) workspace.tell(MessageType.Info, 'The CHECK lines are up to date');
    return update;
  });
}
