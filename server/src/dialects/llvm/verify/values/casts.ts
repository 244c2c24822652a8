import type { Operation } from '../../model/code';
import { isScalable, scalarOf, type Type } from '../../model/types';
import { quoted, typeSpan, type Report, type TypeClass } from '../report';
import { AGGREGATE, bitsOf, FLOATS, haveSameLanes, INTEGERS, POINTERS } from '../types/classes';

type Cast = readonly [from: TypeClass, to: TypeClass, width?: 'wider' | 'narrower'];

const CONVERSIONS: Readonly<Record<string, Cast>> = {
  trunc: [INTEGERS, INTEGERS, 'narrower'],
  zext: [INTEGERS, INTEGERS, 'wider'],
  sext: [INTEGERS, INTEGERS, 'wider'],
  fptrunc: [FLOATS, FLOATS, 'narrower'],
  fpext: [FLOATS, FLOATS, 'wider'],
  fptoui: [FLOATS, INTEGERS],
  fptosi: [FLOATS, INTEGERS],
  uitofp: [INTEGERS, FLOATS],
  sitofp: [INTEGERS, FLOATS],
  ptrtoint: [POINTERS, INTEGERS],
  ptrtoaddr: [POINTERS, INTEGERS],
  inttoptr: [INTEGERS, POINTERS],
  addrspacecast: [POINTERS, POINTERS],
};

function addressSpaceOf(type: Type): number | undefined {
  const scalar = scalarOf(type);
  return scalar.kind === 'pointer' ? scalar.addressSpace : undefined;
}

const lanesOf = (type: Type): number => (type.kind === 'vector' ? type.length : 1);

function conversionFault(opcode: string, from: Type, to: Type): string | undefined {
  const [, results, width] = CONVERSIONS[opcode];
  if (!results.has(to)) return `the result must be ${results.name}`;
  if (!haveSameLanes(from, to)) return 'both must have the same number of lanes';
  if (opcode === 'addrspacecast' && addressSpaceOf(from) === addressSpaceOf(to)) return 'the address space must change';
  const growth = bitsOf(to) - bitsOf(from);
  return width && (width === 'wider' ? growth <= 0 : growth >= 0) ? `the result must be ${width}` : undefined;
}

function bitcastFault(from: Type, to: Type): string | undefined {
  if (AGGREGATE.has(from) || AGGREGATE.has(to)) return 'neither can be a struct or an array';
  if (scalarOf(from).kind === 'byte' || scalarOf(to).kind === 'byte') return undefined;
  const [source, target] = [addressSpaceOf(from), addressSpaceOf(to)];
  if (source !== target) {
    const opcode = source === undefined ? 'inttoptr' : target === undefined ? 'ptrtoint' : 'addrspacecast';
    return `that takes '${opcode}'`;
  }
  if (isScalable(from) !== isScalable(to)) return 'only one of them is scalable';
  if (source !== undefined)
    return lanesOf(from) === lanesOf(to) ? undefined : 'both must have the same number of lanes';
  return bitsOf(from) === bitsOf(to) ? undefined : `one has ${bitsOf(from)} bits and the other ${bitsOf(to)}`;
}

export function checkCast({ opcode, operands: [source], typeOperand, syntax }: Operation, report: Report): void {
  const [from, to] = [source.type, typeOperand!];
  if (opcode !== 'bitcast' && !CONVERSIONS[opcode][0].has(from))
    return report.unexpected(typeSpan(source), from, CONVERSIONS[opcode][0].name, `for '${opcode}'`);
  const fault = opcode === 'bitcast' ? bitcastFault(from, to) : conversionFault(opcode, from, to);
  if (fault)
    report.add({
      at: syntax.get('Type'),
      code: 'type',
      message: `Cannot ${opcode} ${report.show(from)} to ${report.show(to)}: ${fault}`,
    });
}

/** For the intrinsics that convert as an instruction does. */
export function conversionComplaint(opcode: string, from: Type, to: Type): string | undefined {
  const [sources] = CONVERSIONS[opcode];
  const fault = sources.has(from) ? conversionFault(opcode, from, to) : `the source must be ${sources.name}`;
  return fault && `Cannot ${opcode} ${quoted(from.text)} to ${quoted(to.text)}: ${fault}`;
}
