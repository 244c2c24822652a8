import { memoised } from '../../../collections/memoised';
import type { Type } from '../model/types';
import { moduleFact } from '../module/facts';
import type { Module, Scope } from '../module/module';
import { DataLayout, type Placement } from './data-layout';

export type ByteOrder = 'little' | 'big';

/** The loosest and the strictest of the layouts that a kind of machine has. What holds in both holds in all between. */
const ANY_MACHINE = [
  'p:16:8-i16:8-i32:8-i64:8-f16:8-f32:8-f64:8-f80:8-f128:8',
  'p:128:128:128:64-i64:64-i128:128-i256:256',
];
const MAINSTREAM_MACHINE = ['p:32:32-f64:32-f80:32-f128:32', 'i64:64-i128:128-i256:256'];
const isLoosest = (text: string): boolean => [ANY_MACHINE, MAINSTREAM_MACHINE].some(([first]) => text.endsWith(first));
/** `opt` takes LLVM's defaults, and `llc` and `lli` those of the 64-bit host. */
const UNNAMED_MACHINE = ['', 'i64:64-i128:128'];
/** Later releases align `i128` to 16 bytes on these, also in a module whose layout is older than that. */
const REALIGNS_I128 = /^(?:x86_64|amd64|i[3-6]86|sparc|mips64|powerpc64|ppc64|wasm)/;

const LITTLE_ENDIAN =
  /^(?:x86_64|amd64|i[3-6]86|aarch64|arm64|(?:riscv|wasm|loongarch)(?:32|64)|nvptx(?:64)?|amdgcn|spirv?(?:32|64)?|(?:powerpc|ppc)64le)$/;
const BIG_ENDIAN = /^(?:aarch64_be|(?:powerpc|ppc)(?:64)?|s390x|systemz|sparc(?:v9|64)?|mips(?:64)?)$/;

const runLineSetsLayout = moduleFact(({ units }) =>
  units.some(({ text }) => text.includes('RUN:') && /RUN:.*(?:-mtriple|-march|-data-layout|-target)/.test(text)),
);

/** Without a `target datalayout` line, LLVM's tools take the layout from the triple or their command line. */
function possibleLayouts(module: Module): string[] {
  const written = module.setting('datalayout');
  if (written) {
    const { architecture } = module.target;
    const mayRealign = !written.includes('i128:') && (!architecture || REALIGNS_I128.test(architecture));
    return mayRealign ? [written, `${written}-i128:128`] : [written];
  }
  const isSetElsewhere = module.section !== undefined || module.symbols.has('datalayout') || runLineSetsLayout(module);
  const named = !isSetElsewhere && module.target.architecture;
  if (!isSetElsewhere && !named && !module.symbols.has('triple')) return UNNAMED_MACHINE;
  const order = named && (LITTLE_ENDIAN.test(named) ? 'e' : BIG_ENDIAN.test(named) ? 'E' : undefined);
  return order
    ? MAINSTREAM_MACHINE.map((text) => `${order}-${text}`)
    : ['e', 'E'].flatMap((each) => ANY_MACHINE.map((text) => `${each}-${text}`));
}

/** Where a module puts things in memory, as far as every data layout that it may have agrees. */
export class Layout {
  private readonly possible: readonly DataLayout[];

  constructor(scope: Scope) {
    const texts = scope.watch((module) => possibleLayouts(module).join('\n')).split('\n');
    this.possible = texts.map((text) => new DataLayout(text, scope.structOf, isLoosest(text)));
  }

  get byteOrders(): ByteOrder[] {
    return [...new Set(this.possible.map(({ isBigEndian }): ByteOrder => (isBigEndian ? 'big' : 'little')))];
  }

  placementOf(type: Type): Pick<Placement, 'size' | 'offsets'> | undefined {
    const [first, ...others] = this.possible.map((layout) => layout.placementOf(type));
    const agrees = (other: Placement | undefined): boolean =>
      other?.size === first?.size && String(other?.offsets) === String(first?.offsets);
    return others.every(agrees) ? first : undefined;
  }

  /** One for each layout that the module may have. Nothing if any of them does not place the type. */
  placementsOf(type: Type): Placement[] | undefined {
    const placements = this.possible.map((layout) => layout.placementOf(type));
    return placements.every((placement) => placement !== undefined) ? placements : undefined;
  }

  alignmentOf(type: Type): bigint | undefined {
    return agreed(this.placementsOf(type)?.map(({ alignment }) => alignment));
  }

  /** How many bytes a load or a store of this type touches. */
  storeSizeOf(type: Type): bigint | undefined {
    return agreed(this.placementsOf(type)?.map(({ storeSize }) => storeSize));
  }

  /** The width in which addresses are worked out, or less. */
  indexBitsOf(addressSpace: number): number {
    return Math.min(...this.possible.map((layout) => layout.indexBitsOf(addressSpace)));
  }

  /** The narrowest width in which any address space works out addresses. */
  get leastIndexBits(): number {
    return Math.min(...this.possible.map((layout) => layout.leastIndexBits));
  }

  /** Whether a pointer in the default address space is an address of this width and nothing else. */
  isFlatPointer(bits: number): boolean {
    return this.possible.every((layout) => layout.isFlatPointer(bits));
  }
}

const agreed = (values: readonly bigint[] | undefined): bigint | undefined =>
  values?.every((value) => value === values[0]) ? values[0] : undefined;

export const layoutOf = memoised((scope: Scope): Layout => new Layout(scope));
