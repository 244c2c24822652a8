/** AMDGPU, where instructions come and go between processors, so that each is asked in turn. */
import { groupBy } from '../../../server/src/collections/groups';
import { anyOf } from '../../../server/src/text/patterns';
import { compilesAny, type BackEnd } from './back-end';
import { product, words, type TypeSamples } from './calls';
import { compiles, firstWhere, type Machine } from './compiler';
import { hardwareOf } from './features';

const TRIPLE = 'amdgcn-amd-amdhsa';
const IGNORED = new RegExp(
  anyOf(
    /bug|hazard|xnack|sramecc|ldsbankcount|wavefrontsize|cumode|tgsplit|rate-64|^fast-/,
    /addressable(local|-vgprs)|allocate|user-sgpr|export-priority|requires-cov|back-off|dumpcode|^enable-|unaligned/,
    /promote-alloca|load-store-opt|max-(private|hard)|precise-memory|trap-handler|flat-for-global/,
    /scheduler|auto-waitcnt|unsafe-ds|relaxed-buffer|point-sample/,
  ),
  'i',
);

/** Oldest first. What compiles on two neighbours here is taken to compile between them, which at worst loses a warning. */
const LANDMARKS = words('gfx600 gfx803 gfx90a gfx90c gfx942 gfx950 gfx1010 gfx1030 gfx1100 gfx1201 gfx1250');

const TYPES: Readonly<Record<string, string[]>> = {
  anyint: words('i32 i64'),
  anyfloat: words('f32 f64 f16'),
  anyvector: words('v2f16 v8i32'),
  anyptr: words('p1 p3 p0'),
  any: words('i32 v4i32'),
};

function imageTypes(name: string, slots: readonly string[]): string[] {
  const descriptors = /\.(sample|gather4|getlod)/.test(name) ? ['v8i32', 'v4i32'] : ['v8i32'];
  const data = name.includes('.atomic.') ? 'i32' : 'v4f32';
  const scalars: Record<string, string> = {
    any: data,
    anyint: 'i32',
    anyfloat: name.includes('.pk.') ? 'v2f16' : 'f32',
  };
  return [...slots.slice(0, -descriptors.length).map((slot) => scalars[slot]), ...descriptors];
}

/** A name such as `wmma.f32.16x16x16.bf16` gives the elements. The lanes depend on the processor and the wave's size. */
function matrixTypes(name: string, slots: readonly string[]): string[][] {
  const [, , , result, , operand] = name.split('.');
  const elementOf = (slot: string, part: string): string =>
    slot === 'anyfloat' ? part : part === 'bf16' ? 'i16' : 'i32';
  const vectors = (lanes: number[], element: string): string[] =>
    lanes.map((count) => (count > 1 ? `v${count}${element}` : element));
  if (slots.length !== 2 || !/^(b?f16|[fi]32)$/.test(result)) return [];
  return product([
    vectors([4, 8, 16], elementOf(slots[0], result)),
    vectors([1, 2, 4, 8, 16], elementOf(slots[1], operand)),
  ]);
}

function typesFor(name: string, slots: readonly string[]): TypeSamples {
  if (name.includes('.bvh.')) return { choices: [['i32', 'v3f32']], standForAll: true };
  if (name.includes('.image.')) return { choices: [imageTypes(name, slots)], standForAll: true };
  if (name.includes('wmma')) return { choices: matrixTypes(name, slots), standForAll: false };
  // A transposing load has other types on each processor.
  if (/\.tr\d*\./.test(name))
    return { choices: product([words('i32 v2i32 v3i32 v4i16 v8i16 v4f16 v8f16 v4bf16 v8bf16')]), standForAll: false };
  const samples = (slot: string): string[] =>
    name.includes('.atomic.fadd')
      ? words('f32 f64 v2f16 v2bf16')
      : /\.b64$/.test(name) && slot === 'any'
        ? ['v2i32']
        : TYPES[slot];
  return {
    choices: slots.length > 3 ? [] : product(slots.map(samples)),
    standForAll: slots.filter((slot) => slot !== 'anyptr').length <= 1,
  };
}

