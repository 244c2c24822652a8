export interface LanguageContribution {
  readonly id: string;
  readonly extensions?: readonly string[];
}

const OWN_LANGUAGES = ['llvm', 'nir', 'ryujit'];

/** Scanners for C++ end in `.ll` too. */
const SCANNER_LANGUAGE = /lex|bison|yacc/i;

/** Our language ids, and those under which other extensions open LLVM IR. */
export function servedLanguages(installed: readonly LanguageContribution[]): string[] {
  const others = installed.filter(({ id, extensions }) => extensions?.includes('.ll') && !SCANNER_LANGUAGE.test(id));
  return [...new Set([...OWN_LANGUAGES, ...others.map(({ id }) => id)])];
}
