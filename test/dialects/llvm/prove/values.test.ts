import { itGives } from './pairs';

const ONE = 'i32 @(i32 %x)';
const TWO = 'i8 @(i8 %x, i8 %y)';
const FIXED = 'i8 @(i8 noundef %x, i8 noundef %y)';
const giving = (type, code) => `%r = ${code}; ret ${type} %r`;

// prettier-ignore
describe('proofs about integers', () => {
  const flags = [
    ...['add', 'sub', 'mul', 'shl'].flatMap((opcode) => [[opcode, 'nsw'], [opcode, 'nuw']]),
    ...['udiv', 'sdiv', 'lshr', 'ashr'].map((opcode) => [opcode, 'exact']),
    ['or', 'disjoint'],
  ];
  itGives(flags.flatMap(([opcode, flag]) => {
    const [plain, flagged] = [opcode, `${opcode} ${flag}`].map((code) => giving('i8', `${code} i8 %x, %y`));
    return [['proved', `${opcode} drops ${flag}`, TWO, flagged, plain], ['refuted', `${opcode} gains ${flag}`, TWO, plain, flagged]];
  }));
  itGives([
    ['proved', 'a multiply as a shift', ONE, giving('i32', 'mul nsw i32 %x, 8'), giving('i32', 'shl nsw i32 %x, 3')],
    ['refuted', 'a signed division as a shift', ONE, giving('i32', 'sdiv i32 %x, 4'), giving('i32', 'ashr i32 %x, 2')],
    ['refuted', 'a difference on one input in four billion', ONE, 'ret i32 %x',
      `%c = icmp eq i32 %x, 123456789; ${giving('i32', 'select i1 %c, i32 0, i32 %x')}`],
    ['refuted', 'a division made early', FIXED, 'ret i8 0', '%q = udiv i8 %x, %y; ret i8 0'],
    ['refuted', 'a remainder that may overflow', FIXED, 'ret i8 0', '%q = srem i8 %x, -1; ret i8 0'],
    ['refuted', 'select as and', 'i1 @(i1 %a, i1 %b)', giving('i1', 'select i1 %a, i1 %b, i1 false'), giving('i1', 'and i1 %a, %b')],
    ['refuted', 'samesign from nowhere', 'i1 @(i8 %x)', giving('i1', 'icmp ult i8 %x, 5'), giving('i1', 'icmp samesign ult i8 %x, 5')],
    ['proved', 'zext nneg as sext', 'i16 @(i8 %x)', giving('i16', 'zext nneg i8 %x to i16'), giving('i16', 'sext i8 %x to i16')],
    ['proved', 'trunc nuw undone', ONE, `%t = trunc nuw i32 %x to i8; ${giving('i32', 'zext i8 %t to i32')}`, 'ret i32 %x'],
    ['proved', 'a range decides a test', 'i1 @(i8 range(i8 -3, 4) %x)', giving('i1', 'icmp slt i8 %x, 4'), 'ret i1 true'],
    ['refuted', 'a range one too wide', 'i1 @(i8 range(i8 -3, 5) %x)', giving('i1', 'icmp slt i8 %x, 4'), 'ret i1 true'],
    ['refuted', 'a new noundef', [ONE, 'i32 @(i32 noundef %x)'], 'ret i32 0', 'ret i32 0'],
    ['proved', 'an assumption', FIXED, '%c = icmp ult i8 %x, 4; call void @llvm.assume(i1 %c); %r = and i8 %x, 3; ret i8 %r', 'ret i8 %x'],
    ['proved', 'a rotate', FIXED, giving('i8', 'call i8 @llvm.fshl.i8(i8 %x, i8 %x, i8 11)'),
      `%a = shl i8 %x, 3; %b = lshr i8 %x, 5; ${giving('i8', 'or i8 %a, %b')}`],
    ['proved', 'a saturating subtraction', FIXED, giving('i8', 'call i8 @llvm.usub.sat.i8(i8 %x, i8 %y)'),
      `%m = call i8 @llvm.umax.i8(i8 %x, i8 %y); ${giving('i8', 'sub i8 %m, %y')}`],
    ['proved', 'trailing zeros by a count', FIXED, giving('i8', 'call i8 @llvm.cttz.i8(i8 %x, i1 false)'),
      `%a = add i8 %x, -1; %n = xor i8 %x, -1; %m = and i8 %a, %n; ${giving('i8', 'call i8 @llvm.ctpop.i8(i8 %m)')}`],
    ['refuted', 'a zero made poison', FIXED, giving('i8', 'call i8 @llvm.ctlz.i8(i8 %x, i1 false)'), giving('i8', 'call i8 @llvm.ctlz.i8(i8 %x, i1 true)')],
    ['proved', 'a carry', 'i1 @(i8 noundef %x, i8 noundef %y)',
      `%p = call { i8, i1 } @llvm.uadd.with.overflow.i8(i8 %x, i8 %y); ${giving('i1', 'extractvalue { i8, i1 } %p, 1')}`,
      `%s = add i8 %x, %y; ${giving('i1', 'icmp ult i8 %s, %y')}`],
    ['proved', 'a switch as arithmetic', FIXED,
      'switch i8 %x, label %d [ i8 1, label %a i8 2, label %a ]; a: ret i8 %x; d: unreachable',
      giving('i8', 'and i8 %x, 3')],
    [/different types/, 'two signatures', [ONE, 'i32 @(i8 %x)'], 'ret i32 0', 'ret i32 0'],
    [/`<vscale x 4 x i8>` is not modelled/, 'a scalable vector', '<vscale x 4 x i8> @(<vscale x 4 x i8> %x)',
      giving('<vscale x 4 x i8>', 'add <vscale x 4 x i8> %x, zeroinitializer'), 'ret <vscale x 4 x i8> %x'],
    [/has an error/, 'an undefined value', ONE, 'ret i32 %x', 'ret i32 %y'],
  ]);
});