/** A generic processor stands just before its family. */
function ageOf(cpu: string): number {
  const [, major, minor = '0'] = /^gfx(\d+)(?:-(\d))?-generic/.exec(cpu) ?? [];
  return major ? parseInt(`${major}${minor}0`, 16) - 0.5 : parseInt(cpu.slice('gfx'.length), 16);
}

/** The first generation cannot store through a flat pointer. */
const fittedTo = (cpu: string, module: string): string =>
  ageOf(cpu) < ageOf('gfx700') ? module.replaceAll('ptr %out', 'ptr addrspace(1) %out') : module;

export function amdgpu(): BackEnd {
  const hardware = hardwareOf(TRIPLE, IGNORED);
  const cpus = [...hardware.cpus.keys()].filter((cpu) => cpu.startsWith('gfx')).sort((a, b) => ageOf(a) - ageOf(b));
  const featuresOf = (cpu: string): string => [...hardware.cpus.get(cpu)!].join(' ');
  const alike = groupBy([...LANDMARKS, ...hardware.cpus.keys()], featuresOf);
  const machinesOf = (cpu: string, module: string): Machine[] => {
    const machine = { triple: TRIPLE, cpu: alike.get(featuresOf(cpu))![0], features: '' };
    // From gfx1250 on, a function for 64 lanes is dropped unread, and so would seem to compile.
    const hasTwoWaveSizes = ageOf(cpu) > ageOf('gfx1000') && ageOf(cpu) < ageOf('gfx1250');
    const mayDependOnSize = /amdgcn\.(?!image)[\w.]+\.v?\d*b?[if]\d+\(/.test(module);
    return hasTwoWaveSizes && mayDependOnSize ? [machine, { ...machine, features: '+wavefrontsize64' }] : [machine];
  };

  async function requirementOf(modules: readonly string[]): Promise<string> {
    const test = async (cpu: string): Promise<boolean> => {
      const fitting = modules.map((module) => fittedTo(cpu, module));
      return (await firstWhere(machinesOf(cpu, modules[0]), (machine) => compilesAny(machine, fitting))) !== undefined;
    };
    const runs: string[][] = [[]];
    for (const cpu of cpus) {
      const before = LANDMARKS.findLast((each) => ageOf(each) <= ageOf(cpu))!;
      const after = LANDMARKS.find((each) => ageOf(each) >= ageOf(cpu)) ?? before;
      if (((await test(before)) && (await test(after))) || (await test(cpu))) runs.at(-1)!.push(cpu);
      else runs.push([]);
    }
    if (runs.length === 1) return '*';
    return runs
      .filter((run) => run.length)
      .map((run) => `${run[0]}..${run.at(-1)}`)
      .join(' ');
  }

  const aliasesOf = (cpu: string): string[] =>
    alike.get(featuresOf(cpu))!.find((each) => each.startsWith('gfx')) === cpu
      ? alike.get(featuresOf(cpu))!.filter((each) => !/^(gfx|generic)/.test(each))
      : [];
  return {
    family: 'amdgcn',
    features: hardware.text.features,
    cpus: cpus
      .map(
        (cpu) =>
          `${hardware.features.generatorsOf([...hardware.cpus.get(cpu)!]).join(' ')}|${[cpu, ...aliasesOf(cpu)].join(' ')}`,
      )
      .join('\n'),
    lacksMathsLibrary: true,
    // Their operands must be uniform, or differ between processors.
    leftOut: /^llvm\.amdgcn\.(if|else|loop|end\.cf|ds\.ordered|wave\.reduce)\b/,
    typesFor,
    witnessOf: (module) => {
      const candidates = module.includes('.wmma.') ? LANDMARKS.slice(-3) : LANDMARKS;
      return firstWhere(
        candidates.toReversed().flatMap((cpu) => machinesOf(cpu, module)),
        (machine) => compiles(machine, fittedTo(machine.cpu, module)),
      );
    },
    requirementOf,
  };
}
