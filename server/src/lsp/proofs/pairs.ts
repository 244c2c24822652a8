/** The pairs of `@src` and `@tgt`: their proofs, and the lenses that keep the verdicts. */
import { createHash } from 'node:crypto';
import { CodeLensRefreshRequest, type CancellationToken, type CodeLens, type Position } from 'vscode-languageserver';
import { memoised } from '../../collections/memoised';
import type { ProvableFunction } from '../../dialects/proof';
import { lensText, staleLensText } from '../../ide/proof-text';
import { isOnLineOf, namedPairsIn, pairsIn, ProofText, type Answer } from '../../ide/proofs';
import { inTextOrder } from '../../text/span';
import type { OpenDocument } from '../open-document';
import type { Workspace } from '../workspace';
import type { Prover } from './prover';

type Functions = readonly [source: ProvableFunction, target: ProvableFunction];

interface Kept {
  /** Of all that the verdict rests on. */
  readonly digest: string;
  /** While this is the document's, the lines of the answer are right too. */
  readonly stamp: string;
  readonly answer: Answer;
}

interface Lenses {
  /** By the key of the pair. */
  readonly kept: Map<string, Kept>;
  /** The keys that each request has yet to prove. */
  readonly waiting: Set<Set<string>>;
}

const lensesIn = memoised<OpenDocument, Lenses>(() => ({ kept: new Map(), waiting: new Set() }));

/** Keys outlast edits. A log has several pairs of one name. */
function keysOf(pairs: readonly Functions[]): string[] {
  const seen = new Map<string, number>();
  return pairs.map(([{ name }]) => `${seen.set(name, (seen.get(name) ?? 0) + 1).get(name)} ${name}`);
}

const digestOf = (...parts: readonly string[]): string =>
  parts.reduce((hash, part) => hash.update(part).update('\0'), createHash('sha256')).digest('base64');

/** An edit inside one pair leaves the verdicts of the others, unless anything refers to a function of a pair. */
function digester({ source }: OpenDocument, pairs: readonly Functions[], limits: object): (pair: Functions) => string {
  const { text, options } = source;
  const bodies = inTextOrder(pairs.flat().map(({ at }) => at));
  const between = [...bodies, undefined].map((body, at) => text.slice(bodies[at - 1]?.end, body?.start));
  const areApart = text.match(/^[^;\n]*@"?(?:src|tgt)/gm)?.length === bodies.length;
  const rest = digestOf(JSON.stringify([options, limits]), areApart ? between.join('') : text);
  return (pair) => digestOf(rest, ...pair.map(({ at }) => text.slice(at.start, at.end)));
}

export class Pairs {
  constructor(
    private readonly workspace: Workspace,
    private readonly prover: Prover,
  ) {
    workspace.onSettings(() => this.refresh());
  }

  /** The pair at the position, or all. */
  async prove(document: OpenDocument, position: Position | undefined, token: CancellationToken): Promise<Answer[]> {
    const text = new ProofText(document.source.document);
    const pairs = pairsIn(text);
    const functions = pairs.map(({ source, target }): Functions => [source.fn, target.fn]);
    const [keys, digest] = [keysOf(functions), digester(document, functions, this.prover.limitsFor(document))];
    const isWanted = position ? isOnLineOf(document.source.text, document.offsetAt(position)) : () => true;
    const wanted = pairs.flatMap((pair, at) =>
      functions[at].some(isWanted) ? { pair, key: keys[at], digest: digest(functions[at]) } : [],
    );

    const { stamp } = document;
    const { kept, waiting } = lensesIn(document);
    const left = new Set(wanted.map(({ key }) => key));
    waiting.add(left);
    this.refresh();
    try {
      return await this.prover.run(document, token, async (session) => {
        const answers: Answer[] = [];
        for (const { pair, key, digest } of wanted) {
          await session.advance(`@${pair.target.fn.name}`, answers.length, wanted.length);
          const last = kept.get(key);
          const isKnown = last?.stamp === stamp && ['proved', 'refuted'].includes(last.answer.proof.verdict);
          const answer = isKnown ? last.answer : await session.prove(pair);
          answers.push(answer);
          kept.set(key, { digest, stamp, answer });
          left.delete(key);
          if (left.size) this.refresh();
        }
        return answers;
      });
    } finally {
      waiting.delete(left);
      this.refresh();
    }
  }

  /** Each stands above its target, and so as a rule between the two functions. */
  lensesOf(document: OpenDocument): CodeLens[] {
    const { uri } = document;
    const pairs = namedPairsIn(document.source.document);
    if (!pairs.length) return [];
    const { kept, waiting } = lensesIn(document);
    const digest = kept.size ? digester(document, pairs, this.prover.limitsFor(document)) : undefined;
    const lenses = keysOf(pairs).map((key, at): CodeLens => {
      const [range, last] = [document.rangeOf(pairs[at][1].nameAt), kept.get(key)];
      if ([...waiting].some((keys) => keys.has(key)))
        return { range, command: { title: 'Proving… Cancel', command: 'irlens.cancelProofs', arguments: [{ uri }] } };
      const title = last ? (last.digest === digest!(pairs[at]) ? lensText : staleLensText)(last.answer) : 'Prove';
      const argument = { uri, position: range.start, show: true };
      return { range, command: { title, command: 'irlens.prove', arguments: [argument] } };
    });
    if (pairs.length === 1) return lenses;
    const all = { title: `Prove all ${pairs.length} pairs`, command: 'irlens.prove', arguments: [{ uri, show: true }] };
    return [{ range: document.rangeOf(pairs[0][0].nameAt), command: all }, ...lenses];
  }

  private refresh(): void {
    const { client, connection } = this.workspace;
    if (client.workspace?.codeLens?.refreshSupport)
      connection.sendRequest(CodeLensRefreshRequest.type).catch(() => undefined);
  }
}
