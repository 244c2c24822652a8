/** x86 and AArch64, where features decide. */
import { LONG_MODE, STREAMING_MODE, TABLE_RELEASE } from '../../../server/src/dialects/llvm/targets/table';
import { anyOf } from '../../../server/src/text/patterns';
import { readHeader } from '../installs';
import { compilesAny, type BackEnd } from './back-end';
import { product, words, type TypeSamples } from './calls';
import { compiles, type Machine } from './compiler';
import { FeatureSearch, type FeatureSet } from './feature-search';
import { hardwareOf, type Hardware } from './features';

function machineWith(triple: string, { features }: Hardware, set: FeatureSet): Machine {
  const names = features.names.filter((name) => name !== LONG_MODE && name !== STREAMING_MODE);
  return { triple, cpu: 'generic', features: names.map((name) => (set.includes(name) ? '+' : '-') + name).join() };
}

const spelt = (sets: readonly string[][]): string =>
  sets
    .map((set) => set.join('+') || '*')
    .sort()
    .join(' ');

const X86_TYPES: Readonly<Record<string, string[]>> = {
  anyint: words('i32 i64'),
  anyvector: words('v16i32 v8i32 v4i32 v16f32 v8i64 v64i8 v16i8 v32i16'),
};

export function x86(): BackEnd {
  const ignored =
    /^(16bit|32bit|64bit$|x32|soft-float|retpoline|lvi-|seses|harden-|prefer-|tagged-|inline-asm|sse-unaligned|evex512)/;
  const hardware = hardwareOf('x86_64', ignored);
  const search = new FeatureSearch(hardware.features);
  const machineOf = (set: FeatureSet): Machine =>
    machineWith(`${set.includes(LONG_MODE) ? 'x86_64' : 'i686'}-linux-gnu`, hardware, set);
  const best = machineOf(hardware.features.names);
  return {
    family: 'x86',
    ...hardware.text,
    lacksMathsLibrary: false,
    typesFor: (_, slots) => ({ choices: product(slots.map((slot) => X86_TYPES[slot] ?? [])), standForAll: true }),
    witnessOf: async (module) => ((await compiles(best, module)) ? best : undefined),
    requirementOf: async (modules) => spelt(await search.smallestSets((set) => compilesAny(machineOf(set), modules))),
  };
}

const NEON = words('v16i8 v8i16 v4i32 v2i64 v4f32 v2f64 v8f16 v8bf16');
const SHORT_NEON = words('v8i8 v2i32 v2f32 v4f16 v4bf16');
const SVE = words('nxv16i8 nxv8i16 nxv4i32 nxv2i64 nxv4f32 nxv2f64 nxv8f16 nxv8bf16');
const PREDICATES = words('nxv16i1 nxv4i1');

function aarch64Types(name: string, slots: readonly string[]): TypeSamples {
  const isScalable = /^llvm\.aarch64\.s[vm]e\./.test(name);
  const takesPredicates =
    /\.sve\.(while|p[a-z]|brk|cntp|convert|rev|trn|uzp|zip|(fir|la)stp|[su]q(in|de)cp|(n?and|bic|eor|n?or[rn]?)\.z)/.test(
      name,
    );
  const vectors = isScalable ? [...SVE, ...(takesPredicates ? PREDICATES : [])] : NEON;
  const samples: Record<string, string[]> = {
    anyptr: ['p0'],
    anyvector: vectors,
    any: vectors,
    anyint: isScalable ? ['i32', 'i64'] : words('i32 i64 v8i8 v16i8 v4i32 v8i16'),
    anyfloat: words('f32 f64 f16 v4f32 v8f16'),
  };
  const choices = product(slots.map((slot) => samples[slot]));
  if (!isScalable && slots.every((slot) => slot === 'anyvector')) choices.push(...product(slots.map(() => SHORT_NEON)));
  return { choices, standForAll: slots.filter((slot) => slot !== 'anyptr').length <= 1 };
}

/** Such as `apple-m1`, which the back end does not list. */
function aarch64Aliases(): [string, string][] {
  const [list] = /CpuAliases[^;]*/.exec(readHeader(TABLE_RELEASE, 'TargetParser/AArch64TargetParserDef.inc'))!;
  return [...list.matchAll(/"(.+)", "(.+)"/g)].map(([, alias, cpu]) => [alias, cpu]);
}

export function aarch64(): BackEnd {
  const ignored = new RegExp(
    anyOf(
      /^(all$|call-saved|reserve-|harden-|tpidr|execute-only|strict-align|tagged-|outline-|fix-|force-|no-|use-)/,
      /^(disable-|slow-|zc[mz]-|fuse-|fmv|balance-|(ld|st)p-aligned|aggressive-|max-inter|avoid-|addr-|alu-|ascend-)/,
    ),
  );
  const hardware = hardwareOf('aarch64', ignored, { modes: { [STREAMING_MODE]: ['sme'] }, aliases: aarch64Aliases() });
  const search = new FeatureSearch(hardware.features);
  const machineOf = (set: FeatureSet): Machine => machineWith('aarch64-linux-gnu', hardware, set);
  // The mode counts as a feature, so what compiles outside it is taken to compile in it too.
  const test = (set: FeatureSet, modules: readonly string[]): Promise<boolean> => {
    const streaming = set.includes(STREAMING_MODE) ? modules.filter((module) => /aarch64\.s[vm]e\./.test(module)) : [];
    return compilesAny(machineOf(set), [
      ...modules,
      ...streaming.map((module) => module.replace(') { ', ') "aarch64_pstate_sm_enabled" { ')),
    ]);
  };
  const { names } = hardware.features;
  return {
    family: 'aarch64',
    ...hardware.text,
    lacksMathsLibrary: false,
    typesFor: aarch64Types,
    witnessOf: async (module) => ((await test(names, [module])) ? machineOf(names) : undefined),
    requirementOf: async (modules) => spelt(await search.smallestSets((set) => test(set, modules))),
  };
}
