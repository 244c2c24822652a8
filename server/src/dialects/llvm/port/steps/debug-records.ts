/** Debug records came in LLVM 19, in the place of calls of `llvm.dbg.*`. Their operands are the same. */
import type { SyntaxNode } from '../../../../syntax/node';
import { insert, replace, type TextEdit } from '../../../../text/edit';
import { indentationAt } from '../../../../text/layout';
import type { Argument, Instruction } from '../../model/code';
import { functionType, METADATA, VOID } from '../../model/types';
import { findNamed } from '../../model/values';
import type { LlvmUnit, Module } from '../../module/module';
import { Kind } from '../../syntax/grammar';
import { callsOf } from '../search';
import type { Piece, Step } from '../step';
import { dropRun, replaceRun, runOf } from '../token-edits';

export const FIRST_WITH_RECORDS = 19;
export const FIRST_WITH_ASSIGNMENTS = 16;

/** How many operands each has besides its location. */
const OPERAND_COUNTS: Readonly<Record<string, number | undefined>> = { value: 3, declare: 3, assign: 6, label: 1 };

const TYPES = new Map(
  Object.entries(OPERAND_COUNTS).map(([kind, count]) => [
    kind,
    functionType(VOID, new Array(count).fill(METADATA), false),
  ]),
);

/** LLVM indents a record by two more than an instruction. */
const DEEPER = '  ';

function asCall(record: SyntaxNode, release: number): Piece | undefined {
  const { tokens, firstToken } = record;
  const written = tokens.textOf(firstToken).slice('#dbg_'.length);
  const operands = record.children('Metadata');
  const location = operands.pop()!;
  if (operands.length !== OPERAND_COUNTS[written]) return undefined;
  // Without tracking, an assignment still says what value its variable gets.
  const kind = written === 'assign' && release < FIRST_WITH_ASSIGNMENTS ? 'value' : written;
  const kept = operands.slice(0, OPERAND_COUNTS[kind]);
  const name = `@llvm.dbg.${kind}`;
  const at = tokens.spanOf(firstToken);
  const surplus = indentationAt(tokens.text, at.start)?.endsWith(DEEPER + DEEPER) ? DEEPER.length : 0;
  const edits = [
    replace({ start: at.start - surplus, end: at.end }, `call void ${name}`),
    ...kept.map(({ start }) => insert(start, 'metadata ')),
    replaceRun(runOf(tokens, kept.at(-1)!.endToken, location.firstToken), '), !dbg'),
    dropRun(runOf(tokens, location.endToken)),
  ];
  return { at, title: 'Write debug records as calls', group: 'records', edits, needs: [name, TYPES.get(kind)!] };
}

export const recordsToCalls: Step = {
  id: 'debug-records',
  *find({ chunk: { tokens, statementList } }, release) {
    if (release >= FIRST_WITH_RECORDS) return;
    for (const token of tokens.indicesOf(Kind.debugRecordName)) {
      const index = statementList.indexAt(token);
      const piece = statementList.templateOf(index) && asCall(statementList.nodeOf(index).first, release);
      if (piece) yield piece;
    }
  },
};

const PREFIX = '@llvm.dbg.';

const isDebugIntrinsic = (name: string): boolean => name.startsWith(PREFIX);

const debugCallsIn = (unit: LlvmUnit): Instruction[] =>
  callsOf(unit, isDebugIntrinsic).map(({ instruction }) => instruction);

/** A record has no room for a call without a location, or with a value where a node belongs. */
function fitsRecord({ callee, call, attachments, opcode }: Instruction): boolean {
  const isNodeOrValue = ({ value }: Argument, at: number): boolean =>
    value.kind === 'metadata' &&
    value.metadata.kind !== 'string' &&
    (value.metadata.kind !== 'value' || (at % 4 === 0 && !callee!.endsWith('label')));
  return (
    opcode === 'call' &&
    call!.arguments.length === OPERAND_COUNTS[callee!.slice(PREFIX.length)] &&
    call!.arguments.every(isNodeOrValue) &&
    findNamed(attachments, '!dbg') !== undefined
  );
}

const verdicts = new WeakMap<Module, { readonly revision: number; readonly allFit: boolean }>();

/** A module cannot mix the two forms, and every release reads the calls. So all of them change, or none. */
function allFitRecords(module: Module): boolean {
  const { revision, units } = module;
  if (verdicts.get(module)?.revision !== revision)
    verdicts.set(module, { revision, allFit: units.every((unit) => debugCallsIn(unit).every(fitsRecord)) });
  return verdicts.get(module)!.allFit;
}

function asRecord(instruction: Instruction, text: string): TextEdit[] {
  const { tokens } = instruction.syntax;
  const site = instruction.call!.syntax;
  const location = findNamed(instruction.attachments, '!dbg')!.node;
  const lead = indentationAt(text, instruction.start) === DEEPER ? DEEPER : '';
  const name = `${lead}#dbg_${instruction.callee!.slice(PREFIX.length)}`;
  const tail = runOf(tokens, site.get(')').firstToken, tokens.indexBefore(instruction.end - 1) + 1);
  return [
    replaceRun(runOf(tokens, instruction.syntax.firstToken, site.get('(').firstToken), name),
    ...site.children('Argument').map(({ first, last }) => {
      const isSpaced = /^[ \t]*$/.test(text.slice(first.end, last.start));
      return replace({ start: first.start, end: isSpaced ? last.start : first.end }, '');
    }),
    replaceRun(tail, `, ${text.slice(location.start, location.end)})`),
  ];
}

export const callsToRecords: Step = {
  id: 'debug-records',
  *find(unit, release) {
    const whole = { title: 'Write calls of llvm.dbg.* as debug records', group: 'records' };
    const { chunk, outline, module } = unit;
    const isMentioned = release >= FIRST_WITH_RECORDS && [...outline.mentions.keys()].some(isDebugIntrinsic);
    if (!isMentioned || !allFitRecords(module)) return;
    for (const [index, name] of outline.keys.entries())
      if (typeof name === 'string' && isDebugIntrinsic(name))
        yield { ...whole, at: chunk.tokens.spanOf(outline.tokens[index]), edits: [], retires: name, isOptional: true };
    for (const call of debugCallsIn(unit))
      yield { ...whole, at: call.call!.callee, edits: asRecord(call, unit.text), loses: call.callee };
  },
};
