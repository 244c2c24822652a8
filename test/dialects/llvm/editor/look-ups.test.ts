import assert from 'node:assert/strict';
import { attributes } from '../../../../server/src/dialects/llvm/vocabulary/attributes';
import { FLAGS } from '../../../../server/src/dialects/llvm/verify/values/flags';
import { flagEntry } from '../../../../server/src/dialects/llvm/editor/manual/flags';
import { NEWEST_RELEASE } from '../../../../server/src/dialects/llvm/vocabulary/releases';
import { atCursor } from '../../../support/cursor';

/** The text that the hover covers, and then its lines without markup. */
function hover(marked) {
  const { editor, offset, textOf } = atCursor(marked);
  const description = editor.describe(offset);
  const plain = (line) =>
    line
      .map((part) => (typeof part === 'string' ? part : (part.code ?? '')))
      .join('')
      .trim();
  const lines = description?.paragraphs.flatMap(({ line, list }) => (line ? [line] : (list ?? [])).map(plain));
  return description && [textOf(description.at), ...lines];
}

const summary = (marked) => hover(marked)?.slice(1).join('\n');
const X86 = 'target datalayout = "e-m:e-p270:32:32-i64:64-i128:128-f80:128-n8:16:32:64-S128"\n';
const inFunction = (body) =>
  `${X86}%S = type { i8, i64, [4 x i16], i1 }\n@g = global %S zeroinitializer\ndefine void @f(ptr %p, i64 %n) {\n${body}\nret void\n}`;

describe('hover on a flag', () => {
  it('explains it for its opcode', () => {
    for (const [statement, expected] of [
      ['add nu$0w i64 %n, 1', /overflows as an unsigned number\.$/],
      ['shl nu$0w i64 %n, 1', /a set bit is shifted out\.$/],
      ['trunc nu$0w i64 %n to i8', /a set bit is cut off\. Since LLVM 19\.$/],
      ['icmp same$0sign ult i64 %n, 1', /differ in sign/],
      ['load vol$0atile i8, ptr %p', /never removed/],
      ['load atomic i8, ptr %p acq$0uire, align 1', /release/],
      ['load i8, ptr %p, ali$0gn 1', /behaviour is undefined/],
      ['load i8, ptr getelementptr in$0bounds (i8, ptr @g, i64 1)', /inside one object/],
      ['cmpxchg we$0ak ptr %p, i8 0, i8 1 monotonic monotonic', /may fail/],
      ['call nn$0an float %p()', /^No NaNs/],
      ['ta$0il call float %p()', /may become a jump/],
    ])
      assert.match(summary(inFunction(`%r = ${statement}`)), expected);
    assert.match(summary('@g = we$0ak global i8 0'), /at link time/);
  });

  it('knows every flag of every release', () => {
    for (const [flag, takers] of FLAGS)
      for (const [opcode, first] of Object.entries(takers))
        assert.ok(first > NEWEST_RELEASE || flagEntry(flag, opcode), `${opcode} ${flag}`);
  });

  it('says nothing of one that the opcode cannot have', () => {
    assert.equal(hover(inFunction('%r = xor nu$0w i64 %n, 1')), undefined);
    assert.equal(hover(inFunction('%r = add cons$0tructor i64 %n, 1')), undefined);
  });
});

