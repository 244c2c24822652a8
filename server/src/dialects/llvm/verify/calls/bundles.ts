import { plural } from '../../../../text/wording';
import type { Call } from '../../model/function';
import { OLDEST_RELEASE, since } from '../../vocabulary/releases';
import { typeSpan, type Report } from '../report';

/** A bundle that LLVM knows, of which a call may have one. */
interface Bundle {
  /** The key of each operand's type, or `any`. Absent where the operands are free. */
  readonly operands?: readonly string[];
  /** Earlier releases take it like any other tag. */
  readonly knownFrom?: number;
}

const BUNDLES: ReadonlyMap<string, Bundle> = new Map([
  ['deopt', {}],
  ['gc-transition', {}],
  ['gc-live', {}],
  ['clang.arc.attachedcall', {}],
  ['funclet', { operands: ['token'] }],
  ['preallocated', { operands: ['token'] }],
  ['cfguardtarget', { operands: ['any'] }],
  ['ptrauth', { operands: ['i32', 'i64'], knownFrom: 15 }],
  ['kcfi', { operands: ['i32'], knownFrom: 16 }],
]);

export function checkBundles({ bundles, syntax }: Call, report: Report): void {
  const places = syntax.get('Bundles').children('Bundle');
  const seen = new Set<string>();
  bundles.forEach(({ tag, operands }, index) => {
    const metadata = operands.find(({ kind }) => kind === 'metadata');
    if (metadata) report.added(20, metadata, 'metadata in operand bundles');
    const known = BUNDLES.get(tag);
    if (!known) return;
    const [at, releases] = [places[index].first, since(known.knownFrom ?? OLDEST_RELEASE)];
    if (seen.has(tag)) report.rejectedBy(releases, at, 'invalid', `A call can have only one "${tag}" bundle`);
    seen.add(tag);
    if (known.operands && known.operands.length !== operands.length)
      return report.rejectedBy(
        releases,
        at,
        'invalid',
        `Expected ${plural(known.operands.length, 'operand')} for "${tag}", but found ${operands.length}`,
      );
    known.operands?.forEach((key, position) => {
      const operand = operands[position];
      if (key !== 'any' && key !== operand.type.key)
        report.rejectedBy(
          releases,
          typeSpan(operand),
          'type',
          `Expected '${key}' in "${tag}", but found ${report.show(operand.type)}`,
        );
    });
    if (tag === 'funclet' && operands[0].kind !== 'local')
      report.error(operands[0], 'invalid', `Expected a 'catchpad' or a 'cleanuppad' for "funclet"`);
  });
}
