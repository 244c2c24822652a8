/** What tokens alone show: keywords that came or went with a release, and pointers in the wrong style. */
import type { Tokens } from '../../../syntax/tokens';
import { Kind, kindOf } from '../syntax/grammar';
import { NEXT_RELEASE, type Report } from './report';

const ADDED: ReadonlyMap<number, readonly [since: number, form: string]> = new Map([
  [kindOf('code_model'), [18, "'code_model'"]],
  [kindOf('splat'), [18, "'splat'"]],
  [kindOf('ptrauth'), [19, "'ptrauth'"]],
  [kindOf('ptrtoaddr'), [22, "'ptrtoaddr'"]],
  [Kind.byteType, [NEXT_RELEASE, 'byte types']],
]);

const ALWAYS_NOTABLE = [Kind.star, Kind.mmx, Kind.ellipsis, Kind.addrspace];
const NOTABLE_FOR_A_RELEASE = [...ALWAYS_NOTABLE, ...ADDED.keys(), Kind.ptr, Kind.target];

export function checkSpellings(report: Report): void {
  const { chunk } = report.scope.unit;
  const notable = report.release === undefined ? ALWAYS_NOTABLE : NOTABLE_FOR_A_RELEASE;
  if (!chunk.tokens.hasAny(notable)) return;
  let previous = -1;
  for (const token of Int32Array.from(notable.flatMap((kind) => chunk.tokens.indicesOf(kind))).sort()) {
    const index = chunk.statementList.indexAt(token);
    if (index !== previous) report.nextStatement();
    previous = index;
    if (chunk.statementList.templateOf(index)) checkToken(chunk.tokens, token, report);
  }
}

function checkToken(tokens: Tokens, token: number, report: Report): void {
  const { kinds } = tokens;
  const added = (since: number, form: string): void => {
    if (report.lacks(since) && report.isFirstReport(form)) report.added(since, tokens.spanOf(token), form);
  };
  switch (kinds[token]) {
    case Kind.star:
      if (kinds[token - 1] === Kind.ptr || (kinds[token - 5] === Kind.ptr && kinds[token - 4] === Kind.addrspace))
        report.add({ at: tokens.spanOf(token), code: 'type', message: "'ptr' is already a pointer, and takes no '*'" });
      return;
    case Kind.ptr:
      if (report.lacks(15)) added(15, "'ptr'");
      else if (report.lacks(16) && report.startsTyped && report.isFirstReport('ptr'))
        report.add({
          at: tokens.spanOf(token),
          code: 'llvm-version',
          message: `LLVM ${report.release} does not take 'ptr' in a file that starts with typed pointers`,
        });
      return;
    case Kind.mmx:
      return report.isFirstReport('mmx') ? report.removed(20, tokens.spanOf(token), "'x86_mmx' types") : undefined;
    case Kind.addrspace:
      if (kinds[token + 2] !== Kind.string) return;
      if (!/^"[AGP]"$/.test(tokens.textOf(token + 2)))
        report.unknownWord(tokens.spanOf(token + 2), tokens.textOf(token + 2), 'address space', []);
      return added(16, 'address spaces by name');
    case Kind.target:
      return kinds[token + 1] === Kind.openParenthesis ? added(16, 'target types') : undefined;
    case Kind.ellipsis:
      if (kinds[token + 1] === Kind.comma)
        report.add({ at: tokens.spanOf(token), code: 'syntax', message: "'...' must come last" });
      return;
    default:
      return added(...ADDED.get(kinds[token])!);
  }
}
