import assert from 'node:assert/strict';
import { open, replaceIn } from '../../../support/irlens';
import { itHasRanges } from './expectations';

describe('ranges from declarations', () => {
  itHasRanges({
    'come from attributes and metadata': `
      declare range(i8 -2, 3) i8 @small()
      define void @f(i32 range(i32 1, 9) %n, ptr %p) { ; %n in 1..8
        %a = call i8 @small()                ; %a in -2..2
        %b = call range(i8 0, 100) i8 @small() ; %b in 0..2
        %c = load i8, ptr %p, !range !0      ; %c in 1..20
        %d = call i16 @small()               ; %d is any
        ret void
      }
      !0 = !{i8 1, i8 4, i8 10, i8 21}`,
    'come from the alignment and size of an object': `
      define void @f(ptr align 4 %p, ptr %q) {
        %buffer = alloca [32 x i8], align 16
        %inner = getelementptr i8, ptr %buffer, i64 5
        %a = ptrtoint ptr %inner to i64
        %b = ptrtoint ptr %p to i64
        %c = ptrtoint ptr %q to i64          ; %c is any
        %low = and i64 %a, 15                ; %low in 5..5
        %odd = and i64 %b, 7                 ; %odd in 0..4
        ret void
      }`,
  });
});

describe('ranges from the machine', () => {
  const register = (name) => `call i32 @llvm.nvvm.read.ptx.sreg.${name}()`;
  itHasRanges({
    'bound NVPTX ids': `
      define void @plain() {
        %z = ${register('tid.z')}            ; %z in 0..63
        %n = ${register('ntid.x')}           ; %n in 1..1024
        %b = ${register('ctaid.y')}          ; %b in 0..65534
        ret void
      }
      define ptx_kernel void @limited() "nvvm.maxntid"="8,4" {
        %x = ${register('tid.x')}            ; %x in 0..31
        ret void
      }
      define void @annotated() {
        %y = ${register('tid.y')}            ; %y in 0..1
        ret void
      }
      !nvvm.annotations = !{!0}
      !0 = !{ptr @annotated, !"kernel", i32 1, !"reqntidy", i32 2}`,
    'bound AMDGPU and OpenCL ids': `
      declare i64 @_Z12get_local_idj(i32)
      define amdgpu_kernel void @flat() #0 {
        %x = call i32 @llvm.amdgcn.workitem.id.x() ; %x in 0..127
        ret void
      }
      define spir_kernel void @required() !reqd_work_group_size !0 {
        %y = call i32 @llvm.amdgcn.workitem.id.y() ; %y in 0..3
        %id = call i64 @_Z12get_local_idj(i32 0) ; %id in 0..15
        ret void
      }
      attributes #0 = { "amdgpu-flat-work-group-size"="1,128" }
      !0 = !{i32 16, i32 4, i32 1}`,
    'take no launch size from a function that is no kernel, or that another calls': `
      declare i64 @_Z12get_local_idj(i32)
      define void @body() "amdgpu-flat-work-group-size"="8,8" "nvvm.reqntid"="8" !reqd_work_group_size !0 {
        %x = call i32 @llvm.amdgcn.workitem.id.x() ; %x in 0..1023
        %t = ${register('tid.x')}            ; %t in 0..1023
        ret void
      }
      define spir_kernel void @small() !reqd_work_group_size !0 {
        %id = call i64 @_Z12get_local_idj(i32 0) ; %id is any
        ret void
      }
      define spir_kernel void @large() {
        call spir_kernel void @small()
        ret void
      }
      !0 = !{i32 8, i32 1, i32 1}`,
    'bound vscale and step vectors': `
      define void @f() vscale_range(2,16) {
        %v = call i64 @llvm.vscale.i64()     ; %v in 2..16
        %s = call <vscale x 4 x i32> @llvm.stepvector.nxv4i32() ; %s in 0..63
        ret void
      }
      define void @g() vscale_range(1,0) {
        %v = call i8 @llvm.vscale.i8()       ; %v in 1..255
        ret void
      }`,
  });
});

