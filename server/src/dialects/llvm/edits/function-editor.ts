import { insert, replace, shiftedEdit, type TextEdit } from '../../../text/edit';
import { deletion, indentationAt } from '../../../text/layout';
import { lineEndOf } from '../../../text/line-index';
import { shifted } from '../../../text/span';
import type { Instruction, Local, Value } from '../model/code';
import { instructionOf } from '../model/function';
import type { FunctionType } from '../model/types';
import { findNamed } from '../model/values';
import type { LlvmFunction } from '../module/module';
import { bareName, numberOf, spellName } from '../syntax/names';
import type { Builder, LlvmChange } from './change';
import { canBeChanged } from './constraints';
import type { Declarations } from './declarations';
import { renamingEdits, renumbered, type NewNames } from './renaming';

type Replacement = Value | string;

/** Attributes of a call that the verifier holds against the function that is called. */
const BOUND_TO_CALLEE = new Set(['returned', 'immarg', 'speculatable', 'allocsize']);

/** LLVM cuts a local's name at 1,024 bytes, which can make two names one. A character takes up to three. */
const LONGEST_STEM = 300;

/** Makes the edits for a set of changes to one function. All edits are in document offsets. */
export class FunctionEditor {
  readonly taken = new Set<LlvmChange>();
  /** Delete, replace or insert instructions. */
  readonly edits: TextEdit[] = [];
  /** Replace names. They give way to `edits`, which spell their own operands. */
  readonly renamings: TextEdit[];
  private readonly removed = new Map<Local, Replacement | undefined>();
  private readonly changed = new Set<Instruction>();
  private readonly names: NewNames;
  private readonly freshNames = new Set<string>();
  private readonly lastSuffix = new Map<string, number>();
  private readonly origin: number;
  private lineEnd?: string;

  /** Removals come first, as they decide what every name becomes. */
  constructor(
    private readonly text: string,
    private readonly fn: LlvmFunction,
    private readonly declarations: Declarations,
    changes: readonly LlvmChange[],
  ) {
    this.origin = fn.scope.unit.start;
    for (const change of changes) if (change.kind === 'remove') this.attempt(change, () => this.remove(change));
    this.names = renumbered(fn, (local) => this.removed.has(local));
    for (const change of changes) if (change.kind === 'rebuild') this.attempt(change, () => this.rebuild(change));
    this.renamings = renamingEdits(fn, this.names);
    for (const [local, replacement] of this.removed) {
      const spelling = replacement === undefined ? undefined : this.spell(replacement);
      if (spelling) for (const use of local.uses) this.renamings.push(shiftedEdit(replace(use, spelling), this.origin));
    }
  }

  private attempt(change: LlvmChange, carryOut: () => boolean): void {
    const { instruction } = change;
    if (this.changed.has(instruction) || !canBeChanged(instruction, this.fn) || !carryOut()) return;
    this.changed.add(instruction);
    this.taken.add(change);
  }

  private remove({ instruction, replacement }: LlvmChange & { kind: 'remove' }): boolean {
    const final = replacement === undefined ? undefined : this.resolve(replacement);
    // Unreachable code may use its own result, and then nothing can stand in for it.
    if (typeof final === 'object' && instructionOf(final) === instruction) return false;
    this.removed.set(instruction, final);
    this.edits.push(deletion(this.text, shifted(instruction, this.origin)));
    const callee = instruction.callee;
    if (callee) this.declarations.loseCallTo(callee);
    return true;
  }

  /** Follows a chain of replacements to its end, and shortens it for the next caller. */
  private resolve(start: Replacement): Replacement {
    const chain: Local[] = [];
    let value = start;
    for (let link; typeof value === 'object' && (link = instructionOf(value)) && this.removed.get(link);) {
      chain.push(link);
      value = this.removed.get(link)!;
    }
    for (const link of chain) this.removed.set(link, value);
    return value;
  }

  private spell(replacement: Replacement): string {
    const value = this.resolve(replacement);
    if (typeof value === 'string') return value;
    return (value.kind === 'local' && value.definition && this.names.get(value.definition)) || this.fn.textOf(value);
  }

  private rebuild({ instruction, build }: LlvmChange & { kind: 'rebuild' }): boolean {
    const helpers: string[] = [];
    const callees: [string, FunctionType][] = [];
    const location = findNamed(instruction.attachments, '!dbg');
    const perform = (statement: string): void =>
      void helpers.push(location ? `${statement}, ${this.fn.textOf(location)}` : statement);
    const builder: Builder = {
      value: (value) => this.spell(value),
      typed: (value) => `${value.typeAt?.text ?? value.type.text} ${this.spell(value)}`,
      argument: ({ value, attributes }) =>
        [
          value.typeAt!.text,
          ...attributes.filter(({ name }) => !BOUND_TO_CALLEE.has(name)).map(({ syntax }) => syntax.text),
          this.spell(value),
        ].join(' '),
      needsSameCallee: (attribute) => this.fn.scope.expand([attribute]).some(({ name }) => BOUND_TO_CALLEE.has(name)),
      insert: (role, operation) => {
        const name = this.freshName(instruction, role);
        perform(`${name} = ${operation}`);
        return name;
      },
      perform,
      declare: (name, type) => (callees.push([name, type]), name),
    };
    const edits = build(builder);
    if (!callees.every(([name, type]) => this.declarations.allows(name, type))) return false;

    for (const [name, type] of callees) this.declarations.need(name, type);
    const callee = instruction.call?.callee;
    if (callee?.kind === 'global' && edits.some(({ start, end }) => start <= callee.start && callee.end <= end))
      this.declarations.loseCallTo(callee.name);
    const start = this.origin + instruction.start;
    const indentation = indentationAt(this.text, start);
    const separator = indentation === undefined ? ' ' : (this.lineEnd ??= lineEndOf(this.text)) + indentation;
    if (helpers.length) this.edits.push(insert(start, helpers.map((helper) => helper + separator).join('')));
    for (const edit of edits) this.edits.push(shiftedEdit(edit, this.origin));
    return true;
  }

  /** Helpers get names, not numbers, so that adding one renumbers nothing. */
  private freshName(beside: Instruction, role: string): string {
    const { name: base } = beside;
    const stem =
      base && numberOf(base) === undefined && base.length <= LONGEST_STEM ? `${bareName(base)}.${role}` : role;
    for (let suffix = (this.lastSuffix.get(stem) ?? 0) + 1; ; suffix++) {
      const name = `%${spellName(suffix > 1 ? stem + suffix : stem)}`;
      if (this.fn.locals.has(name) || this.freshNames.has(name)) continue;
      this.lastSuffix.set(stem, suffix);
      this.freshNames.add(name);
      return name;
    }
  }
}
