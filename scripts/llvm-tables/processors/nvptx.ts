/** NVPTX, where each SM takes a call in one stretch of PTX versions. */
import { compilesAny, type BackEnd } from './back-end';
import { product, words } from './calls';
import { compiles, firstWhere, listed, type Machine } from './compiler';

const TRIPLE = 'nvptx64-nvidia-cuda';
const TYPES: Readonly<Record<string, string[]>> = {
  anyint: words('i32 i64'),
  anyfloat: words('f32 f64 f16 v2f16 bf16'),
  anyptr: words('p0 p3'),
};

const machineOf = (cpu: string, ptx: number): Machine => ({ triple: TRIPLE, cpu, features: `+ptx${ptx}` });
const numberOf = (name: string): number => Number(/\d+/.exec(name)![0]);
/** What `sm_90a` or `sm_100f` adds, later processors need not have. */
const isSpecial = (cpu: string): boolean => /[af]$/.test(cpu);

/** The first of the items that passes, where all later ones do and the last is known to. */
async function threshold<T>(items: readonly T[], test: (item: T) => Promise<boolean>): Promise<T> {
  if (items.length === 1 || (await test(items[0]))) return items[0];
  let [failing, passing] = [0, items.length - 1];
  while (passing - failing > 1) {
    const middle = (failing + passing) >> 1;
    if (await test(items[middle])) passing = middle;
    else failing = middle;
  }
  return items[passing];
}

export async function nvptx(): Promise<BackEnd> {
  const cpus = [...listed(TRIPLE, 'cpu').keys()].sort((a, b) => numberOf(a) - numberOf(b));
  const plain = cpus.filter((cpu) => !isSpecial(cpu));
  const versions = [...listed(TRIPLE, 'feature').keys()]
    .filter((name) => name.startsWith('ptx'))
    .map(numberOf)
    .sort((a, b) => a - b);
  const newest = versions.at(-1)!;
  const oldestPtx = new Map<string, number>();
  for (const cpu of cpus)
    oldestPtx.set(
      cpu,
      await threshold(versions, (ptx) => compiles(machineOf(cpu, ptx), 'define void @f() { ret void }')),
    );
  const versionsOf = (cpu: string): number[] => versions.filter((ptx) => ptx >= oldestPtx.get(cpu)!);

  /** The PTX versions in which each processor compiles one of the modules. */
  async function versionsTaking(modules: readonly string[]): Promise<Map<string, number[]>> {
    const test = (cpu: string, ptx: number): Promise<boolean> => compilesAny(machineOf(cpu, ptx), modules);
    const isLasting = await test(plain.at(-1)!, newest);
    const wasRemoved = !isLasting && (await test('sm_60', newest));
    const first = isLasting ? await threshold(plain, (cpu) => test(cpu, newest)) : undefined;
    let least = first ? await threshold(versionsOf(first), (ptx) => test(first, ptx)) : newest;
    const found = new Map<string, number[]>();
    for (const cpu of cpus) {
      const taking: number[] = [];
      if (first && numberOf(cpu) >= numberOf(first)) {
        const older = versionsOf(cpu).filter((ptx) => ptx < least);
        const takesOlder = older.length > 0 && (await test(cpu, older.at(-1)!));
        const own = takesOlder ? await threshold(older, (ptx) => test(cpu, ptx)) : least;
        if (!isSpecial(cpu)) least = own;
        taking.push(...versionsOf(cpu).filter((ptx) => ptx >= own));
      } else if (isSpecial(cpu) || wasRemoved) {
        // sm_101 was renamed in the newest PTX, so the one before is asked too.
        const candidates = versionsOf(cpu);
        if (wasRemoved || (await firstWhere(candidates.slice(-2), (ptx) => test(cpu, ptx))))
          for (const ptx of candidates) if (await test(cpu, ptx)) taking.push(ptx);
      }
      found.set(cpu, taking);
    }
    return found;
  }

  async function requirementOf(modules: readonly string[]): Promise<string> {
    const runs: { first: string; last: string; from: number; to: number }[] = [];
    let open: (typeof runs)[number] | undefined;
    for (const [cpu, taking] of await versionsTaking(modules)) {
      const [from, to] = [taking[0], taking.at(-1)!];
      if (!taking.length) open = undefined;
      else if (open?.to === to && Math.max(open.from, oldestPtx.get(cpu)!) === from) open.last = cpu;
      else runs.push((open = { first: cpu, last: cpu, from, to }));
    }
    const text = runs
      .map(({ first, last, from, to }) => `${first}..${last}:${from}${to < newest ? `-${to}` : ''}`)
      .join(' ');
    return text === `${cpus[0]}..${cpus.at(-1)}:${versions[0]}` ? '*' : text;
  }

  const witnesses = [plain.at(-1)!, ...words('sm_100a sm_120a sm_103a sm_90a sm_60')].map((cpu) =>
    machineOf(cpu, newest),
  );
  return {
    family: 'nvvm',
    features: versions.map((ptx) => `ptx${ptx}`).join('\n'),
    cpus: cpus.map((cpu) => `ptx${oldestPtx.get(cpu)}|${cpu}`).join('\n'),
    lacksMathsLibrary: true,
    typesFor: (_, slots) => ({ choices: product(slots.map((slot) => TYPES[slot])), standForAll: true }),
    witnessOf: (module) => firstWhere(witnesses, (machine) => compiles(machine, module)),
    requirementOf,
  };
}
