/** What a back end's processors have, and what each of its intrinsics needs. */
import { words } from '../../../text/word-lists';
import { findIntrinsic, familyOf, GENERIC } from '../intrinsics/table';
import { only } from '../vocabulary/releases';
import { Features } from './features';

/** The release whose code generator the tables were drawn from. */
export const TABLE_RELEASE = 22;

/** The tables treat these modes of x86 and AArch64 as features. */
export const LONG_MODE = '64bit-mode';
export const STREAMING_MODE = 'streaming';

/** Follows the name of a maths intrinsic in the row for a call that may be approximate. */
export const APPROXIMATE = ':afn';

export interface TableText {
  readonly family: string;
  /** Lines of a feature and those that it implies. */
  readonly features: string;
  /** Lines of `features|names`. A GPU has one processor to a line, with its aliases, and the oldest comes first. */
  readonly cpus: string;
  /**
   * Lines of `ways|names`. A way is `*` for anywhere, features as in `avx512bw+avx512vl`, processors as in
   * `gfx908..gfx950`, or processors and PTX versions as in `sm_70..sm_90:60-63`. A name may have its types.
   */
  readonly intrinsics: string;
  /** The same for the generic maths that does not compile everywhere. */
  readonly maths: string;
}

export interface Cpu {
  /** The first on its line. */
  readonly name: string;
  readonly features: readonly string[];
}

/** Such as `gfx11-generic`, which has what a whole family shares. */
export const isGeneric = ({ name }: Cpu): boolean => name.endsWith('-generic');

/** One way to have an intrinsic. All its parts must hold. */
export interface Way {
  readonly features: readonly string[];
  readonly cpus?: readonly Cpu[];
  /** As LLVM counts: 70 is PTX 7.0. */
  readonly ptx?: { readonly from: number; readonly to: number };
}

/** With no way, nothing compiles the call. */
export type Requirement = readonly Way[];

export const holdsAnywhere = (requirement: Requirement): boolean =>
  requirement.some(({ features, cpus }) => !features.length && !cpus);

const rowsOf = (text: string): string[][][] => (text ? text.split('\n').map((line) => line.split('|').map(words)) : []);

/** Each part is parsed on first use. */
export class Table {
  private parsedFeatures?: Features;
  private parsedCpus?: ReadonlyMap<string, Cpu>;
  private readonly requirements = new Map<string, ReadonlyMap<string, Requirement>>();

  constructor(
    readonly name: string,
    private readonly text: TableText,
  ) {}

  get family(): string {
    return this.text.family;
  }

  get features(): Features {
    return (this.parsedFeatures ??= new Features(
      new Map(rowsOf(this.text.features).map(([[name, ...implied]]) => [name, implied])),
    ));
  }

  get cpus(): ReadonlyMap<string, Cpu> {
    return (this.parsedCpus ??= new Map(
      rowsOf(this.text.cpus).flatMap(([features, names]) => {
        const cpu = { name: names[0], features };
        return names.map((name) => [name, cpu] as const);
      }),
    ));
  }

  /** Takes a name with its types. Gives nothing where the table does not know. */
  requirementOf(mangled: string, isApproximate: boolean = false): Requirement | undefined {
    const family = familyOf(mangled);
    if (family === GENERIC) {
      const maths = this.rows(this.text.maths, 'llvm.');
      return (isApproximate ? maths.get(mangled + APPROXIMATE) : undefined) ?? maths.get(mangled);
    }
    if (family !== this.family) return undefined;
    const rows = this.rows(this.text.intrinsics, `llvm.${family}.`);
    return rows.get(mangled) ?? rows.get(findIntrinsic(mangled, only(TABLE_RELEASE))?.name ?? '');
  }

  private rows(text: string, prefix: string): ReadonlyMap<string, Requirement> {
    let rows = this.requirements.get(prefix);
    if (rows) return rows;
    rows = new Map(
      rowsOf(text).flatMap(([ways, names]) => {
        const requirement = ways.map((way) => this.parseWay(way));
        return names.map((name) => [prefix + name, requirement] as const);
      }),
    );
    this.requirements.set(prefix, rows);
    return rows;
  }

  private parseWay(text: string): Way {
    const [, first, last, from, to = 'Infinity'] = /^(.+)\.\.([^:]+)(?::(\d+)(?:-(\d+))?)?$/.exec(text) ?? [];
    if (!first) return { features: text === '*' ? [] : text.split('+') };
    const all = [...new Set(this.cpus.values())];
    const cpus = all.slice(all.indexOf(this.cpus.get(first)!), all.indexOf(this.cpus.get(last)!) + 1);
    return { features: [], cpus, ptx: from ? { from: Number(from), to: Number(to) } : undefined };
  }
}
