/** Finds out where each intrinsic of a back end compiles. What differs between back ends is behind `BackEnd`. */
import { GENERIC, intrinsicsOf, type Intrinsic } from '../../../server/src/dialects/llvm/intrinsics/table';
import { APPROXIMATE, TABLE_RELEASE } from '../../../server/src/dialects/llvm/targets/table';
import { includes } from '../../../server/src/dialects/llvm/vocabulary/releases';
import { callsOf, moduleOf, slotsOf, spellingsOf, words, type Call, type TypeSamples } from './calls';
import { compiles, firstWhere, type Machine } from './compiler';

export interface BackEnd {
  readonly family: string;
  /** Lines of `name implied…`, and of `implied…|names`. */
  readonly features: string;
  readonly cpus: string;
  readonly lacksMathsLibrary: boolean;
  /** Intrinsics that a lone call misjudges. They get no row. */
  readonly leftOut?: RegExp;
  typesFor(name: string, slots: readonly string[]): TypeSamples;
  /** A processor that compiles the module, if a quick search finds one. */
  witnessOf(module: string): Promise<Machine | undefined>;
  /** Where at least one of the modules compiles, in the notation of `targets/table.ts`. */
  requirementOf(modules: readonly string[]): Promise<string>;
}

export type Row = readonly [requirement: string, name: string];

export const compilesAny = async (machine: Machine, modules: readonly string[]): Promise<boolean> =>
  (await firstWhere(modules, (module) => compiles(machine, module))) !== undefined;

/** A call that no processor compiles may just be written wrongly, so it says nothing. */
async function soundModulesOf(call: Call, backEnd: BackEnd): Promise<string[]> {
  for (const tier of spellingsOf(call))
    for (const [at, module] of tier.entries()) {
      const witness = await backEnd.witnessOf(module);
      if (!witness) continue;
      const sound = [module];
      for (const other of tier.slice(at + 1)) if (await compiles(witness, other)) sound.push(other);
      return sound;
    }
  return [];
}

/** One row for the intrinsic if its samples stand for all, and one for each instance that needs something else. */
async function rowsOf(intrinsic: Intrinsic, backEnd: BackEnd): Promise<Row[]> {
  const slots = slotsOf(intrinsic);
  const { choices, standForAll } = slots.length
    ? backEnd.typesFor(intrinsic.name, slots)
    : { choices: [[]], standForAll: true };
  const rows: Row[] = [];
  const modules: string[] = [];
  for (const call of callsOf(intrinsic, choices)) {
    const sound = await soundModulesOf(call, backEnd);
    if (sound.length) rows.push([await backEnd.requirementOf(sound), call.name]);
    modules.push(...sound);
  }
  if (!standForAll || !rows.length) return rows;
  const least = rows.every(([requirement]) => requirement === rows[0][0])
    ? rows[0][0]
    : await backEnd.requirementOf(modules);
  return [[least, intrinsic.name], ...rows.filter(([requirement]) => requirement !== least)];
}

/** What other back ends leave to libm. */
const MATHS = words(
  'acos asin atan atan2 ceil cos cosh exp exp10 exp2 floor log log10 log2 nearbyint pow rint round roundeven ' +
    'sin sincos sinh sqrt tan tanh trunc',
);
const FLOATS = words('f16 bf16 f32 f64 v2f16 v2f32 v3f32 v4f32 v2f64');

/** These calls are surely well written, so here a row may say that nothing compiles one. */
async function mathsRows(backEnd: BackEnd): Promise<Row[]> {
  const rows: Row[] = [];
  for (const name of MATHS)
    for (const call of callsOf(
      intrinsicsOf(GENERIC).get(`llvm.${name}`)!,
      FLOATS.map((type) => [type]),
    )) {
      const exact = await backEnd.requirementOf([moduleOf(call)]);
      if (exact === '*') continue;
      const approximate = await backEnd.requirementOf([moduleOf(call), moduleOf(call, { flags: 'fast' })]);
      rows.push([exact, call.name]);
      if (approximate !== exact) rows.push([approximate, call.name + APPROXIMATE]);
    }
  return rows;
}

export async function rowsFor(backEnd: BackEnd): Promise<{ intrinsics: Row[]; maths: Row[] }> {
  const intrinsics: Row[] = [];
  const all = [...intrinsicsOf(backEnd.family).values()].filter(
    ({ name, releases }) => includes(releases, TABLE_RELEASE) && !backEnd.leftOut?.test(name),
  );
  for (const [at, intrinsic] of all.entries()) {
    console.log(`${at + 1} of ${all.length}: ${intrinsic.name}`);
    intrinsics.push(...(await rowsOf(intrinsic, backEnd)));
  }
  return { intrinsics, maths: backEnd.lacksMathsLibrary ? await mathsRows(backEnd) : [] };
}
