import { abridged } from '../../../../text/wording';
import type { Metadata } from '../../model/code';
import type { Scope } from '../../module/module';
import { until } from '../../vocabulary/releases';
import { faultAt, type Complaint } from '../faults';
import type { Report } from '../report';
import { integerIn, isNode, mayBeInteger } from './operands';

type Flag = readonly Metadata[];

const [REQUIRE, APPEND, APPEND_UNIQUE, MAX, MIN] = [3n, 5n, 6n, 7n, 8n];
const INTEGER_FLAGS = new Set(['wchar_size', 'SemanticInterposition']);

function complaintAbout(operands: readonly Metadata[], keys: Set<string>): Complaint {
  const [first, key, value] = operands;
  if (operands.length !== 3 || !mayBeInteger(first) || key.kind !== 'string')
    return 'A module flag holds a behaviour, a name and a value, as in !{i32 1, !"wchar_size", i32 4}';
  const behaviour = integerIn(first)?.value ?? 0n;
  const name = `"${abridged(key.text)}"`;
  if (behaviour < 1n || behaviour > MIN) return `The behaviour of ${name} must lie between 1 and ${MIN}`;
  if (behaviour !== REQUIRE) {
    if (keys.has(key.text)) return `The module flag ${name} is given twice`;
    keys.add(key.text);
  }
  if ((behaviour >= MAX || INTEGER_FLAGS.has(key.text)) && !mayBeInteger(value))
    return `The value of ${name} must be an integer`;
  if ([REQUIRE, APPEND, APPEND_UNIQUE].includes(behaviour) && !isNode(value))
    return `The value of ${name} must be a node`;
  return (
    behaviour === MIN && { message: `The behaviour of ${name} must lie between 1 and ${MAX}`, rejectedBy: until(14) }
  );
}

/** False where that cannot be told. */
function differ(a: Metadata, b: Metadata): boolean {
  if (a.kind === 'string' && b.kind === 'string') return a.text !== b.text;
  const [x, y] = [integerIn(a), integerIn(b)];
  return (
    x !== undefined &&
    y !== undefined &&
    (x.type.key !== y.type.key || (x.value !== y.value && x.value >= 0n && y.value >= 0n))
  );
}

/** `flags` is absent unless all of the module's are known. */
function requirementComplaint(value: Metadata, flags: readonly Flag[] | undefined, scope: Scope): Complaint {
  const pair = scope.resolve(value);
  if (pair?.kind !== 'tuple') return false;
  const [key, wanted] = pair.elements;
  if (pair.elements.length !== 2 || key.kind !== 'string')
    return 'A requirement holds the name of a flag and its value';
  // LLVM adds and rewrites some of the flags that it knows.
  if (!flags || /^(Objective-C|Swift|amd)/.test(key.text)) return false;
  const found = flags.find(
    ([behaviour, name]) => name?.kind === 'string' && name.text === key.text && integerIn(behaviour)?.value !== REQUIRE,
  );
  const name = `"${abridged(key.text)}"`;
  if (!found) return `This requires the module flag ${name}, which is missing`;
  return found.length === 3 && differ(found[2], wanted) && `This requires another value of the module flag ${name}`;
}

function callGraphComplaint(value: Metadata, scope: Scope): Complaint {
  const list = scope.resolve(value);
  const isEdge = (edge: Metadata | undefined): boolean =>
    !edge ||
    (edge.kind === 'tuple' &&
      edge.elements.length === 3 &&
      mayBeInteger(edge.elements[2]) &&
      edge.elements
        .slice(0, 2)
        .every((end) => end.kind === 'words' || (end.kind === 'value' && end.value.type.kind === 'pointer')));
  return (
    list?.kind === 'tuple' &&
    !list.elements.every((edge) => isEdge(scope.resolve(edge))) &&
    'Each edge of "CG Profile" holds two functions and a count'
  );
}

/** For a flag that is well formed. */
function valueComplaint([first, key, value]: Flag, flags: readonly Flag[] | undefined, scope: Scope): Complaint {
  if (integerIn(first)?.value === REQUIRE) return requirementComplaint(value, flags, scope);
  if (key.kind !== 'string') return false;
  if (key.text === 'CG Profile') return callGraphComplaint(value, scope);
  if (key.text === 'Linker Options' && !scope.isDefined('!llvm.linker.options'))
    return '"Linker Options" has been replaced by !llvm.linker.options';
  return (
    integerIn(first)?.value === MIN &&
    (integerIn(value)?.value ?? 0n) < 0n &&
    'A flag that takes the minimum cannot be negative'
  );
}

export function checkModuleFlags(entries: readonly Metadata[], report: Report): void {
  const { scope } = report;
  const nodes = entries.map((entry) => scope.resolve(entry));
  const flags = nodes.flatMap((node) => (node?.kind === 'tuple' ? [node.elements] : []));
  const isWhole =
    flags.length === nodes.length && !scope.watch((module) => module.symbols.isRepeated('!llvm.module.flags'));
  const keys = new Set<string>();
  entries.forEach((entry, index) => {
    const flag = nodes[index];
    if (entry.kind !== 'reference' || flag?.kind !== 'tuple') return;
    report.nextStatement();
    const related = scope.relatedTo(entry.id, 'The flag');
    report.add(faultAt(entry, complaintAbout(flag.elements, keys), related));
    if (!report.isSettled)
      report.add(faultAt(entry, valueComplaint(flag.elements, isWhole ? flags : undefined, scope), related));
  });
}