// prettier-ignore
describe('proofs about undef and freeze', () => itGives([
  ['refuted', 'a second use of what may be undef', ONE, giving('i32', 'mul i32 %x, 2'), giving('i32', 'add i32 %x, %x')],
  ['proved', 'the same of what is not', 'i32 @(i32 noundef %x)', giving('i32', 'mul i32 %x, 2'), giving('i32', 'add i32 %x, %x')],
  ['proved', 'one use less', ONE, giving('i32', 'add i32 %x, %x'), giving('i32', 'shl i32 %x, 1')],
  ['proved', 'undef as a constant', ONE, giving('i32', 'or i32 %x, undef'), 'ret i32 -1'],
  ['refuted', 'undef in place of what is only partly so', ONE, giving('i32', 'and i32 undef, 1'), 'ret i32 undef'],
  ['refuted', 'poison in place of undef', ONE, 'ret i32 undef', 'ret i32 poison'],
  ['proved', 'a new freeze', ONE, 'ret i32 %x', giving('i32', 'freeze i32 %x')],
  ['refuted', 'a dropped freeze', ONE, giving('i32', 'freeze i32 %x'), 'ret i32 %x'],
  ['refuted', 'undef in place of a frozen one', ONE, giving('i32', 'freeze i32 undef'), 'ret i32 undef'],
  ['proved', 'a frozen value equals itself', ONE, `%f = freeze i32 %x; ${giving('i32', 'sub i32 %f, %f')}`, 'ret i32 0'],
  ['refuted', 'two freezes for one', ONE, `%f = freeze i32 %x; ${giving('i32', 'sub i32 %f, %f')}`,
    `%f = freeze i32 %x; %g = freeze i32 %x; ${giving('i32', 'sub i32 %f, %g')}`],
  [/takes its value/, 'undef in place of one of two frozen values', ONE,
    `%a = freeze i32 undef; %b = freeze i32 undef; ${giving('i32', 'select i1 undef, i32 %a, i32 %b')}`,
    'ret i32 undef'],
  ['refuted', 'a select as a branch', 'i8 @(i1 %c)', giving('i8', 'select i1 %c, i8 1, i8 2'), 'br i1 %c, label %a, label %b; a: ret i8 1; b: ret i8 2'],
  ['proved', 'a branch as a select', 'i8 @(i1 %c)', 'br i1 %c, label %a, label %b; a: ret i8 1; b: ret i8 2', giving('i8', 'select i1 %c, i8 1, i8 2')],
]));

// prettier-ignore
describe('proofs about vectors', () => {
  const PAIR = '<2 x i8> @(<2 x i8> %x)';
  const lowByte = ['i8 @(<2 x i8> noundef %x)', `%w = bitcast <2 x i8> %x to i16; ${giving('i8', 'trunc i16 %w to i8')}`,
    giving('i8', 'extractelement <2 x i8> %x, i32 0')];
  itGives([
    ['proved', 'a shuffle with a free lane', PAIR,
      giving('<2 x i8>', 'shufflevector <2 x i8> %x, <2 x i8> poison, <2 x i32> <i32 0, i32 poison>'),
      'ret <2 x i8> %x'],
    ['refuted', 'poison in one lane', PAIR, 'ret <2 x i8> %x', giving('<2 x i8>', 'add <2 x i8> %x, <i8 0, i8 poison>')],
    ['refuted', 'an index past the end', 'i8 @(<2 x i8> noundef %x, i8 noundef %i)', 'ret i8 undef', giving('i8', 'extractelement <2 x i8> %x, i8 %i')],
    ['proved', 'the first lane is the low byte', ...lowByte],
    ['refuted', 'but not on a big-endian machine', ...lowByte, 'target datalayout = "E"'],
    [/without a `target datalayout`/, 'nor on one that is not described', ...lowByte, 'target triple = "powerpc"'],
  ]);
});

