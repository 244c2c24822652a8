/**
 * LLVM answers debug info whose nodes do not fit together by dropping it. It cannot drop what a list such as `!named`
 * leads to, and then rejects the file.
 */
import type { Metadata } from '../../model/code';
import type { Module } from '../../module/module';
import { EVERY_RELEASE } from '../../vocabulary/releases';
import type { Report } from '../report';
import { debugNodeComplaint } from './debug-nodes';
import { nodeIn } from './nodes';

const MOST_NODES = 2000;

/** The entry that leads to a fault, the numbered node that has it or -1, the releases that reject it, and the message. */
type Verdict = readonly [entry: number, id: number, rejectedBy: number, message: string];

function partsOf(node: Metadata): readonly Metadata[] {
  if (node.kind === 'tuple') return node.elements;
  return node.kind === 'specialized' ? node.fields.map(({ value }) => value) : [];
}

function verdictsOn(entries: readonly Metadata[], module: Module): Verdict[] {
  const verdicts: Verdict[] = [];
  const seen = new Set<number>();
  entries.forEach((entry, index) => {
    const waiting: [part: Metadata, owner: number][] = [[entry, -1]];
    while (waiting.length && seen.size < MOST_NODES) {
      const [part, owner] = waiting.pop()!;
      const id = part.kind === 'reference' ? part.id : owner;
      if (part.kind === 'reference' && seen.size === seen.add(id).size) continue;
      const node = nodeIn(module, part);
      if (!node) continue;
      const complaint = node.kind === 'specialized' && debugNodeComplaint(node, module);
      if (typeof complaint === 'string') verdicts.push([index, id, EVERY_RELEASE, complaint]);
      else if (complaint) verdicts.push([index, id, complaint.rejectedBy ?? EVERY_RELEASE, complaint.message]);
      for (const next of partsOf(node)) waiting.push([next, id]);
    }
  });
  return verdicts;
}

export function checkKeptDebugInfo(entries: readonly Metadata[], report: Report): void {
  const { scope } = report;
  const verdicts: Verdict[] = JSON.parse(scope.watch((module) => JSON.stringify(verdictsOn(entries, module))));
  verdicts.forEach(([entry, id, rejectedBy, message], at) => {
    if (entry !== verdicts[at - 1]?.[0]) report.nextStatement();
    report.add({
      at: entries[entry],
      message,
      rejectedBy,
      related: id < 0 ? undefined : scope.relatedTo(id, 'The node'),
    });
  });
}
