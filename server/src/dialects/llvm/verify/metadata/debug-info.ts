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
import { complain, judgesBy, requireRelease, type Complaint } from '../faults';
import type { Report } from '../report';
import { checkFieldValue } from './field-values';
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

const fieldAt = ({ kinds, codes, starts, ends }: Tokens, token: number, node: NodeFacts): Field | undefined =>
  kinds[token] === Kind.labelName
    ? node.labelled.get(codes, starts[token], ends[token] - 1)
    : node.fields.get(EXPRESSION_ELEMENT);

class NodeChecker {
  private readonly seen: NodeFields;

  constructor(
    private readonly tokens: Tokens,
    private readonly report: Report,
  ) {
    this.seen = new NodeFields(tokens);
  }

  /** `head` is the node's name, in a statement that matched the grammar. Nested nodes are passed over. */
  check(head: number): void {
    const { tokens, report, seen } = this;
    const node = debugInfoNodeAt(tokens.codes, tokens.starts[head] + 1, tokens.ends[head]);
    if (!node) return this.reportUnknown(head);
    const { name } = node;
    if (!judgesBy(report, node.releases)) return void requireRelease(report, tokens.spanOf(head), name, node.releases);

    seen.clear();
    for (let first = firstField(tokens, head), end; first >= 0; first = nextField(tokens, end)) {
      end = endOfField(tokens, first);
      this.checkField(node, first, end);
    }
    for (const { name: field, required } of node.required)
      if (!seen.has(field))
        complain(report, tokens.spanOf(head), { message: `${name} needs the field '${field}'`, rejectedBy: required });
    const complaint = complaintAbout(name, seen, tokens.kinds[head - 1] === Kind.distinct);
    if (complaint) complain(report, tokens.spanOf(head), complaint);
  }

  private checkField(node: NodeFacts, first: number, end: number): void {
    const { tokens, report, seen } = this;
    const field = fieldAt(tokens, first, node);
    if (!field || !judgesBy(report, field.releases)) return this.reportStranger(node, field, first, end);
    if (field.name === EXPRESSION_ELEMENT) return checkFieldValue(tokens, first, end, field, report);
    const earlier = seen.labelOf(field.name);
    if (earlier >= 0) {
      const related = { at: tokens.spanOf(earlier), message: 'First given here' };
      return complain(report, tokens.spanOf(first), `The field '${field.name}' is given twice`, related);
    }
    seen.add(field.name, first);
    checkFieldValue(tokens, first + 1, end, field, report);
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
      return complain(report, spanOver(tokens, first, end), `Expected the name of a field of ${node.name} before this`);
    const at = { start: tokens.starts[first], end: tokens.ends[first] - 1 };
    if (field) requireRelease(report, at, `the field '${field.name}' of ${node.name}`, field.releases);
    else report.unknownWord(at, tokens.textOf(first).slice(0, -1), `${node.name} field`, node.fields.keys());
  }
}

export function checkDebugInfo({ tokens, statements }: LlvmChunk, report: Report): void {
  const checker = new NodeChecker(tokens, report);
  let index = 0;
  for (const head of tokens.indicesOf(Kind.metadataName)) {
    while (statements[index].endToken <= head) index++;
    const { isBroken, endToken } = statements[index];
    if (isBroken || head + 1 === endToken || tokens.kinds[head + 1] !== Kind.openParenthesis) continue;
    report.nextStatement();
    checker.check(head);
  }
}
