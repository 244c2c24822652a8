import assert from 'node:assert/strict';
import { check, diagnosticsOf, open, replaceIn } from '../../../support/irlens';

const PARAMETERS = 'i8 %x, i32 %n, i1 %c, ptr %p, <2 x i8> %v';
const DECLARATIONS = `declare void @take(i8 noundef)
declare void @small(i8 range(i8 0, 4))
declare void @pointer(ptr nonnull)
declare void @stop() noreturn
@table = global [4 x i32] zeroinitializer
@fixed = constant i32 1
@outside = external global [4 x i32]
@replaceable = weak global [4 x i32] zeroinitializer
@listed = global [4 x i32] zeroinitializer, section "list"`;

/** Statements are parted by semicolons, and `!` starts those that must be reported. */
function moduleOf(body, attributes = '') {
  const lines = body.split(/;\s*/).map((line) => `  ${line.replace(/^!/, '')}`);
  return [`define void @f(${PARAMETERS}) ${attributes} {`, ...lines, '  ret void', '}', DECLARATIONS].join('\n');
}

function faultsOf(diagnostics) {
  assert.deepEqual(
    diagnostics.filter(({ severity }) => severity === 'error').map(({ message }) => message),
    [],
  );
  return diagnostics.filter(({ code }) => code.startsWith('always-'));
}

function assertMarked(body, { attributes, code, message } = {}) {
  const faults = faultsOf(check(moduleOf(body, attributes)));
  const marked = body.split(/;\s*/).flatMap((line, at) => (line[0] === '!' ? [at + 2] : []));
  assert.deepEqual(
    faults.map(({ line }) => line).sort((a, b) => a - b),
    marked,
    body,
  );
  if (code) assert.deepEqual([faults.at(-1).code, faults.at(-1).severity], [code, 'warning']);
  if (message) assert.match(faults.at(-1).message, message);
}

const SLOT = '%a = alloca [4 x i32]';
const element = (index, base = '%a') => `%e = getelementptr [4 x i32], ptr ${base}, i32 0, i32 ${index}`;
const guarded = (test, body) => `${test}; br i1 %t, label %then, label %end; then:; ${body}; br label %end; end:`;

describe('always-poison', () => {
  for (const [body, message] of [
    ['%k = or i8 %x, 8; !%r = shl i8 1, %k', /shifts an i8 by 8 or more, as %k is at least 8$/],
    ['%k = or i8 %x, 128; !%r = add nuw nsw i8 %k, 128', /unsigned number despite nuw, as %k is at least 128$/],
    ['%k = or i8 %x, 128; !%r = sub nsw i8 127, %k', /signed number despite nsw, as %k is at most -1$/],
    ['%k = or i8 %x, 1; !%r = lshr exact i8 %k, 1', /despite exact/],
    ['%k = or i8 %x, 2; !%r = or disjoint i8 %k, 6', /despite disjoint/],
    ['%k = or i8 %x, 128; !%r = zext nneg i8 %k to i32', /despite nneg/],
    ['%k = or i8 %x, 128; !%r = icmp samesign ult i8 %k, 3', /despite samesign/],
    ['%k = or i32 %n, 256; !%r = trunc nuw i32 %k to i8', /despite nuw/],
    ['!%r = call i8 @llvm.ctlz.i8(i8 0, i1 true)', /rules out zero/],
    ['!%r = shl <2 x i8> %v, <i8 8, i8 9>', /by 8 or more/],
    ['%k = or i32 %n, 2; !%r = extractelement <2 x i8> %v, i32 %k', /past the last lane of <2 x i8>/],
    ['!call void @small(i8 4)', /not at most 3|range/],
    ['!call void @pointer(ptr null)', /despite nonnull/],
    ['!%r = call range(i8 9, 20) i8 @llvm.ctpop.i8(i8 %x)', /at most 8, but its range attribute says/],
    [`${SLOT}; !%e = getelementptr inbounds i32, ptr %a, i32 5`, /offset 20 of %a, which has 16 bytes/],
    ['%s = alloca i8; store i8 9, ptr %s; %k = load i8, ptr %s; !%r = ashr i8 %x, %k', /as %k is 9$/],
    [guarded('%t = icmp ugt i8 %x, 7', '!%r = shl i8 1, %x'), /as %x is at least 8$/],
  ])
    it(`reports ${body}`, () => assertMarked(body, { code: 'always-poison', message }));

  it('reports only where the poison arises', () => assertMarked('!%r = shl i8 %x, 8; %s = add nuw i8 %r, 1'));

  it('leaves what can have a value', () => {
    for (const body of [
      '%k = or i8 %x, 7; %r = shl i8 1, %k',
      '%r = add nuw i8 %x, 255',
      '%r = add nuw i8 undef, 255',
      '%r = add i8 poison, 1',
      '%r = shl <2 x i8> %v, <i8 8, i8 1>',
      '%r = call i8 @llvm.ctlz.i8(i8 0, i1 false)',
      '%r = extractelement <vscale x 2 x i8> zeroinitializer, i32 2',
      'call void @small(i8 3); call void @small(i8 %x)',
      `${SLOT}; %end = getelementptr inbounds i32, ptr %a, i32 4; %far = getelementptr i32, ptr %a, i32 9`,
      '%s = alloca i8; store i8 9, ptr %s; call void @pointer(ptr %s); %k = load i8, ptr %s; %r = ashr i8 %x, %k',
    ])
      assertMarked(body);
  });

  it('points at its reasons', () => {
    const text = moduleOf('%k = or i8 %x, 8; %r = shl i8 1, %k');
    const [{ related, text: underlined }] = faultsOf(check(text));
    assert.equal(underlined, 'shl');
    assert.deepEqual(
      related.map(({ at, message }) => [text.slice(at.start, at.end), message]),
      [['%k = or i8 %x, 8', '≥ 8: bitwise or']],
    );
  });
});

