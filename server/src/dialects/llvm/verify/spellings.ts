/** What tokens alone show: keywords that came or went with a release, and pointers in the wrong style. */
import type { Statement } from '../../../syntax/statement';
import { grammar, Kind, kindSet } from '../syntax/grammar';
import { NEXT_RELEASE, type Report } from './report';

const kind = (name: string): number => grammar.lexicon.kind(name);
const [STAR, PTR, ADDRSPACE, MMX, COMMA] = ['*', 'ptr', 'addrspace', 'x86_mmx', ','].map(kind);

const ADDED: ReadonlyMap<number, readonly [since: number, form: string]> = new Map([
  [kind('code_model'), [18, "'code_model'"]],
  [kind('splat'), [18, "'splat'"]],
  [kind('ptrauth'), [19, "'ptrauth'"]],
  [kind('ptrtoaddr'), [22, "'ptrtoaddr'"]],
  [Kind.byteType, [NEXT_RELEASE, 'byte types']],
]);

const ALWAYS_NOTABLE = kindSet(['*', 'x86_mmx', '...', 'addrspace']);
const NOTABLE_FOR_A_RELEASE = ALWAYS_NOTABLE.map(
  (isNotable, each) => isNotable | Number(ADDED.has(each) || each === PTR || each === Kind.target),
);

export function checkSpellings(report: Report): void {
  const { chunk } = report.scope.unit;
  const { kinds } = chunk.tokens;
  const isNotable = report.release === undefined ? ALWAYS_NOTABLE : NOTABLE_FOR_A_RELEASE;
  let [index, previous] = [0, -1];
  for (let token = 0; token < kinds.length; token++) {
    if (!isNotable[kinds[token]]) continue;
    while (chunk.statements[index].endToken <= token) index++;
    if (index !== previous) report.nextStatement();
    previous = index;
    if (!chunk.statements[index].isBroken) checkToken(chunk.statements[index], token, report);
  }
}

function checkToken({ tokens }: Statement, token: number, report: Report): void {
  const { kinds } = tokens;
  const added = (since: number, form: string): void => {
    if (report.lacks(since) && report.isNews(form)) report.added(since, tokens.spanOf(token), form);
  };
  switch (kinds[token]) {
    case STAR:
      if (kinds[token - 1] === PTR || (kinds[token - 5] === PTR && kinds[token - 4] === ADDRSPACE))
        report.error(tokens.spanOf(token), 'type', "'ptr' is already a pointer, and takes no '*'");
      return;
    case PTR:
      if (report.lacks(15)) added(15, "'ptr'");
      else if (report.lacks(16) && report.pointerStyle === 'typed' && report.isNews('ptr'))
        report.error(
          tokens.spanOf(token),
          'llvm-version',
          `LLVM ${report.release} does not take 'ptr' in a file that starts with typed pointers`,
        );
      return;
    case MMX:
      return report.isNews('mmx') ? report.removed(20, tokens.spanOf(token), "'x86_mmx' types") : undefined;
    case ADDRSPACE:
      if (kinds[token + 2] !== Kind.string) return;
      if (!/^"[AGP]"$/.test(tokens.textOf(token + 2)))
        report.unknownWord(tokens.spanOf(token + 2), tokens.textOf(token + 2), 'address space', []);
      return added(16, 'address spaces by name');
    case Kind.target:
      return kinds[token + 1] === Kind.openParenthesis ? added(16, 'target types') : undefined;
    case Kind.ellipsis:
      if (kinds[token + 1] === COMMA) report.error(tokens.spanOf(token), 'syntax', "'...' must come last");
      return;
    default:
      return added(...ADDED.get(kinds[token])!);
  }
}