describe('the launch size of a kernel', () => {
  it('stops holding when an edit adds a call to it', () => {
    const source = open(`define amdgpu_kernel void @k() !reqd_work_group_size !{i32 8, i32 1, i32 1} {
  %x = call i32 @llvm.amdgcn.workitem.id.x()
  ret void
}
define void @other() {
  unreachable
}`);
    const bound = () => source.document.valueAt(source.text.indexOf('%x')).range.umax;
    assert.equal(bound(), 7n);
    replaceIn(source, 'unreachable', 'call void @k()\n  unreachable');
    assert.equal(bound(), 1023n);
  });
});

describe('ranges without a data layout', () => {
  const halves = (preamble, expected) => `${preamble}
    define void @f() {
      %both = bitcast <2 x i8> <i8 1, i8 2> to i16 ; %both in ${expected}
      ret void
    }`;
  const field = (preamble, expected) => `${preamble}
    @t = constant { i32, i64, i64 } { i32 1, i64 2, i64 3 }
    define void @f() {
      %v = load i64, ptr getelementptr (i8, ptr @t, i64 4) ; %v ${expected}
      ret void
    }`;
  itHasRanges({
    'take the byte order from a big-endian triple': halves('target triple = "s390x-unknown-linux"', '258..258'),
    'take the byte order from a little-endian triple': halves('target triple = "x86_64-unknown-linux"', '513..513'),
    'hold for both orders under any other triple': halves('target triple = "bpf"', '258..513'),
    'hold for both orders when a RUN line sets the layout': halves('; RUN: opt -data-layout=E %s', '258..513'),
    'hold for both orders in a log': halves('*** IR Dump After GVNPass on f ***', '258..513'),
    'follow offsets that the layout gives': field('target datalayout = "e"', 'in 2..2'),
    'follow no offset that rests on an alignment': field('target triple = "x86_64-unknown-linux"', 'is any'),
    'follow none without a triple either': field('', 'is any'),
  });
});

describe('ranges of intrinsics', () => {
  itHasRanges({
    'know their edge cases': `
      define void @f(i8 %x, i16 %h) {
        %a = call i8 @llvm.abs.i8(i8 %x, i1 false) ; %a in 0..128
        %b = call i8 @llvm.abs.i8(i8 %x, i1 true) ; %b in 0..127
        %c = call i8 @llvm.cttz.i8(i8 %x, i1 true) ; %c in 0..7
        %d = call i8 @llvm.scmp.i8.i16(i16 %h, i16 0) ; %d in -1..1
        %e = call i8 @llvm.ucmp.i8.i16(i16 %h, i16 0) ; %e in 0..1
        %wrong = call i8 @llvm.umin.i8(i16 %h, i16 3) ; %wrong is any
        %mine = call i8 @my.llvm.umin.i8(i8 %x, i8 3) ; %mine is any
        ret void
      }`,
    'keep the bound of a narrowed product, and read only the low bits of its operands': `
      define void @f(i8 %x) {
        %u = zext i8 %x to i32
        %s = sext i8 %x to i16
        %a = call i32 @llvm.nvvm.mul24.ui(i32 %u, i32 16777218) ; %a in 0..510
        %b = call i32 @llvm.amdgcn.mul.i24.i32(i32 %u, i32 16777215) ; %b in -255..0
        %c = call i32 @llvm.genx.ssmul.i32.i16(i16 %s, i16 1000) ; %c in -128000..127000
        %d = call i32 @llvm.genx.uumul.i32.i16(i16 %s, i16 2) ; %d in 0..131070
        ret void
      }`,
  });
});

