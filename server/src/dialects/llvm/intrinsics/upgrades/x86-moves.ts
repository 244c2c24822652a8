/** SSE, AVX and AVX2: what moves lanes about, or to and from memory. */
import { scalarOf, vectorType, type Type } from '../../model/types';
import { asVector, bitsOf, I64, I8, immediate, poison, zero, type Operand } from './operand';
import type { Access, Recipe } from './recipe';
import type { Build, Upgrade } from './upgrade';

const UNALIGNED: Access = { alignment: 1 };
const NONTEMPORAL = ['!nontemporal !{i32 1}'];
const streaming = (type: Type): Access => ({ alignment: bitsOf(type) / 8, attachments: NONTEMPORAL });

/** Most of these work on each 128 bits by themselves. */
const BLOCK_BYTES = 16;

const lanesOf = ({ result }: Recipe): number => asVector(result).length;
const shuffling = (names: string, build: Build): Upgrade => ({ names, use: 'shufflevector', build });

/** `source` gives each lane's place in the one operand, from the control byte. */
const permuting = (names: string, source: (lane: number, control: number) => number): Upgrade =>
  shuffling(names, (ir, x, control) => ir.shuffle(x, x, lanesOf(ir), (lane) => source(lane, immediate(control))));

const amongFour = (lane: number, control: number): number => (lane & ~3) + ((control >> (2 * (lane % 4))) & 3);

function shiftedBytes(ir: Recipe, x: Operand, amount: Operand): Operand {
  const count = ir.name.endsWith('.dq') ? immediate(amount) >>> 3 : immediate(amount);
  if (count >= BLOCK_BYTES) return zero(ir.result);
  const length = bitsOf(x.type) / 8;
  const bytes = ir.cast('bitcast', x, vectorType(length, I8));
  const zeros = zero(bytes.type);
  // Zeros come from the same block of the other operand.
  const across = length - BLOCK_BYTES;
  const shifted = ir.name.includes('psll')
    ? ir.shuffle(zeros, bytes, length, (at) => length + at - count - (at % BLOCK_BYTES < count ? across : 0))
    : ir.shuffle(bytes, zeros, length, (at) => at + count + ((at % BLOCK_BYTES) + count < BLOCK_BYTES ? 0 : across));
  return ir.cast('bitcast', shifted);
}

const blend: Build = (ir, x, y, control) =>
  ir.shuffle(x, y, lanesOf(ir), (lane) => lane + ((immediate(control) >> (lane % 8)) & 1) * lanesOf(ir));

const insertHalf: Build = (ir, whole, part, control) => {
  const [length, half] = [lanesOf(ir), asVector(part.type).length];
  const start = (immediate(control) & 1) * half;
  const widened = ir.shuffle(part, poison(part.type), length, (lane) => Math.min(lane, half));
  return ir.shuffle(whole, widened, length, (lane) =>
    lane >= start && lane < start + half ? length + (lane % half) : lane,
  );
};

/** Each half of the control byte picks an operand or zero, and a half of it. */
const pickHalves: Build = (ir, x, y, control) => {
  const [length, half] = [lanesOf(ir), lanesOf(ir) / 2];
  const choices = [immediate(control), immediate(control) >> 4];
  const [low, high] = choices.map((choice) => (choice & 8 ? zero(ir.result) : choice & 2 ? y : x));
  return ir.shuffle(low, high, length, (lane) => {
    const side = lane < half ? 0 : 1;
    return side * length + (choices[side] & 1) * half + (lane % half);
  });
};

const loadTwice: Build = (ir, pointer) => {
  const half = vectorType(lanesOf(ir) >> 1, scalarOf(ir.result));
  return ir.shuffle(ir.load(half, pointer, UNALIGNED), poison(half), lanesOf(ir), (lane) => lane % half.length);
};

const loadIntoAll: Build = (ir, pointer) => {
  const value = ir.load(scalarOf(ir.result), pointer);
  let vector = poison(ir.result);
  for (let lane = 0; lane < lanesOf(ir); lane++) vector = ir.withLane(vector, value, lane);
  return vector;
};

export const X86_MOVE_UPGRADES: readonly Upgrade[] = [
  permuting('sse2.pshuf.d avx.vpermil.ps*', amongFour),
  permuting('avx.vpermil.pd*', (lane, control) => (lane & ~1) + ((control >> lane) & 1)),
  permuting('sse2.pshufl.w', (lane, control) => (lane < 4 ? amongFour(lane, control) : lane)),
  permuting('sse2.pshufh.w', (lane, control) => (lane < 4 ? lane : amongFour(lane, control))),
  shuffling('(sse2|avx2).ps[lr]l.dq(.bs)? avx512.ps[lr]l.dq.512', shiftedBytes),
  shuffling('sse41.(blendp*|pblendw) avx.blend.p* avx2.pblend(w|d.*)', blend),
  shuffling('avx.vinsertf128.* avx2.vinserti128', insertHalf),
  shuffling('avx.vextractf128.* avx2.vextracti128', (ir, x, control) =>
    ir.shuffle(x, x, lanesOf(ir), (lane) => lane + (immediate(control) & 1) * lanesOf(ir)),
  ),
  shuffling('avx.vperm2f128.* avx2.vperm2i128', pickHalves),

  { names: 'avx.vbroadcastf128* avx2.vbroadcasti128', use: 'load and shufflevector', build: loadTwice },
  { names: '(avx|avx512).vbroadcast.s*', use: 'load and insertelement', build: loadIntoAll },
  shuffling('avx2.[pv]broadcast* avx512.pbroadcast*', (ir, x) => ir.shuffle(x, poison(x.type), lanesOf(ir), () => 0)),

  { names: '(sse2?|avx).storeu.*', use: 'store', build: (ir, pointer, x) => ir.store(x, pointer, UNALIGNED) },
  {
    names: 'sse2.storel.dq',
    use: 'extractelement and store',
    build: (ir, pointer, x) => ir.store(ir.firstLane(ir.cast('bitcast', x, vectorType(2, I64))), pointer, UNALIGNED),
  },
  {
    names: 'avx.movnt.* avx512.storent.*',
    use: 'store and !nontemporal',
    build: (ir, pointer, x) => ir.store(x, pointer, streaming(x.type)),
  },
  {
    names: 'sse4a.movnt.*',
    use: 'store and !nontemporal',
    build: (ir, pointer, x) => ir.store(ir.firstLane(x), pointer, { ...UNALIGNED, attachments: NONTEMPORAL }),
  },
  {
    names: '(sse41|avx2|avx512).movntdqa',
    use: 'load and !nontemporal',
    build: (ir, pointer) => ir.load(ir.result, pointer, streaming(ir.result)),
  },
];