describe('always-undefined', () => {
  for (const [body, message] of [
    ['%k = lshr i8 %x, 7; %z = and i8 %k, 2; !%r = urem i8 %x, %z', /the divisor %z is always 0$/],
    ['!%r = udiv <2 x i8> %v, <i8 1, i8 0>', /a lane of the divisor/],
    ['!%r = sdiv i8 -128, -1', /most negative value/],
    ['!%r = srem i8 -128, -1', /most negative value/],
    ['!%r = udiv i8 %x, poison', /divisor is always poison/],
    ['!%k = shl i8 %x, 8; %t = icmp eq i8 %k, 0; !br i1 %t, label %end, label %end; end:', /condition %t/],
    ['!switch i8 poison, label %end []; end:', /condition is always poison/],
    ['!%k = shl i8 %x, 8; !call void @take(i8 %k)', /noundef argument %k is always poison/],
    ['!call void @take(i8 undef)', /noundef argument is undef/],
    ['!call void @small(i8 noundef 4)', /noundef argument/],
    ['!%k = shl i8 %x, 8; %e = getelementptr i8, ptr %p, i8 %k; !store i8 0, ptr %e', /address %e is always poison/],
    [`${SLOT}; ${element(4)}; !%r = load i32, ptr %e`, /reads 4 bytes at offset 16 of %a, which has 16 bytes$/],
    [`${SLOT}; ${element(-1)}; !store i8 0, ptr %e`, /writes 1 byte at offset -4 of %a/],
    [`${SLOT}; ${element(3)}; !store i64 0, ptr %e`, /writes 8 bytes at offset 12/],
    ['%a = alloca i8; !%r = load i16, ptr %a', /reads 2 bytes at offset 0 of %a, which has 1 byte$/],
    [`%k = or i32 %n, 4; ${element('%k', '@table')}; !%r = atomicrmw add ptr %e, i32 1 monotonic`, /outside @table/],
    ['!store i32 0, ptr getelementptr (i32, ptr @table, i32 4)', /offset 16 of @table/],
    [`${SLOT}; !call void @llvm.memset.p0.i32(ptr %a, i8 0, i32 17, i1 false)`, /writes 17 bytes/],
    [`${SLOT}; !call void @llvm.memcpy.p0.p0.i32(ptr %p, ptr %a, i32 17, i1 false)`, /reads 17 bytes/],
    [
      `${SLOT}; %s = alloca ptr; store ptr %a, ptr %s; %q = load ptr, ptr %s; ${element(4, '%q')}; !store i32 0, ptr %e`,
      /of %a/,
    ],
    ['!store i32 0, ptr @fixed', /writes to the constant @fixed/],
    ['!%r = load i32, ptr null', /reads through a null pointer/],
  ])
    it(`reports ${body}`, () => assertMarked(body, { code: 'always-undefined', message }));

  it('reports a result that breaks its promise', () => {
    const codesOf = (attributes) =>
      faultsOf(check(`define ${attributes} i8 @f(i8 %x) {\n  %r = or i8 %x, 4\n  ret i8 %r\n}`)).map(
        ({ code }) => code,
      );
    assert.deepEqual(codesOf('noundef range(i8 0, 4)'), ['always-undefined']);
    assert.deepEqual(codesOf('range(i8 0, 4)'), ['always-poison']);
    assert.deepEqual(codesOf('noundef range(i8 0, 5)'), []);
  });

  it('leaves what can be defined', () => {
    for (const body of [
      '%r = udiv i8 1, %x; %s = sdiv i8 %x, -1',
      '%z = freeze i8 poison; %r = udiv i8 1, %z; call void @take(i8 %z)',
      '%k = select i1 %c, i8 poison, i8 1; call void @take(i8 %k)',
      '%s = alloca i8; %k = load i8, ptr %s; %r = udiv i8 1, %k',
      `${SLOT}; ${element(3)}; store i32 0, ptr %e`,
      `${SLOT}; %k = or i32 %n, 3; ${element('%k')}; store i32 0, ptr %e`,
      `${SLOT}; ${element(4)}; %back = getelementptr i8, ptr %e, i32 -4; store i32 0, ptr %back`,
      `${SLOT}; %e = getelementptr i32, ptr %a, i64 4611686018427387904; store i32 0, ptr %e`,
      `${SLOT}; ${element(4)}; store volatile i32 0, ptr %e; store volatile i32 0, ptr null`,
      `%a = alloca [4 x i32], i32 %n; ${element(4)}; store i32 0, ptr %e`,
      '%a = alloca <3 x i32>; store <4 x i32> zeroinitializer, ptr %a',
      ...['@outside', '@replaceable', '@listed', '%p'].map((base) => `${element(4, base)}; store i32 0, ptr %e`),
      'call void @llvm.memset.p0.i32(ptr null, i8 0, i32 %n, i1 false)',
      'store i32 0, ptr addrspace(3) null',
    ])
      assertMarked(body);
    assertMarked('store i32 0, ptr null', { attributes: 'null_pointer_is_valid' });
  });
});

