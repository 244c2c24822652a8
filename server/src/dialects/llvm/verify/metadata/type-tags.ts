/** The `!tbaa` tags of type-based alias analysis, in the format that clang writes by default. */
import type { Metadata } from '../../model/code';
import type { Module } from '../../module/module';
import { nodeIn, sharedVerdict } from './nodes';
import { integerIn, isNode, mayBeInteger } from './operands';

type Operands = readonly Metadata[];

const LONGEST_PATH = 200;
const NO_SCALAR = 'The type that a !tbaa tag accesses holds a name and a parent, and leads up to a root';

function operandsOf(metadata: Metadata | undefined, module: Module): Operands | undefined {
  const node = nodeIn(module, metadata);
  return node?.kind === 'tuple' ? node.elements : undefined;
}

/** Also true of what cannot be told. */
function isScalar(type: Operands, module: Module): boolean {
  const seen = new Set<Operands>();
  for (let node: Operands | undefined = type; node && seen.size < LONGEST_PATH; node = operandsOf(node[1], module)) {
    if (node.length < 2) return node !== type;
    const [name, parent, offset] = node;
    if (seen.has(node) || node.length > 3 || name.kind !== 'string' || !isNode(parent)) return false;
    if (offset && (!mayBeInteger(offset) || integerIn(offset)?.value)) return false;
    seen.add(node);
  }
  return true;
}

/** LLVM merges nodes that are alike, so types go by their names. */
const haveOneName = ([a]: Operands, [b]: Operands): boolean =>
  a?.kind === 'string' && b?.kind === 'string' && a.text === b.text;

function structComplaint([name, ...fields]: Operands): string | undefined {
  const isSound = fields.every((operand, at) => (at % 2 ? mayBeInteger(operand) : isNode(operand)));
  if (name.kind !== 'string' || !isSound || (fields.length > 1 && fields.length % 2))
    return 'A !tbaa type holds a name, then a type and an offset for each field';
  const offsets = fields.flatMap((operand) => integerIn(operand)?.value ?? []);
  const descends = offsets.some((offset, at) => offset >= 0n && offset < offsets[at - 1]);
  return descends ? 'The offsets in a !tbaa type must ascend' : undefined;
}

function pathComplaint(base: Operands, access: Operands, start: bigint, module: Module): string | undefined {
  let [node, offset]: [Operands | undefined, bigint] = [base, start];
  const seen = new Set<Operands>();
  while (node && node.length > 1) {
    if (seen.has(node)) return 'A !tbaa type cannot contain itself';
    if (seen.add(node).size > LONGEST_PATH || (haveOneName(node, access) && !offset)) return undefined;
    const complaint = structComplaint(node);
    if (complaint) return complaint;
    let field = 1;
    for (let at = 2; at < node.length; at += 2) {
      const place = integerIn(node[at])?.value;
      if (place === undefined || place < 0n) return undefined;
      if (place <= offset) field = at - 1;
    }
    offset -= integerIn(node[field + 1])?.value ?? 0n;
    if (offset < 0n) break;
    node = operandsOf(node[field], module);
  }
  return node && `The base type of this !tbaa tag does not have the accessed type at offset ${start}`;
}

export const typeTagComplaint = sharedVerdict((tag, module) => {
  const operands = operandsOf(tag, module);
  if (!operands?.length) return undefined;
  const [baseAt, accessAt, offset, isConstant, extra] = operands;
  // LLVM reads a scalar type by itself as a tag for it.
  if (operands.length < 3 || !isNode(baseAt))
    return isScalar(operands.length === 3 ? operands.slice(0, 2) : operands, module) ? undefined : NO_SCALAR;
  const [base, access] = [operandsOf(baseAt, module), operandsOf(accessAt, module)];
  if (isNode(accessAt) && (!access || (access.length > 2 && isNode(access[0])))) return undefined;
  if (!access || !mayBeInteger(offset) || extra)
    return 'A !tbaa tag holds a base type, an accessed type and an offset, and may end with a flag';
  if (isConstant && (!mayBeInteger(isConstant) || (integerIn(isConstant)?.value ?? 0n) > 1n))
    return 'The flag that ends a !tbaa tag is 0 or 1';
  if (!isScalar(access, module)) return NO_SCALAR;
  const start = integerIn(offset)?.value;
  return base && start !== undefined && start >= 0n ? pathComplaint(base, access, start, module) : undefined;
});
