/** What LLVM's reader silently upgrades (`AutoUpgrade.cpp`): old names of intrinsics, and old signatures. */
import { familyOf } from './table';

/**
 * By family, how the old names start. Like LLVM's own tests of a name, these take a few names that never existed:
 * that only costs a warning.
 */
const OLD_NAMES: Readonly<Record<string, string>> = {
  generic: String.raw`
    dbg\.addr flt\.rounds invariant\.group\.barrier stackprotectorcheck experimental\.stepvector vector\.splice(?!\.(left|right))
    experimental\.vector\.(extract(?!\.last)|insert|reverse|splice|(de)?interleave2|partial\.reduce\.add|reduce)\b
    thread\.pointer lifetime\.(start|end)`,
  aarch64: String.raw`
    rbit thread\.pointer neon\.(frintn|rbit|bfcvt|bfm(mla|lalb|lalt)\.)
    sve\.(bf(dot|mlalb|mlalt)\.lane$|fcvt(nt)?\.bf16f32$|ld[234]\b|tuple\.(get|set|create)|rev\.nxv)`,
  amdgcn: String.raw`alignbit atomic\.(inc|dec|cond\.sub|csub) (ds|global\.atomic|flat\.atomic)\.f(add|min|max) ldexp`,
  arm: String.raw`rbit thread\.pointer neon\.(vclz|vcnt|vq(add|sub)[su]|vrint[anmpxz]|bfm(mla|lalb|lalt))\. mve\.vrintn`,
  nvvm: String.raw`
    brev(32|64) (clz|popc|abs)\.(i|ll)$ (max|min)\.u?(s|i|ll)$ h2f abs\.bf16 fabs\. ex2\.approx\. tanh\.approx\.f32
    atomic\.load\.(add\.f(32|64)|(inc|dec)\.32) bitcast\.(f2i|i2f|ll2d|d2ll) rotate\.(b32|b64|right\.b64)$
    swap\.lo\.hi\.b64 ptr\.gen\.to\. ptr\.\w+\.to\.gen ldg\.global\.[ifp]\. bar\.sync
    barrier(0|0\.(popc|and|or)|\.n|\.sync|\.sync\.cnt)?$`,
  riscv: String.raw`sm4(ks|ed) sha256s(ig|um)[01] sm3p[01]`,
  wasm: String.raw`fm[as]\. laneselect\. dot\.i8x16\.i7x16\.`,
  x86: String.raw`
    addcarryx?\.u subborrow\.u vcvtph2ps\. seh\.recoverfp
    sse2?\.((add|sub|mul|div)\.s|sqrt\.|store[ul]\.|cvtsi(64)?2s)
    sse2\.(cvt(dq2p|ps2pd|ss2sd)|p(add|sub)u?s\.|pcmp(eq|gt)\.|pm(ax|in)|pmulu\.dq|pshuf|ps[lr]l\.dq)
    ssse3\.pabs\. sse41\.(blendp|movntdqa|pblendw|pm(ax|in)|pmov[sz]x|pmuldq) sse42\.crc32\.64\.8 sse4a\.movnt\.
    avx\.(blend\.p|cvt\.ps2\.pd|cvtdq2\.p|movnt\.|sqrt\.p|storeu\.|vbroadcast|v(extract(?!\.last)|insert|perm2)f128|vpermil\.)
    avx2\.(movntdqa|pabs\.|p(add|sub)u?s\.|pblend[dw]|[pv]broadcast|pcmp(eq|gt)\.|pm(ax|in)|pmov[sz]x|pmulu?\.dq)
    avx2\.(ps[lr]l\.dq|v(extract(?!\.last)|insert|perm2)i128) fma4?\.vfn?m(add|sub) xop\.vp(cmov|com|rot)
    avx512\.(movntdqa|pmulu?\.dq|[pv]?broadcast|cmp\.p|cvt[bwdq]2mask|cvtmask2|cvtusi2sd|k(and|not|or|unpck|xn?or))
    avx512\.(p(add|sub)s\.|pro[lr]|ps[lr]l\.dq|ptestn?m|storent\.|vpsh[lr]d\.)
    avx512\.mask[3z]?\.(vfn?m(add|sub)|pternlog\.|vpdp|vperm|vpmadd52|vpsh[lr]d)
    avx512\.mask\.((add|sub|mul|div|max|min|sqrt|fpclass)\.p|(andn?|x?or|u?cmp|shuf|unpck[hl]|valign|move)\.)
    avx512\.mask\.(broadcast|compress\.|conflict\.|v?cvt|dbpsadbw\.|expand\.|insert|vextract|(load|store)u?\.|lzcnt\.)
    avx512\.mask\.(mov(d|sh|sl)dup|vpshufbitqmb\.|p(abs|ack|add|alignr|and|avg|broadcast|cmp|erm|madd|max|min|mov|mul))
    avx512\.mask\.p(x?or|ro[lr]|shuf|s(ll|ra|rl)|sub|unpck)`,
};

