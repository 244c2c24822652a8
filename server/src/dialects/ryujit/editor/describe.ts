import { floatOf, shortestFloat } from '../../../text/floats';
import { shifted, touches } from '../../../text/span';
import { plural } from '../../../text/wording';
import type { Description, Paragraph } from '../../editor-support';
import type { Node } from '../model/drawing';
import { flagMeanings } from '../model/flags';
import { isIdentity, isRaw, isShuffle, lanesOf } from '../model/lanes';
import { scalarType, type ScalarType } from '../model/types';
import type { Dump } from './dump';
import { nodeAt, nodeOnLine } from './names';

export function describe(document: Dump, offset: number): Description | undefined {
  const own = nodeOnLine(document, offset);
  const flags = own?.node.flags && shifted(own.node.flags, own.origin);
  if (flags && touches(flags, offset)) {
    const paragraphs = flagsInWords(own.node);
    return { at: flags, paragraphs: paragraphs.length ? paragraphs : [{ line: ['No flag is set'] }] };
  }
  const found = nodeAt(document, offset);
  if (!found) return undefined;
  const { node, origin, at } = found;
  const code = document.text.slice(origin + node.line.bodyAt, origin + node.line.end).trimEnd();
  const paragraphs = [...(node === own?.node ? [] : [{ code }]), ...lanesInWords(node), ...flagsInWords(node)];
  return paragraphs.length ? { at, paragraphs } : undefined;
}

function flagsInWords({ oper, flags }: Node): Paragraph[] {
  const list = flagMeanings(oper, flags?.text ?? '').map(({ letter, meaning }) => [{ code: letter }, ` ${meaning}`]);
  return list.length ? [{ list }] : [];
}

function lanesInWords(constant: Node): Paragraph[] {
  if (!constant.elements) return [];
  const intrinsic = constant.parent?.intrinsic;
  const lanes = intrinsic && lanesOf(constant, intrinsic);
  if (!lanes) return isRaw(constant) ? [{ line: ['Raw bits, the lowest word first. No user gives a lane type'] }] : [];
  const { name, laneType } = intrinsic;
  const operands = constant.parent!.children;
  const areIndices =
    operands.length === 2 && operands[1] === constant && (isShuffle(intrinsic) || name.startsWith('PermuteVar'));
  const type = isRaw(constant) ? scalarType(laneType) : undefined;
  const values = lanes.map((lane) => (type ? spelled(lane, type, areIndices) : String(lane)));
  const count = areIndices ? plural(lanes.length, 'index', 'indices') : plural(lanes.length, 'lane');
  const ofType = laneType ? [areIndices ? ' for lanes of ' : ' of ', { code: laneType }] : [];
  const verdict = areIndices && isShuffle(intrinsic) && isIdentity(lanes) ? ': the identity' : '';
  return [{ line: [count, ...ofType, verdict] }, { code: `<${values.join(', ')}>` }];
}

/** The indices for lanes of floats are integers of the same width. */
function spelled(lane: bigint, { bits, reading }: ScalarType, isIndex: boolean): string {
  if (reading === 'unsigned') return String(lane);
  if (reading === 'signed' || isIndex) return String(BigInt.asIntN(bits, lane));
  const exact = floatOf(bits, lane);
  const value = bits === 64 ? exact : (shortestFloat(exact) ?? exact);
  return Object.is(value, -0) ? '-0' : String(value);
}