describe('code that is always wrong', () => {
  const WRONG = '%q = udiv i8 1, 0; %r = shl i8 1, 8';

  it('is left alone where it cannot run', () => {
    for (const body of [
      `ret void; dead:; ${WRONG}`,
      guarded('%k = and i8 %x, 3; %t = icmp ugt i8 %k, 3', WRONG),
      guarded('%s = alloca i1; store i1 false, ptr %s; %t = load i1, ptr %s', WRONG),
      guarded('%t = icmp ne ptr null, null', 'store i8 0, ptr null'),
      guarded('%s = alloca ptr; store ptr null, ptr %s; %l = load ptr, ptr %s; %t = icmp ne ptr %l, null', WRONG),
      guarded('%u = fcmp olt float 1.0, 0.0; %t = and i1 %u, %c', WRONG),
      guarded('%t = call i1 @llvm.is.constant.i8(i8 %x)', WRONG),
      `%k = and i8 %x, 3; switch i8 %k, label %end [ i8 4, label %dead ]; dead:; ${WRONG}; br label %end; end:`,
      `call void @stop(); ${WRONG}`,
      `call void @llvm.assume(i1 false); ${WRONG}`,
      `store i1 true, ptr poison; ${WRONG}`,
    ])
      assertMarked(body);
  });

  it('is reported after a test that always goes one way', () =>
    assertMarked(`${guarded('%t = icmp ne ptr null, null', WRONG)}; !%after = udiv i8 1, 0`));

  it('is left alone on a side path that an optimiser may have made', () => {
    const attributes = 'local_unnamed_addr';
    assertMarked(guarded('%t = icmp ugt i8 %x, 7', '%r = shl i8 1, %x; call void @take(i8 %r)'), { attributes });
    assertMarked(guarded(`${SLOT}; %t = icmp ugt i8 %x, 3`, `${element(4)}; store i32 0, ptr %e`), { attributes });
    assertMarked(guarded('%t = icmp ugt i8 %x, 7', '!%r = shl i8 %x, 8'), { attributes });
    assertMarked(
      `${guarded(`${SLOT}; %t = icmp ugt i8 %x, 3`, '%r = add i8 1, 1')}; ${element(4)}; !store i32 0, ptr %e`,
      { attributes },
    );
  });

  it('follows an edit of the object', () => {
    const source = open(moduleOf('store i32 0, ptr getelementptr (i32, ptr @table, i32 4)'));
    assert.equal(faultsOf(diagnosticsOf(source)).length, 1);
    replaceIn(source, '@table = global [4', '@table = global [5');
    assert.equal(faultsOf(diagnosticsOf(source)).length, 0);
  });
});