describe('ranges of vectors', () => {
  itHasRanges({
    'are kept lane by lane': `
      define void @f(<4 x i8> %v, i32 %at) {
        %m = and <4 x i8> %v, <i8 1, i8 3, i8 7, i8 15>
        %r = shufflevector <4 x i8> %m, <4 x i8> poison, <2 x i32> <i32 2, i32 0> ; %r in 0..7
        %e = extractelement <2 x i8> %r, i32 1 ; %e in 0..1
        %any = extractelement <4 x i8> %m, i32 %at ; %any in 0..15
        %sum = call i8 @llvm.vector.reduce.add.v4i8(<4 x i8> %m) ; %sum in 0..26
        %both = bitcast <2 x i8> %r to i16   ; %both in 0..263
        %hole = shufflevector <4 x i8> %m, <4 x i8> %m, <2 x i32> <i32 0, i32 undef> ; %hole is any
        ret void
      }`,
    'put the first lane high on a big-endian target': `
      target datalayout = "E"
      define void @f() {
        %both = bitcast <2 x i8> <i8 1, i8 2> to i16 ; %both in 258..258
        ret void
      }`,
    'do not let a condition on one lane narrow another': `
      define void @f(<4 x i8> noundef %v) {
        %first = extractelement <4 x i8> %v, i32 0
        %c = icmp ult i8 %first, 4
        call void @llvm.assume(i1 %c)
        %second = extractelement <4 x i8> %v, i32 1 ; %second is any
        %turned = shufflevector <4 x i8> %v, <4 x i8> %v, <4 x i32> <i32 1, i32 2, i32 3, i32 0>
        %small = icmp ult <4 x i8> %v, splat (i8 4)
        %other = select <4 x i1> %small, <4 x i8> %turned, <4 x i8> zeroinitializer ; %other is any
        %same = select <4 x i1> %small, <4 x i8> %v, <4 x i8> zeroinitializer ; %same in 0..3
        ret void
      }`,
    'follow a splat into a scalable vector': `
      define void @f(i8 range(i8 0, 10) %x) {
        %one = insertelement <vscale x 4 x i8> undef, i8 %x, i32 0 ; %one is any
        %all = shufflevector <vscale x 4 x i8> %one, <vscale x 4 x i8> undef, <vscale x 4 x i32> zeroinitializer ; %all in 0..9
        ret void
      }`,
  });
});

describe('ranges of loads from tables', () => {
  const load = (global, expected, address = 'inbounds [4 x i16], ptr @t, i64 0, i64 %i', type = 'i16') => `
    @t = ${global}
    define void @f(i64 %i, i64 range(i64 0, 2) %low) {
      %at = getelementptr ${address}
      %v = load ${type}, ptr %at             ; %v ${expected}
      ret void
    }`;
  const entries = '[4 x i16] [i16 3, i16 9, i16 200, i16 7]';
  const pairs =
    'constant [2 x { i8, i32, i32 }] [{ i8, i32, i32 } { i8 1, i32 5, i32 900 }, { i8, i32, i32 } { i8 2, i32 6, i32 800 }]';
  itHasRanges({
    'hold every entry': load(`constant ${entries}`, 'in 3..200'),
    'hold only the entries that the index reaches': load(`constant ${entries}`, 'in 3..9', 'i16, ptr @t, i64 %low'),
    'read strings': load('constant [3 x i8] c"ab\\00"', 'in 97..98', 'i8, ptr @t, i64 %low', 'i8'),
    'say nothing of bytes that were lost in decoding': load(
      'constant [3 x i8] c"\uFFFD"',
      'is any',
      'i8, ptr @t, i64 %low',
      'i8',
    ),
    'read one field of each struct': load(pairs, 'in 5..6', 'inbounds { i8, i32, i32 }, ptr @t, i64 %i, i32 1', 'i32'),
    'say nothing if a wrapping address may reach padding': load(
      pairs,
      'is any',
      '{ i8, i32, i32 }, ptr @t, i64 %i, i32 1',
      'i32',
    ),
    'say nothing of a load that may straddle entries': load(
      `constant ${entries}`,
      'is any',
      'inbounds i8, ptr @t, i64 %i',
    ),
    'say nothing of a variable': load(`global ${entries}`, 'is any'),
    'say nothing of a weak table': load(`weak constant ${entries}`, 'is any'),
    'say nothing of a table that is set from outside': load(`externally_initialized constant ${entries}`, 'is any'),
    'say nothing of an undef entry': load('constant [4 x i16] [i16 3, i16 undef, i16 1, i16 1]', 'is any'),
    'say nothing of a volatile load': load(`constant ${entries}`, 'is any', undefined, 'volatile i16'),
  });
});

