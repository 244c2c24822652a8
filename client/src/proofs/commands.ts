import { Uri, workspace } from 'vscode';
import type { EditArgument, ProofArgument, ProofSide } from '../../../server/src/lsp/protocol';
import { isSource, requireEditor } from '../documents';
import { asShown, type Answers } from './answers';
import { SHOW_PROOF } from './middleware';
import { GO_TO_STEP } from './page';
import type { Shown } from './view';

function atCursor(): EditArgument {
  const { document, selection } = requireEditor();
  if (!isSource(document)) throw new Error('This is a preview. Ask in its source, or prove its step.');
  return { uri: document.uri.toString(), position: { line: selection.active.line, character: 0 } };
}

export function proofCommands(answers: Answers): Record<string, (...args: never[]) => Promise<void>> {
  const shownAt = async ({ uri }: ProofArgument): Promise<Shown> =>
    asShown(await workspace.openTextDocument(Uri.parse(uri)));

  async function provePairs(argument: ProofArgument): Promise<void> {
    const shown = await shownAt(argument);
    const reports = await answers.ask('Proving', 'irlens.provePairs', argument);
    if (reports) answers.show(reports, { shown: { source: shown, target: shown } });
  }

  async function proveEdit(against: EditArgument['against']): Promise<void> {
    const argument = { ...atCursor(), against };
    const shown = { target: await shownAt(argument) };
    const reports = await answers.ask('Proving your edit', 'irlens.proveEdit', argument);
    const captions = {
      source: against === 'HEAD' ? 'HEAD' : 'the saved file',
      target: 'your edit',
    };
    if (reports) answers.show(reports, { captions, shown });
  }

  async function proveAction(argument: ProofArgument): Promise<void> {
    const shown = { source: await shownAt(argument) };
    const reports = await answers.ask('Proving the action', 'irlens.proveAction', argument);
    const captions = { source: 'as it is', target: 'after the action' };
    if (reports) answers.show(reports, { captions, shown });
  }

  return {
    'irlens.provePair': () => provePairs(atCursor()),
    'irlens.proveAllPairs': () => provePairs({ uri: atCursor().uri }),
    'irlens.proveAgainstSaved': () => proveEdit('saved'),
    'irlens.proveAgainstHead': () => proveEdit('HEAD'),
    'irlens.copyProof': () => answers.copy(),
    [GO_TO_STEP]: (side: ProofSide, line: number) => answers.view.goTo(side, line),
    [SHOW_PROOF]: (command: string, argument: ProofArgument) =>
      (command === 'irlens.proveAction' ? proveAction : provePairs)(argument),
  };
}