// prettier-ignore
describe('proofs about floats', () => {
  const HALF = 'half @(half noundef %x)';
  const BOTH = 'half @(half noundef %x, half noundef %y)';
  const of = (code) => giving('half', code);
  itGives([
    ['proved', 'adding -0', HALF, of('fadd half %x, -0.0'), 'ret half %x'],
    ['refuted', 'adding +0', HALF, of('fadd half %x, 0.0'), 'ret half %x'],
    ['proved', 'adding +0 under nsz', HALF, of('fadd nsz half %x, 0.0'), 'ret half %x'],
    ['refuted', 'arithmetic that may change a NaN', HALF, 'ret half %x', of('fmul half %x, 1.0')],
    ['proved', 'doubling', HALF, of('fmul half %x, 2.0'), of('fadd half %x, %x')],
    ['refuted', 'a difference that may be NaN', HALF, of('fsub half %x, %x'), 'ret half 0.0'],
    ['proved', 'the same under nnan', HALF, of('fsub nnan half %x, %x'), 'ret half 0.0'],
    ['refuted', 'a new ninf', BOTH, of('fadd half %x, %y'), of('fadd ninf half %x, %y')],
    ['proved', 'operands swapped under fast', BOTH, of('fadd fast half %x, %y'), of('fadd fast half %y, %x')],
    [/`reassoc` on `fadd`/, 'a new reassoc', BOTH, of('fadd half %x, %y'), of('fadd reassoc half %x, %y')],
    [/`reassoc`/, 'a sum regrouped', BOTH, `%s = fadd reassoc half %x, %y; ${of('fsub reassoc half %s, %y')}`, 'ret half %x'],
    ['proved', 'an ordered test negated', 'i1 @(half %x, half %y)',
      `%c = fcmp olt half %x, %y; ${giving('i1', 'xor i1 %c, true')}`, giving('i1', 'fcmp uge half %x, %y')],
    ['proved', 'a byte through a float', FIXED, `%f = sitofp i8 %x to half; ${giving('i8', 'fptosi half %f to i8')}`, 'ret i8 %x'],
    ['refuted', 'a word through a float', ONE, `%f = sitofp i32 %x to float; ${giving('i32', 'fptosi float %f to i32')}`, 'ret i32 %x'],
    ['proved', 'the edges of a conversion', 'i8 @()',
      '%a = fptosi double -128.9 to i8; %b = fptoui double -0.9 to i8; %r = add i8 %a, %b; ret i8 %r', 'ret i8 -128'],
    ['refuted', 'one past the edge', 'i8 @()', 'ret i8 -128', giving('i8', 'fptosi double 128.0 to i8')],
    ['proved', 'a class ruled out', 'i1 @(half nofpclass(nan) %x)', giving('i1', 'fcmp uno half %x, 0.0'), 'ret i1 false'],
    [/value of `sin`/, 'a sine', HALF, of('call half @llvm.sin.f16(half 0.0)'), 'ret half 0.0'],
    [/`nnan` on a call/, 'a new nnan on a call whose argument may be NaN', BOTH,
      ...['', 'nnan '].map((flag) => `%p = call ${flag}half @llvm.powi.f16.i32(half %x, i32 0); ` +
        `%c = fcmp ord half %p, 0.0; ${of('select i1 %c, half %p, half poison')}`),
      'declare half @llvm.powi.f16.i32(half, i32) memory(none) speculatable'],
    [/sign of a zero/, 'a new nsz on fabs', HALF, of('call half @llvm.fabs.f16(half %x)'), of('call nsz half @llvm.fabs.f16(half %x)')],
    [/denormal/, 'flushed denormals', `${HALF} "denormal-fp-math"="preserve-sign"`, of('fmul half %x, 1.0'), 'ret half %x'],
  ]);
});

// prettier-ignore
describe('proofs about loops', () => {
  const counting = (limit) => `e: br label %l; l: %i = phi i8 [ 0, %e ], [ %n, %l ]; %n = add i8 %i, 1; ` +
    `%c = icmp ult i8 %i, ${limit}; br i1 %c, label %l, label %d; d: ret i8 %i`;
  const capped = (cap) => giving('i8', `call i8 @llvm.umin.i8(i8 %x, i8 ${cap})`);
  itGives([
    ['bounded', 'a count without its loop', FIXED, counting('%x'), 'ret i8 %x'],
    ['refuted', 'a difference in the last round that is followed', FIXED, counting('%x'), capped(3)],
    ['bounded', 'a difference after it', FIXED, counting('%x'), capped(4)],
    ['bounded', 'a loop in the target', FIXED, 'ret i8 %x', counting('%x')],
    ['proved', 'a fixed count of many rounds', FIXED, counting(100), 'ret i8 100'],
    ['proved', 'a loop that always ends in time', 'i8 @(i8 noundef range(i8 0, 4) %x)', counting('%x'), 'ret i8 %x'],
    ['bounded', 'a loop that never ends', FIXED, 'ret i8 0', 'br label %l; l: br label %l'],
    ['refuted', 'a cycle with two entries', 'i8 @(i1 noundef %c)',
      'e: br i1 %c, label %a, label %b; a: %p = phi i8 [ 0, %e ], [ %n, %b ]; br label %b; ' +
        'b: %q = phi i8 [ 1, %e ], [ %p, %a ]; %n = add i8 %q, 2; %t = icmp ult i8 %n, 4; br i1 %t, label %a, label %d; d: ret i8 %n',
      'ret i8 4'],
  ]);
});