describe('hover on an attribute', () => {
  it('goes by where it stands', () => {
    assert.match(summary('declare noa$0lias ptr @f()'), /fresh memory/);
    assert.match(summary('declare void @f(ptr noa$0lias)'), /restrict/);
    assert.match(summary('declare void @f(ptr read$0only)'), /through this pointer/);
    assert.match(summary('attributes #0 = { read$0only }'), /memory\(read\)/);
    assert.match(summary('define void @f() ali$0gn 16 { ret void }'), /function's code/);
    assert.match(summary(inFunction('call void %p(ptr ali$0gn 4 %p)')), /The pointer is a multiple/);
    assert.equal(hover('attributes #0 = { "frame-pointer"="a$0ll" }')[0], '"frame-pointer"="all"');
    assert.equal(hover('attributes #0 = { "cons$0tructor" }'), undefined);
  });

  it('knows every keyword in every place that the newest release takes it', () => {
    const written = { align: ' 4', range: '(i8 0, 1)' };
    for (const name of 'byval byref sret inalloca preallocated elementtype'.split(' ')) written[name] = '(i8)';
    const forms = {
      function: 'declare void @f() X',
      parameter: 'declare void @f(ptr X)',
      result: 'declare X ptr @f()',
    };
    const missing = [...attributes()].flatMap(([name, { places }]) =>
      Object.keys(forms)
        .filter((place) => places[place] && !hover(forms[place].replace('X', () => `$0${name}${written[name] ?? ''}`)))
        .map((place) => `${name} on a ${place}`),
    );
    assert.deepEqual(missing, []);
  });

  it('spells out its arguments', () => {
    const reading = (attribute) => /(?:Here|This one) [^]*?(?=\. Since|\. Its)/.exec(summary(attribute))?.[0];
    for (const [attribute, expected] of [
      ['range(i8 0, -128)', 'Here it is 0 to 127'],
      ['range(i8 1, 0)', 'Here it is 1 to 255'],
      ['range(i8 -1, 2)', 'Here it is -1 to 1'],
      ['range(i8 6, 5)', 'Here it is anything but 5'],
      ['range(i8 0, 0)', 'Here no value is allowed'],
      ['captures(none)', 'Here it keeps nothing'],
      ['captures(address, read_provenance)', 'Here it keeps at most its address and the right to read through it'],
      ['captures(ret: address)', 'Here the result may carry its address. In other ways the callee keeps nothing'],
    ])
      assert.equal(reading(`declare void @f(i8 $0${attribute})`), expected);
    for (const [effects, expected] of [
      ['none', 'This one touches no memory'],
      ['argmem: read', 'This one may read what its pointer arguments lead to and touches no other memory'],
      ['readwrite, errnomem: none', 'This one may not touch errno and may read and write any other memory'],
      ['newmem: read', undefined],
    ])
      assert.equal(reading(`declare void @f() $0memory(${effects})`), expected);
  });
});

describe('hover on the data layout', () => {
  it('explains the part under the cursor', () => {
    for (const [part, expected] of [
      ['E', 'Big-endian: the highest byte of a value comes first in memory.'],
      ['m:e', 'Symbols are named as in ELF: private ones start with .L.'],
      ['p:64:64', 'Pointers have 64 bits and are aligned to 8 bytes.'],
      [
        'p7:160:256:256:32',
        'Pointers in address space 7 have 160 bits and are aligned to 32 bytes. Their offsets are worked out in 32 bits.',
      ],
      ['i8:8:32', 'Integers of 8 bits are aligned to 1 byte, or to 4 bytes where there is a choice.'],
      ['n8:16:32', 'The processor computes natively with integers of 8, 16 and 32 bits.'],
      ['S128', 'The stack is aligned to 16 bytes.'],
      ['Fn32', 'Function pointers are aligned to 4 bytes, and also as their function is.'],
      ['A5', 'Stack slots lie in address space 5.'],
    ])
      assert.deepEqual(hover(`target datalayout = "e-$0${part}-i64:64"`), [part, expected]);
    for (const part of ['i64', 'p:', 'i64:x', 'z', ''])
      assert.equal(hover(`target datalayout = "e-$0${part}"`), undefined);
  });

  it('lists all the parts on the keyword', () =>
    assert.deepEqual(
      hover(X86.replace('data', 'data$0'))
        .slice(2)
        .map((line) => line.split(' ')[0]),
      /"(.*)"/.exec(X86)[1].split('-'),
    ));
});

describe('hover on a type', () => {
  const typed = (type) => hover(inFunction(`%a = alloca ${type}`));

  it("gives a struct's fields and padding", () =>
    assert.deepEqual(typed('%S$0').slice(1), [
      '%S takes 32 bytes, aligned to 8.',
      'Field 0 at offset 0: i8, then 7 bytes of padding',
      'Field 1 at offset 8: i64',
      'Field 2 at offset 16: [4 x i16]',
      'Field 3 at offset 24: i1, then 7 bytes of padding',
    ]));

  it('takes the innermost one, also on a bracket', () => {
    assert.deepEqual(typed('[3 x i1$06]'), ['i16', 'i16 takes 2 bytes, aligned to 2.']);
    assert.deepEqual(typed('$0[3 x i16]'), ['[3 x i16]', '[3 x i16] takes 6 bytes, aligned to 2.']);
    assert.equal(typed('$0<{ i8, i32 }>')[3], 'Field 1 at offset 1: i32');
    assert.equal(
      typed('<3 $0x float>')[1],
      '<3 x float> takes 16 bytes, aligned to 16. A load or a store touches 12 bytes.',
    );
    assert.equal(typed('<vsc$0ale x 4 x i32>')[1], '<vscale x 4 x i32> holds vscale × 16 bytes');
  });

  it('says what the module leaves open', () => {
    assert.deepEqual(hover('%T$0 = type { i32, i64 }').slice(1), [
      '%T takes 12–16 bytes, aligned to 4–8. A target datalayout line would settle it.',
      'Field 0 at offset 0: i32, then 0–4 bytes of padding',
      'Field 1 at offset 4–8: i64',
    ]);
    assert.equal(hover('declare vo$0id @f()'), undefined);
    assert.equal(hover('%T$0 = type { %T }'), undefined);
  });
});

describe('hover on a getelementptr', () => {
  const offsets = (marked) => hover(marked).filter((line) => line.startsWith('Offset'));

  it('gives a constant offset', () => {
    assert.deepEqual(offsets(inFunction('%q$0 = getelementptr %S, ptr %p, i64 -1, i32 2, i64 3')), [
      'Offset from %p: -10 bytes',
    ]);
    assert.deepEqual(offsets(inFunction('store i8 0, ptr get$0elementptr (%S, ptr @g, i64 0, i32 3)')), [
      'Offset from @g: 24 bytes',
    ]);
    assert.deepEqual(offsets(`@t = global [1 x ptr] [ptr get$0elementptr (i32, ptr @t, i64 2)]`), [
      'Offset from @t: 8 bytes',
    ]);
  });

  it('gives the sum and its range, also from the start of a chain', () => {
    const body = '%i = and i64 %n, 3\n%q = getelementptr i8, ptr %p, i64 16\n%r = get$0elementptr i16, ptr %q, i64 %i';
    assert.deepEqual(offsets(inFunction(body)), [
      'Offset from %q: 2 × %i bytes, between 0 and 6',
      'Offset from %p: 16 + 2 × %i bytes, between 16 and 22',
    ]);
    assert.deepEqual(offsets(inFunction('%q$0 = getelementptr inbounds i32, ptr %p, i64 %n')), [
      'Offset from %p: 4 × %n bytes',
    ]);
  });

  it('gives none that the layout leaves open, or that wraps', () => {
    assert.deepEqual(offsets('@t = global ptr get$0elementptr ({ i32, i64 }, ptr @t, i64 1)'), []);
    assert.deepEqual(offsets(inFunction('%q$0 = getelementptr i32, ptr %p, i64 4611686018427387904')), []);
  });
});
