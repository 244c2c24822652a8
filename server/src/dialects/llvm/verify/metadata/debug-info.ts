/** The fields of specialised metadata nodes. These are most of a large module, so they are read from their tokens. */
import type { Tokens } from '../../../../syntax/tokens';
import { Kind } from '../../syntax/grammar';
import type { LlvmChunk } from '../../syntax/language';
import {
  debugInfoNodeAt,
  debugInfoNodes,
  EXPRESSION_ELEMENT,
  type Field,
  type NodeFacts,
} from '../../vocabulary/debug-info';
import { faultAt, type Complaint } from '../faults';
import type { Report } from '../report';
import { requireRelease } from '../words';
import { checkFieldValue, isUsualValue } from './field-values';
import { endOfField, firstField, nextField, NodeFields, spanOver } from './node-fields';

const isDefinition = (fields: NodeFields): boolean =>
  fields.textOf('spFlags')?.includes('DISPFlagDefinition') ?? fields.textOf('isDefinition') !== 'false';

/** The rules that tie a node's fields to each other. */
function complaintAbout(node: string, fields: NodeFields, isDistinct: boolean): Complaint {
  switch (node) {
    case '!DIAssignID':
      return !isDistinct && `${node} must be 'distinct'`;
    case '!DICompileUnit':
      if (!isDistinct) return `${node} must be 'distinct'`;
      return (
        fields.has('language') === fields.has('sourceLanguageName') &&
        `${node} needs either 'language' or 'sourceLanguageName'`
      );
    case '!DISubprogram':
      return !isDistinct && isDefinition(fields) && `A ${node} that is a definition must be 'distinct'`;
    case '!DIFile':
      return fields.has('checksum') !== fields.has('checksumkind') && "'checksum' and 'checksumkind' go together";
    case '!DIEnumerator':
      return (
        fields.textOf('isUnsigned') === 'true' &&
        /^-0*[1-9]/.test(fields.textOf('value') ?? '') &&
        'An unsigned enumerator cannot be negative'
      );
    case '!DIGlobalVariable':
      return fields.textOf('name') === '""' && `The name of a ${node} cannot be empty`;
    default:
      return false;
  }
}

class NodeChecker {
  constructor(
    private readonly tokens: Tokens,
    private readonly report: Report,
  ) {}

  /** `head` is the node's name, in a statement that matched the grammar. Nested nodes are passed over. */
  check(head: number): void {
    const { tokens, report } = this;
    const node = debugInfoNodeAt(tokens.codes, tokens.starts[head] + 1, tokens.ends[head]);
    if (!node) return this.reportUnknown(head);
    if (!report.judgesBy(node.releases))
      return void requireRelease(report, tokens.spanOf(head), node.name, node.releases);

    const missing = node.required & ~this.checkFields(node, head);
    if (missing) this.reportMissing(node, missing, head);
    const complaint = complaintAbout(node.name, new NodeFields(tokens, head), tokens.kinds[head - 1] === Kind.distinct);
    report.add(faultAt(tokens.spanOf(head), complaint));
  }

  /** Returns the set of those that are given. */
  private checkFields(node: NodeFacts, head: number): number {
    const { tokens, report } = this;
    const { kinds, codes, starts, ends } = tokens;
    let given = 0;
    for (let first = firstField(tokens, head), end; first >= 0; first = nextField(tokens, end)) {
      const isLabelled = kinds[first] === Kind.labelName;
      const value = isLabelled ? first + 1 : first;
      const field = isLabelled
        ? node.labelled.get(codes, starts[first], ends[first] - 1)
        : node.fields.get(EXPRESSION_ELEMENT);
      end = endOfField(tokens, value);
      if (!field || !report.judgesBy(field.releases)) this.reportStranger(node, field, first, end);
      else if (isLabelled && given & field.bit) this.reportRepeat(field, head, first);
      else {
        given |= field.bit;
        if (!isUsualValue(tokens, value, end, field)) checkFieldValue(tokens, value, end, field, report);
      }
    }
    return given;
  }

  private reportRepeat({ name }: Field, head: number, label: number): void {
    const { tokens, report } = this;
    const related = { at: tokens.spanOf(new NodeFields(tokens, head).labelOf(name)), message: 'First given here' };
    report.add({ at: tokens.spanOf(label), message: `The field '${name}' is given twice`, related });
  }

  private reportMissing(node: NodeFacts, missing: number, head: number): void {
    for (const { name, bit, required: rejectedBy } of node.fields.values())
      if (missing & bit)
        this.report.add({
          at: this.tokens.spanOf(head),
          message: `${node.name} needs the field '${name}'`,
          rejectedBy,
        });
  }

  private reportUnknown(head: number): void {
    const name = this.tokens.textOf(head);
    if (name === '!DIArgList') return;
    const known = Array.from(debugInfoNodes().values(), (node) => node.name);
    this.report.unknownWord(this.tokens.spanOf(head), name, 'kind of node', known);
  }

  private reportStranger(node: NodeFacts, field: Field | undefined, first: number, end: number): void {
    const { tokens, report } = this;
    if (tokens.kinds[first] !== Kind.labelName)
      return report.add({
        at: spanOver(tokens, first, end),
        message: `Expected the name of a field of ${node.name} before this`,
      });
    const at = { start: tokens.starts[first], end: tokens.ends[first] - 1 };
    if (field) requireRelease(report, at, `the field '${field.name}' of ${node.name}`, field.releases);
    else report.unknownWord(at, tokens.textOf(first).slice(0, -1), `${node.name} field`, node.fields.keys());
  }
}

export function checkDebugInfo({ tokens, statementList: statements }: LlvmChunk, report: Report): void {
  const checker = new NodeChecker(tokens, report);
  let index = 0;
  for (const head of tokens.indicesOf(Kind.metadataName)) {
    if (tokens.kinds[head + 1] !== Kind.openParenthesis) continue;
    while (statements.endTokenOf(index) <= head) index++;
    if (!statements.templateOf(index) || head + 1 === statements.endTokenOf(index)) continue;
    report.nextStatement();
    checker.check(head);
  }
}