/** Matches the names that start, after `llvm.` and the family, like one of the patterns in a list. */
const anyOf = (list: string, family: string = ''): RegExp =>
  new RegExp(`^llvm\\.(?:${family}\\.)?(?:${list.trim().split(/\s+/).join('|')})`);

const patterns = new Map<string, RegExp>();

/** Whether the newest release reads a name that it no longer lists, and rewrites its calls. */
export function isUpgradedName(name: string): boolean {
  const family = familyOf(name);
  if (!Object.hasOwn(OLD_NAMES, family)) return false;
  let pattern = patterns.get(family);
  if (!pattern) patterns.set(family, (pattern = anyOf(OLD_NAMES[family], family)));
  return pattern.test(name);
}

/** The intrinsics that `upgrade-nvvm-rotate` reports and rewrites. */
export const isNvvmRotate = (name: string): boolean =>
  /^llvm\.nvvm\.(rotate\.(b32|b64|right\.b64)|swap\.lo\.hi\.b64)$/.test(name);

const CHANGED_SIGNATURES = anyOf(String.raw`
  masked\.(load|store|gather|scatter) coro\.end (ptr|var)\.annotation x86\.(avx512bf16\.|avx\w+\.vpdp) riscv\.aes32
  nvvm\.(.*\.bf16|mapa\.|cp\.async\.bulk\.) aarch64\.sve\.addqv amdgcn\.s?wmmac?\.i32\.16x16x(64|128)\.iu8`);

/** Whether a signature that one release had is still read by the later ones. */
export const upgradesOldSignatures = (name: string): boolean => CHANGED_SIGNATURES.test(name);

const REBUILT_WHEN_RENAMED = anyOf(String.raw`bitreverse ctpop ct[lt]z convert\.from\.fp16 objectsize lifetime\.`);

/** Whether putting the name's suffixes right also builds each call anew, from the arguments that it needs. */
export const isRebuiltWhenRenamed = (name: string): boolean => REBUILT_WHEN_RENAMED.test(name);

/** Signatures from before release 14, which no table here holds: by the number of parameters, where that tells. */
const ANCIENT_SIGNATURES: readonly (readonly [name: RegExp, parameters?: number])[] = [
  [/^llvm\.ct[lt]z\./, 1],
  [/^llvm\.mem(cpy|move|set)\./, 5],
  [/^llvm\.objectsize\./, 2],
  [/^llvm\.objectsize\./, 3],
  [/^llvm\.(dbg\.value|(ptr|var)\.annotation)/, 4],
  [/^llvm\.x86\.rdtscp/, 1],
  [/^llvm\.x86\.xop\.vfrcz\.s/, 2],
  [/^llvm\.x86\.(sse41\.(ptest|insertps|dpp|mpsadbw)|avx\.dp\.ps|avx2\.mpsadbw|avx512\.mask\.cmp\.p|xop\.vpermil2)/],
  [/^llvm\.(arm|aarch64)\.neon\.(bfdot|addp|vst|vld)/],
  [/^llvm\.arm\.(mve\.vctp64|(mve|cde)\..*\.v2i64.*\.v4i1$)/],
];

export const hasAncientSignature = (name: string, parameterCount: number): boolean =>
  ANCIENT_SIGNATURES.some(([pattern, count]) => (count ?? parameterCount) === parameterCount && pattern.test(name));
