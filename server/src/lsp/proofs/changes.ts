/** Proofs that a change keeps a function's meaning: the user's edit, a code action, or the steps of a preview. */
import type { CancellationToken, Position } from 'vscode-languageserver';
import type { Action } from '../../ide/action';
import { changedPairs, isOnLineOf, pairsBetween, ProofText, type Pair } from '../../ide/proofs';
import { abridged } from '../../text/wording';
import { pathOf } from '../file-uri';
import type { OpenDocument } from '../open-document';
import { Refusal } from '../programs/process';
import type { EditArgument, ProofReport } from '../protocol';
import { requireTrust } from '../trusted-toolchain';
import type { Workspace } from '../workspace';
import { committedText, savedText } from './earlier-text';
import type { Session } from './prover';
import { reportOf } from './report';

export function snapshotOf({ source: { document, dialect, refusal } }: OpenDocument): ProofText {
  if (refusal || !document.provable)
    throw new Refusal(refusal ?? `Proofs are for LLVM IR, and this is ${dialect.name}`);
  return new ProofText(document);
}

/** The function at the position, and its earlier self. */
export async function pairOfEdit(
  workspace: Workspace,
  document: OpenDocument,
  position: Position,
  against: EditArgument['against'],
  token: CancellationToken,
): Promise<Pair> {
  const [now, path] = [snapshotOf(document), pathOf(document.uri)];
  const isHere = isOnLineOf(document.source.text, document.offsetAt(position));
  const edited = now.document.provable!(() => true).find(isHere);
  if (!edited) throw new Refusal('Put the cursor in a function');
  if (!path) throw new Refusal('This text has no file to compare it with');
  if (against === 'HEAD') requireTrust(workspace, 'git');
  const earlier = now.replacedBy(await (against === 'HEAD' ? committedText(path, token) : savedText(path)));

  const [name, where] = [`@${abridged(edited.name)}`, against === 'HEAD' ? 'HEAD' : 'the saved file'];
  const pair = pairsBetween(earlier, now, (each) => each === edited.name).find(({ target }) => isHere(target.fn));
  if (!pair) throw new Refusal(`There is no ${name} in ${where}`);
  const [before, after] = [earlier, now].map(({ document }) => document.text.replace(/^\uFEFF|\r/g, ''));
  if (before === after) throw new Refusal(`There is no edit to prove: the text is that of ${where}`);
  return pair;
}

export function pairsOfAction(document: OpenDocument, action: Action | undefined): Pair[] {
  if (!action?.isUnproved || !('edits' in action)) throw new Refusal('This action has no proof to ask for');
  const before = snapshotOf(document);
  return changedPairs(before, before.edited(action.edits()));
}

export async function proveAll(session: Session, pairs: readonly Pair[]): Promise<ProofReport[]> {
  const reports: ProofReport[] = [];
  for (const pair of pairs) {
    await session.advance(`@${pair.target.fn.name}`, reports.length, pairs.length);
    reports.push(reportOf(await session.prove(pair)));
  }
  return reports;
}

/** A pipeline has dozens of steps, each loop uses up its time, and a counter-example as a rule comes early. */
const shareOfTime = (steps: number): number => (steps > 10 ? 0.2 : 1);

/** It ends with the first function that is refuted. */
export async function proveSteps(
  session: Session,
  count: number,
  pairsOf: (step: number) => readonly Pair[],
): Promise<ProofReport[]> {
  const reports: ProofReport[] = [];
  for (let step = 0; step < count; step++) {
    const where = count > 1 ? `step ${step + 1} of ${count}` : 'the step';
    await session.advance(where, step, count);
    for (const pair of pairsOf(step)) {
      await session.advance(`@${pair.target.fn.name} in ${where}`, step, count);
      const report = reportOf(await session.prove(pair, shareOfTime(count)));
      reports.push({ ...report, step });
      if (report.verdict === 'refuted') return reports;
    }
  }
  return reports;
}
