import { itGives } from './pairs';

const ONE = 'i8 @(ptr noundef %p)';
const TWO = 'i8 @(ptr noundef %p, ptr noundef %q)';
const loading = (pointer) => `%r = load i8, ptr ${pointer}; ret i8 %r`;
const bothStores = 'store i8 1, ptr %p; store i8 2, ptr %q';

// prettier-ignore
describe('proofs about memory', () => itGives([
  ['proved', 'a store forwarded', ONE, `store i8 1, ptr %p; ${loading('%p')}`, 'store i8 1, ptr %p; ret i8 1'],
  ['refuted', 'past one that may alias', TWO, `${bothStores}; ${loading('%p')}`, `${bothStores}; ret i8 1`],
  ['proved', 'past one that may not', 'i8 @(ptr noalias noundef %p, ptr noundef %q)', `${bothStores}; ${loading('%p')}`, `${bothStores}; ret i8 1`],
  [/alias metadata/, 'past one of another type', TWO, `store i8 1, ptr %p, !tbaa !1; store i8 2, ptr %q, !tbaa !2; ${loading('%p')}`, 'store i8 1, ptr %p, !tbaa !1; store i8 2, ptr %q, !tbaa !2; ret i8 1', '!0 = !{!"root"}\n!3 = !{!"a", !0}\n!4 = !{!"b", !0}\n!1 = !{!3, !3, i64 0}\n!2 = !{!4, !4, i64 0}'],
  [/`noalias` keeps apart/, 'a new noalias', [TWO, 'i8 @(ptr noalias noundef %p, ptr noundef %q)'], `${bothStores}; ret i8 0`, `${bothStores}; ret i8 0`],
  ['refuted', 'two stores swapped', TWO, `${bothStores}; ret i8 0`, 'store i8 2, ptr %q; store i8 1, ptr %p; ret i8 0'],
  ['proved', 'a dead store', ONE, 'store i8 1, ptr %p; store i8 2, ptr %p; ret i8 0', 'store i8 2, ptr %p; ret i8 0'],
  ['refuted', 'a store dropped', ONE, 'store i8 1, ptr %p; ret i8 0', 'ret i8 0'],
  ['refuted', 'a new store to what may be constant', ONE, loading('%p'), '%r = load i8, ptr %p; store i8 %r, ptr %p; ret i8 %r'],
  ['refuted', 'a wider load', ONE, loading('%p'), '%w = load i16, ptr %p, align 1; %r = trunc i16 %w to i8; ret i8 %r'],
  ['proved', 'a load of what is dereferenceable', 'i8 @(ptr dereferenceable(2) %p)', 'ret i8 0', '%w = load i16, ptr %p, align 1; ret i8 0'],
  ['refuted', 'more alignment', ONE, loading('%p'), '%r = load i8, ptr %p, align 2; ret i8 %r'],
  [/alignment of `@v`/, 'the alignment that LLVM prefers for a global', 'i64 @()', '%r = load i64, ptr @v, align 4; ret i64 %r', '%r = load i64, ptr @v, align 8; ret i64 %r', '@v = global i64 1'],
  ['refuted', 'a new inbounds', 'ptr @(ptr noundef %p)', '%r = getelementptr i8, ptr %p, i64 4; ret ptr %r', '%r = getelementptr inbounds i8, ptr %p, i64 4; ret ptr %r'],
  ['proved', 'a field as bytes', 'ptr @(ptr noundef %p)', '%r = getelementptr inbounds { i8, i32 }, ptr %p, i64 1, i32 1; ret ptr %r', '%r = getelementptr inbounds nuw i8, ptr %p, i64 12; ret ptr %r'],
  ['refuted', 'one pointer for an equal one', TWO, `%c = icmp eq ptr %p, %q; call void @llvm.assume(i1 %c); ${loading('%p')}`, loading('%q')],
  ['proved', 'a stack slot promoted', 'i16 @(i16 %x)', '%s = alloca i16; store i16 %x, ptr %s; %r = load i16, ptr %s; ret i16 %r', 'ret i16 %x'],
  ['proved', 'a byte of a slot', 'i8 @()', `%s = alloca i16; store i16 258, ptr %s; ${loading('%s')}`, 'ret i8 2'],
  ['proved', 'a constant table', 'i8 @(i64 noundef %i)', `%a = getelementptr i8, ptr @t, i64 %i; ${loading('%a')}`, '%r = trunc i64 %i to i8; ret i8 %r', '@t = constant [3 x i8] c"\\00\\01\\02"'],
  ['refuted', 'a variable taken for its first value', 'i8 @()', loading('@v'), 'ret i8 1', '@v = global i8 1'],
  ['proved', 'a fill as a store', ONE, 'call void @llvm.memset.p0.i64(ptr %p, i8 1, i64 2, i1 false); ret i8 0', 'store i16 257, ptr %p, align 1; ret i8 0'],
  ['refuted', 'a long fill one byte short', ONE, 'call void @llvm.memset.p0.i64(ptr %p, i8 1, i64 500, i1 false); ret i8 0', 'call void @llvm.memset.p0.i64(ptr %p, i8 1, i64 499, i1 false); ret i8 0'],
  ['refuted', 'a long fill with one frozen byte as two', ONE, '%f = freeze i8 poison; call void @llvm.memset.p0.i64(ptr %p, i8 %f, i64 500, i1 false); ret i8 0', 'call void @llvm.memset.p0.i64(ptr %p, i8 1, i64 500, i1 false); call void @llvm.memset.p0.i64(ptr %p, i8 2, i64 100, i1 false); ret i8 0'],
  ['refuted', 'a move as a copy', TWO, 'call void @llvm.memmove.p0.p0.i64(ptr %p, ptr %q, i64 2, i1 false); ret i8 0', 'call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %q, i64 2, i1 false); ret i8 0'],
  ['refuted', 'a promise not to read', [ONE, `${ONE} memory(none)`], loading('%p'), loading('%p')],
  ['proved', 'a promise that is kept', [ONE, 'i8 @(ptr noundef readonly captures(none) %p) nounwind willreturn nosync memory(argmem: read)'], loading('%p'), loading('%p')],
  [/capture/, 'a pointer kept against a promise', 'i8 @(ptr captures(none) %p)', 'store ptr poison, ptr @g; ret i8 0', 'store ptr %p, ptr @g; ret i8 0', '@g = global ptr null'],
  ['proved', 'a load through an integer, kept', 'i8 @(i64 noundef %a)', '%p = inttoptr i64 %a to ptr; %v = load i8, ptr %p; %r = mul i8 %v, 2; ret i8 %r', '%p = inttoptr i64 %a to ptr; %v = load i8, ptr %p; %r = shl i8 %v, 1; ret i8 %r'],
  [/made from an integer/, 'a load through an integer, added', 'i8 @(i64 noundef range(i64 1, 9) %a)', 'ret i8 0', '%p = inttoptr i64 %a to ptr; %v = load i8, ptr %p; ret i8 0'],
  ['proved', 'a load without its cast', 'i8 @(ptr addrspace(1) dereferenceable(1) nonnull %p)', `%g = addrspacecast ptr addrspace(1) %p to ptr; %v = load i8, ptr %g; ret i8 0`, '%v = load i8, ptr addrspace(1) %p; ret i8 0'],
  [/addrspacecast/, 'an address without its cast', 'i64 @()', '%r = ptrtoint ptr addrspacecast (ptr addrspace(1) @v to ptr) to i64; ret i64 %r', '%r = ptrtoint ptr addrspace(1) @v to i64; ret i64 %r', '@v = addrspace(1) global i8 0'],
  [/new attribute/, 'an address read back from a slot', [ONE, 'i8 @(ptr noundef captures(none) %p)'], ...Array(2).fill(`%h = alloca ptr; store ptr %p, ptr %h; ${loading('%h')}`)],
  [/initializes/, 'a read of what is yet to be initialised', 'i8 @(ptr initializes((0, 1)) %p)', '%r = load i8, ptr %p; store i8 0, ptr %p; ret i8 %r', 'store i8 0, ptr %p; ret i8 7'],
  [/nocreateundeforpoison/, 'a promise of no poison', [ONE, `${ONE} nocreateundeforpoison`], loading('%p'), loading('%p')],
  [/fill with undef/, 'any value for a fill with undef', 'i16 @()', '%s = alloca i16; call void @llvm.memset.p0.i64(ptr %s, i8 undef, i64 2, i1 false); %r = load i16, ptr %s; ret i16 %r', 'ret i16 1'],
  [/`readonly` on a call/, 'a false promise about an intrinsic', ONE, ...['', 'readonly '].map((mark) => `call void @llvm.memset.p0.i64(ptr ${mark}%p, i8 0, i64 4, i1 false); ret i8 0`)],
  [/volatile/, 'a volatile load dropped', ONE, '%v = load volatile i8, ptr %p; ret i8 0', 'ret i8 0'],
  [/atomic/, 'an atomic store made plain', ONE, 'store atomic i8 0, ptr %p seq_cst, align 1; ret i8 0', 'store i8 0, ptr %p; ret i8 0'],
  [/outside its lifetime/, 'a lifetime ended early', 'i8 @()', 'ret i8 1', `%s = alloca i8; store i8 1, ptr %s; call void @llvm.lifetime.end.p0(ptr %s); ${loading('%s')}`],
]));

