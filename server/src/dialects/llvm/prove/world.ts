import { groupBy } from '../../../collections/groups';
import { variable } from '../../../smt/build';
import type { Term } from '../../../smt/term';
import type { Side } from '../../proof';
import { ownerOf } from '../intrinsics/families';
import type { Instruction } from '../model/code';
import type { LlvmFunction, Module, Scope } from '../module/module';
import { Kind } from '../syntax/grammar';
import { canonicalName } from '../syntax/names';
import { allowsAny, attributesOfCall, calleeOf, has } from './attributes';
import { Contract } from './contract';
import { tokensIn } from './fingerprint';
import { Unmodelled } from './lanes';
import { NULL_BLOCK } from './pointers';
import { Shapes } from './shapes';

export type BothSides<T> = Readonly<Record<Side, T>>;

/** They count as calls with effects, whatever their declarations say. */
export const EFFECTFUL_INTRINSIC = /^@llvm\.(?:trap|ubsantrap|sideeffect)$/;

export const isOfBackEnd = (callee: string): boolean => callee.startsWith('@llvm.') && !!ownerOf(callee.split('.')[1]);

export const SIDES: readonly Side[] = ['source', 'target'];

export const onBothSides = <T>(make: (side: Side) => T): BothSides<T> => ({
  source: make('source'),
  target: make('target'),
});

/** What the two functions of a pair share: the machine, the globals, and the code that they call. */
export class World {
  readonly contracts: BothSides<Contract>;
  readonly shapes: BothSides<Shapes>;
  /** The block of each global that either function can name. */
  readonly globals = new Map<string, number>();
  /** The functions that write no memory wherever they are called. Equal calls of one give equal results. */
  readonly pureCallees = new Set<string>();
  /** Those of them that may read memory. */
  readonly readers = new Set<string>();
  /** Holds if a callee hands back a pointer that is based on a parameter. Absent where that makes no difference. */
  readonly lendsTags: Term | undefined;
  readonly isNullValid: boolean;
  /** Some call may depend on which other threads make it at the same time. */
  readonly hasConvergentCalls: boolean;

  constructor(readonly functions: BothSides<LlvmFunction>) {
    this.contracts = onBothSides((side) => new Contract(functions[side]));
    const layout = sharedLayout(functions.source.scope.module, functions.target.scope.module);
    this.shapes = onBothSides((side) => new Shapes(functions[side].scope, layout));
    const contracts = Object.values(this.contracts);
    this.lendsTags = contracts.some((each) => each.tellsParametersApart) ? variable('lends tags', 0) : undefined;
    this.isNullValid = contracts.some(({ attributes }) => has(attributes, 'null_pointer_is_valid'));
    for (const fn of Object.values(functions)) this.numberGlobalsOf(fn);
    this.findPureCallees();
    this.hasConvergentCalls = Object.values(functions).some(({ instructions, scope }) =>
      instructions.some((each) => each.call && this.mayBeConvergent(each, scope)),
    );
  }

  /** LLVM knows that of a back end's intrinsic, whatever the file declares. */
  mayBeConvergent(call: Instruction, scope: Scope): boolean {
    const { callee = '' } = call;
    return has(attributesOfCall(call, scope), 'convergent') || (isOfBackEnd(callee) && !this.pureCallees.has(callee));
  }

  private numberGlobalsOf({ scope, header }: LlvmFunction): void {
    const mentions = [...scope.unit.outline.mentions];
    const names = new Set(mentions.filter(([name, count]) => name !== header!.name || count > 1).map(([name]) => name));
    for (const name of names) {
      if (name.startsWith('@llvm.')) continue;
      if (!this.globals.has(name)) this.globals.set(name, NULL_BLOCK + 1 + this.globals.size);
      const global = scope.global(name);
      if (global?.kind !== 'variable' || !global.isConstant) continue;
      const { tokens } = global.syntax;
      for (const token of tokensIn(global.syntax))
        if (tokens.kinds[token] === Kind.globalName) names.add(canonicalName(tokens.textOf(token)));
    }
  }

  private findPureCallees(): void {
    const calls = Object.values(this.functions).flatMap(({ instructions, scope }) =>
      instructions
        .filter((each) => calleeOf(each, scope) && !EFFECTFUL_INTRINSIC.test(each.callee!))
        .map((each) => ({ callee: each.callee!, attributes: attributesOfCall(each, scope) })),
    );
    for (const [callee, sites] of groupBy(calls, (call) => call.callee)) {
      if (sites.some(({ attributes }) => allowsAny(attributes, 'write') || has(attributes, 'convergent'))) continue;
      this.pureCallees.add(callee);
      if (sites.some(({ attributes }) => allowsAny(attributes, 'read'))) this.readers.add(callee);
    }
  }
}

/** With neither a layout nor a triple, LLVM's defaults hold. `opt` writes out the layout that a triple implies. */
function sharedLayout(...modules: Module[]): string | Unmodelled {
  const layouts = new Set(modules.flatMap((module) => module.setting('datalayout') ?? []));
  if (layouts.size > 1) return new Unmodelled('a change of the data layout');
  if (!layouts.size && modules.some((module) => module.setting('triple') || module.section))
    return new Unmodelled('the layout of memory without a `target datalayout` line');
  return [...layouts][0] ?? '';
}

export const changesLayout = ({ source, target }: BothSides<LlvmFunction>): boolean =>
  source.scope.module.setting('datalayout') !== target.scope.module.setting('datalayout');
