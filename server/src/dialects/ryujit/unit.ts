import type { Unit } from '../../rewrite/rewritable';
import type { Finding } from '../../rewrite/rule';
import type { Problem } from '../../text/problem';
import { lastAtOrBefore, touches } from '../../text/span';
import type { DumpChange } from './edits/change';
import type { Drawing, Node } from './model/drawing';
import { readContents, type Contents } from './read/passages';
import { RULES } from './rules';
import type { DumpChunk } from './syntax/language';

/** A stretch of a log. Nothing in it depends on the rest, so its answers hold for as long as it lives. */
export class DumpUnit implements Unit<DumpChange> {
  start = 0;
  readonly target = 'generic';
  private read?: Contents;
  private readonly findingsOfRule = new Map<string, readonly Finding<DumpChange>[]>();

  constructor(private readonly chunk: DumpChunk) {}

  get text(): string {
    return this.chunk.text;
  }

  get contents(): Contents {
    return (this.read ??= readContents(this.chunk));
  }

  /** What is not understood is free text. */
  problems(): readonly Problem[] {
    return this.chunk.problem ? [this.chunk.problem] : [];
  }

  findings(id: string): readonly Finding<DumpChange>[] {
    let findings = this.findingsOfRule.get(id);
    if (!findings) {
      const rule = RULES.find((each) => each.id === id);
      findings = this.treesWithIntrinsics().flatMap((tree) => [...(rule?.find(tree, this.target) ?? [])]);
      this.findingsOfRule.set(id, findings);
    }
    return findings;
  }

  /** The node on the line of an offset in this unit. */
  nodeAt(offset: number): { node: Node; drawing: Drawing } | undefined {
    const drawing = this.contents.passages.find((passage) => touches(passage, offset))?.drawing;
    const node = drawing?.nodes[lastAtOrBefore(drawing.nodes.length, (at) => drawing.nodes[at].line.start, offset)];
    return drawing && node && touches(node.line, offset) ? { node, drawing } : undefined;
  }

  /** Every rule is about an intrinsic, so other trees need not be read to check a log. */
  private treesWithIntrinsics(): Drawing[] {
    return this.contents.passages
      .filter(({ start, end }) => /HWINTRINSIC/i.test(this.text.slice(start, end)))
      .map(({ drawing }) => drawing)
      .filter(({ order }) => order === 'pre-order');
  }
}
