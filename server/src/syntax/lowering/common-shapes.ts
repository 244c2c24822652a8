/**
 * A grammar's `.shapes` file lists the statements that compilers write most, one on each line: its start rule, and then
 * the names of its tokens. Ohm matches these during the build. The list changes no answer, only how soon it comes.
 */
import { Grammar } from '../grammar';
import type { LoweredGrammar } from '../lowered-grammar';
import { Mismatch } from '../template';

/** Matches lines of such a file, and collects what Ohm was asked on the way. */
export class ShapeRecorder {
  readonly matched: Record<string, string> = {};
  private readonly grammar: Grammar;
  private count = 0;

  constructor(lowered: LoweredGrammar) {
    this.grammar = new Grammar({ ...lowered, matched: {} }, undefined, (key, packed) => {
      this.matched[key] = packed;
      this.count++;
    });
  }

  /** True if the line has a part that no earlier one had. */
  add(line: string): boolean {
    const { grammar, count } = this;
    const [rule, ...tokens] = line.split(' ');
    const kinds = Uint16Array.from(tokens, (token) => grammar.lexicon.kind(token));
    if (grammar.match(rule, kinds, 0, kinds.length) instanceof Mismatch)
      throw new Error(`The grammar rejects this common shape: ${line}`);
    return this.count > count;
  }
}

export function matchesOf(lowered: LoweredGrammar, shapes: string): LoweredGrammar['matched'] {
  const recorder = new ShapeRecorder(lowered);
  for (const line of shapes.match(/^\w.*/gm) ?? []) recorder.add(line);
  return recorder.matched;
}