describe('ranges across calls', () => {
  const program = (linkage, parameter, result, rest = '') => `
    define ${linkage} i32 @callee(i32 %x) { ; %x ${parameter}
      %low = and i32 %x, 63
      ret i32 %low
    }
    define void @caller() {
      %r = call i32 @callee(i32 5)           ; %r ${result}
      call i32 @callee(i32 9)
      ret void
    }
    ${rest}`;
  itHasRanges({
    'go both ways for an internal function': program('internal', 'in 5..9', 'in 0..63'),
    'give only the result of an external one': program('', 'is any', 'in 0..63'),
    'give nothing for one that the linker may replace': program('weak', 'is any', 'is any'),
    'give nothing for one of several equivalent copies': program('linkonce_odr', 'is any', 'is any'),
    'give nothing under semantic interposition': program(
      '',
      'is any',
      'is any',
      '!llvm.module.flags = !{!0}\n!0 = !{i32 1, !"SemanticInterposition", i32 1}',
    ),
    'give no arguments once a global holds the address': program(
      'internal',
      'is any',
      'in 0..63',
      '@p = global ptr @callee',
    ),
    'give no arguments once the address is passed on': program(
      'internal',
      'is any',
      'in 0..63',
      'define ptr @g() {\n  ret ptr @callee\n}',
    ),
    'give no arguments after a call with another type': program(
      'internal',
      'is any',
      'in 0..63',
      'define void @g() {\n  call void @callee()\n  ret void\n}',
    ),
  });

  it('follow an edit in the other function', () => {
    const source = open(program('internal', '', ''));
    const boundsAfter = (before, after) => {
      replaceIn(source, before, after);
      return ['%x', '%r'].map((name) => source.document.valueAt(source.text.indexOf(name)).range.umax);
    };
    assert.deepEqual(boundsAfter('i32 9', 'i32 10'), [10n, 63n]);
    assert.deepEqual(boundsAfter('i32 10', 'i32 1000'), [1000n, 63n]);
    assert.deepEqual(boundsAfter(', 63', ', 7'), [1000n, 7n]);
    assert.deepEqual(boundsAfter('internal', 'weak'), [0xffffffffn, 0xffffffffn]);
  });
});

describe('the reasons for a range', () => {
  it('lead back to where the bound comes from', () => {
    const text = `define void @f() {
      %id = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
      %row = lshr i32 %id, 5
      %byte = and i32 %id, 255
      ret void
    }`;
    const reasonsOf = (name) =>
      open(text)
        .document.valueAt(text.indexOf(name))
        .reasons.map((reason) => `${reason.text} ${text.slice(reason.at.start).split(' ')[0]}`);
    assert.deepEqual(reasonsOf('%row'), ['≤ 31: right shift %row', '≤ 1023: thread id %id']);
    assert.deepEqual(reasonsOf('%byte'), ['≤ 255: mask %byte']);
  });

  it('point at the declaration that has the range, and at the assume', () => {
    const source = open(`define i8 @f(i8 %x) {
      %r = call i8 @small()
      %c = icmp ult i8 %x, 9
      call void @llvm.assume(i1 %c)
      ret i8 %x
    }
    declare range(i8 0, 5) i8 @small()`);
    const reasonsAt = (offset) =>
      source.document.valueAt(offset).reasons.map(({ text, at }) => [text, source.text.slice(at.start, at.end)]);
    assert.deepEqual(reasonsAt(source.text.indexOf('%r')), [['≤ 4: range attribute', '@small']]);
    assert.deepEqual(reasonsAt(source.text.lastIndexOf('%x')), [['≤ 8: llvm.assume', 'call void @llvm.assume(i1 %c)']]);
    replaceIn(source, 'declare', '\n\ndeclare');
    assert.equal(
      source.document.valueAt(source.text.indexOf('%r')).reasons[0].at.start,
      source.text.lastIndexOf('@small'),
    );
  });
});
