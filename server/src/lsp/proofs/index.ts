import { ErrorCodes, MessageType, ResponseError, type CancellationToken, type CodeLens } from 'vscode-languageserver';
import { rowOf, type Answer } from '../../ide/proofs';
import { actionsOf, documentOfListing, type ActionData } from '../action-listing';
import { pathOf } from '../file-uri';
import type { OpenDocument } from '../open-document';
import { optRunOf } from '../pipelines';
import { positionOf } from '../position-argument';
import { Refusal } from '../programs/process';
import type { ProofArgument, ProofReport, Proofs, StepsArgument } from '../protocol';
import { reasonOf } from '../trusted-toolchain';
import type { Workspace } from '../workspace';
import { pairOfEdit, pairsOfAction, proveAll, proveSteps, snapshotOf } from './changes';
import { Pairs } from './pairs';
import { Prover } from './prover';
import { reportOf } from './report';
import { stepsOfFunction, stepsOfModules } from './steps';

const noPair = ({ position }: ProofArgument): string =>
  position ? 'Put the cursor in a @src or its @tgt' : 'Nothing to prove: there is no @src with a @tgt';

/** The commands that prove. Returns what gives a document's lenses. */
export function registerProofs(workspace: Workspace): (document: OpenDocument) => CodeLens[] {
  const prover = new Prover(workspace);
  const pairs = new Pairs(workspace, prover);

  const answersFor = (
    document: OpenDocument,
    { position }: ProofArgument,
    token: CancellationToken,
  ): Promise<Answer[]> => pairs.prove(document, position ? positionOf(position) : undefined, token);

  function tell({ reports, refusal }: Proofs): void {
    const isProved = !refusal && reports.every(({ verdict, warnings }) => verdict === 'proved' && !warnings.length);
    const message = refusal ?? reports.map(({ text }) => text).join('\n');
    if (message) workspace.tell(isProved ? MessageType.Info : MessageType.Warning, message);
  }

  async function answer({ show }: { show?: boolean }, work: () => Promise<ProofReport[]>): Promise<Proofs> {
    const proofs = await work().then(
      (reports): Proofs => ({ reports }),
      (error: unknown) => ({ reports: [], refusal: reasonOf(error) }),
    );
    if (show) tell(proofs);
    return proofs;
  }

  async function steps(
    document: OpenDocument,
    { texts, opt }: StepsArgument,
    token: CancellationToken,
  ): Promise<ProofReport[]> {
    if (!Array.isArray(texts) || texts.some((text) => typeof text !== 'string'))
      throw new ResponseError(ErrorCodes.InvalidParams, "'texts' takes a list of texts");
    const origin = snapshotOf(document);
    const optRun = opt?.function === undefined ? undefined : await optRunOf(workspace, document, opt, token);
    const pairsOf =
      optRun?.only === undefined
        ? stepsOfModules(origin, texts)
        : await stepsOfFunction(origin, texts, { ...optRun, only: optRun.only });
    return prover.run(document, token, (session) => proveSteps(session, texts.length - 1, pairsOf));
  }

  workspace.onCommand('irlens.prove', async (document, argument, token) => {
    const answers = await answersFor(document, argument, token);
    if (argument.show) tell({ reports: answers.map(reportOf), refusal: answers.length ? undefined : noPair(argument) });
    return answers.map((each) => rowOf(pathOf(document.uri) ?? document.uri, each));
  });

  workspace.onCommand('irlens.provePairs', (document, argument, token) =>
    answer(argument, async () => {
      const answers = await answersFor(document, argument, token);
      if (!answers.length) throw new Refusal(noPair(argument));
      return answers.map(reportOf);
    }),
  );

  workspace.onCommand('irlens.proveEdit', (document, argument, token) =>
    answer(argument, async () => {
      const against = argument.against ?? 'saved';
      if (against !== 'saved' && against !== 'HEAD')
        throw new ResponseError(ErrorCodes.InvalidParams, "'against' takes saved or HEAD");
      const pair = await pairOfEdit(workspace, document, positionOf(argument.position), against, token);
      return prover.run(document, token, (session) => proveAll(session, [pair]));
    }),
  );

  workspace.onCommand('irlens.proveAction', (_, argument, token) =>
    answer(argument, async () => {
      const data = argument as ActionData;
      const document = documentOfListing(workspace, data);
      const changed = pairsOfAction(document, actionsOf(document, data)[data.index]);
      return prover.run(document, token, (session) => proveAll(session, changed));
    }),
  );

  workspace.onCommand('irlens.proveSteps', (document, argument, token) =>
    answer(argument, () => steps(document, argument, token)),
  );

  workspace.onCommand('irlens.cancelProofs', (document) => (prover.cancel(document), null));

  return (document) => pairs.lensesOf(document);
}