const CALLEES = `declare void @f(i8)
declare void @g(i8)
declare void @use(ptr)
declare i8 @safe(i8) memory(none) speculatable
declare i8 @pure(i8) memory(none) nounwind willreturn
declare i8 @peek() memory(read) nounwind willreturn
declare i8 @read(ptr) memory(argmem: read) nounwind willreturn
declare i64 @strlen(ptr)`;

// prettier-ignore
describe('proofs about calls', () => {
  const BYTE = 'i8 @(i8 noundef %x)';
  const slot = '%s = alloca i8; store i8 1, ptr %s';
  itGives([
    ['proved', 'an argument worked out otherwise', BYTE, '%a = mul i8 %x, 2; call void @f(i8 %a); ret i8 0', '%a = shl i8 %x, 1; call void @f(i8 %a); ret i8 0'],
    ['refuted', 'another argument', BYTE, 'call void @f(i8 %x); ret i8 0', 'call void @f(i8 0); ret i8 0'],
    ['refuted', 'a call dropped', BYTE, 'call void @f(i8 %x); ret i8 0', 'ret i8 0'],
    ['refuted', 'two calls swapped', BYTE, 'call void @f(i8 0); call void @g(i8 0); ret i8 0', 'call void @g(i8 0); call void @f(i8 0); ret i8 0'],
    ['refuted', 'a division before a call that may not return', BYTE, 'call void @f(i8 %x); %r = udiv i8 1, %x; ret i8 %r', '%r = udiv i8 1, %x; call void @f(i8 %x); ret i8 %r'],
    ['proved', 'before one that does', BYTE, 'call void @f(i8 %x) willreturn nounwind; %r = udiv i8 1, %x; ret i8 %r', '%r = udiv i8 1, %x; call void @f(i8 %x); ret i8 %r'],
    ['proved', 'a pure call merged', BYTE, '%a = call i8 @pure(i8 %x); %b = call i8 @pure(i8 %x); %r = sub i8 %a, %b; ret i8 %r', 'ret i8 0'],
    ['refuted', 'a pure call added', BYTE, 'ret i8 0', '%a = call i8 @pure(i8 %x); ret i8 0'],
    ['proved', 'a speculatable call added', BYTE, 'ret i8 0', '%a = call i8 @safe(i8 %x); ret i8 0'],
    [/@peek/, 'a reading call merged across a store', ONE, '%a = call i8 @peek(); store i8 0, ptr %p; %b = call i8 @peek(); ret i8 %b', '%a = call i8 @peek(); store i8 0, ptr %p; ret i8 %a'],
    ['refuted', 'a store moved past a call', ONE, 'store i8 1, ptr %p; call void @f(i8 0) nounwind willreturn nofree memory(read, inaccessiblemem: readwrite); ret i8 0', 'call void @f(i8 0) nounwind willreturn nofree memory(read, inaccessiblemem: readwrite); store i8 1, ptr %p; ret i8 0'],
    ['refuted', 'a load forwarded past a call', ONE, `store i8 1, ptr %p; call void @f(i8 0); ${loading('%p')}`, 'store i8 1, ptr %p; call void @f(i8 0); ret i8 1'],
    ['proved', 'a slot that no callee knows', BYTE, `${slot}; call void @f(i8 0); ${loading('%s')}`, 'call void @f(i8 0); ret i8 1'],
    ['refuted', 'a slot that is lent', BYTE, `${slot}; call void @use(ptr captures(none) %s); ${loading('%s')}`, `${slot}; call void @use(ptr captures(none) %s); ret i8 1`],
    ['proved', 'a slot that is lent to be read', BYTE, `${slot}; call void @use(ptr readonly captures(none) %s); ${loading('%s')}`, `${slot}; call void @use(ptr readonly captures(none) %s); ret i8 1`],
    ['refuted', 'a slot that an earlier callee kept', BYTE, `%s = alloca i8; call void @use(ptr %s); store i8 1, ptr %s; call void @f(i8 0); ${loading('%s')}`, '%s = alloca i8; call void @use(ptr %s); store i8 1, ptr %s; call void @f(i8 0); ret i8 1'],
    ['refuted', 'a slot not filled for its callee', BYTE, `${slot}; call void @use(ptr %s); ret i8 0`, '%s = alloca i8; call void @use(ptr %s); ret i8 0'],
    ['refuted', 'a new promise about a callee', ONE, 'call void @use(ptr %p); ret i8 0', 'call void @use(ptr readonly %p); ret i8 0'],
    ['proved', 'nofree on what only reads', [`${BYTE} memory(read)`, `${BYTE} memory(read) nofree`], 'call void @f(i8 0); ret i8 0', 'call void @f(i8 0); ret i8 0'],
    [/@read/, 'a slot read after its lifetime', BYTE, ...['', '; call void @llvm.lifetime.end.p0(ptr %s)'].map((end) => `${slot}${end}; %r = call i8 @read(ptr %s); ret i8 %r`)],
    [/@read/, 'a constant read in place of its copy', BYTE, `${slot}; %r = call i8 @read(ptr %s); ret i8 %r`, '%r = call i8 @read(ptr @c); ret i8 %r', '@c = constant i8 1'],
    [/lower alignment/, 'a lent slot with less alignment', BYTE, ...[16, 1].map((bytes) => `%s = alloca i8, align ${bytes}; call void @use(ptr %s); ret i8 0`)],
    [/type or attributes/, 'a variadic argument of another type', BYTE, ...['i32 0', 'float 0.0'].map((value) => `call void (...) @any(${value}); ret i8 0`), 'declare void @any(...)'],
    [/initializes/, 'a store that the callee makes dead', BYTE, ...[slot, '%s = alloca i8'].map((start) => `${start}; call void @use(ptr initializes((0, 1)) %s); ret i8 0`)],
    [/nofree/, 'a load after a call that does not free', 'i8 @(ptr nofree %p)', ...['', '; %b = load i8, ptr %p'].map((again) => `%a = load i8, ptr %p; call void @use(ptr %p)${again}; ret i8 0`)],
    ['proved', 'a load of what sret promises', ONE, ...['', '%a = load i8, ptr %p; '].map((first) => `${first}call void @use(ptr sret(i8) %p); ret i8 0`)],
    ['refuted', 'a trap made unreachable', BYTE, 'call void @llvm.trap(); unreachable', 'unreachable'],
    [/@strlen/, 'a function of the C library', 'i64 @()', '%r = call i64 @strlen(ptr @e); ret i64 %r', 'ret i64 0', '@e = constant i8 0'],
    [/@one/, 'a function with a body', 'i8 @()', '%r = call i8 @one(); ret i8 %r', 'ret i8 1', 'define i8 @one() {\n  ret i8 1\n}'],
    ['proved', 'a convergent call left in place', BYTE, 'call void @f(i8 0) convergent; ret i8 %x', 'call void @f(i8 0) convergent; %r = add i8 %x, 0; ret i8 %r'],
    [/convergent/, 'a convergent call split over two paths', 'void @(i1 noundef %c)', 'br i1 %c, label %a, label %b; a: br label %d; b: br label %d; d: call void @f(i8 0) convergent; ret void', 'br i1 %c, label %a, label %b; a: call void @f(i8 0) convergent; br label %d; b: call void @f(i8 0) convergent; br label %d; d: ret void'],
    [/convergent/, 'other threads sent to the same two calls', 'void @(i1 noundef %c, i1 noundef %d)', ...['%c', '%d'].map((test) => `br i1 ${test}, label %a, label %b; a: call void @llvm.nvvm.barrier0(); ret void; b: call void @llvm.nvvm.barrier0(); ret void`), 'declare void @llvm.nvvm.barrier0()'],
    [/barrier0/, 'a load moved over a barrier', ONE, `call void @llvm.nvvm.barrier0(); ${loading('%p')}`, '%r = load i8, ptr %p; call void @llvm.nvvm.barrier0(); ret i8 %r', 'declare void @llvm.nvvm.barrier0()'],
    [/inline assembly/, 'assembly', BYTE, 'call void asm sideeffect "nop", ""(); ret i8 0', 'ret i8 0'],
    [/attributes/, 'another way to pass an argument', BYTE, 'call void @f(i8 zeroext %x); ret i8 0', 'call void @f(i8 signext %x); ret i8 0'],
  ], CALLEES);
});
