// The keywords around a global's name, and those that order atomic accesses.
import type { Entry } from './entry';

const entries = (anchor: string, summaries: Readonly<Record<string, string>>): [string, Entry][] =>
  Object.entries(summaries).map(([word, summary]) => [word, { summary, anchor }]);

const ODR = 'All copies mean the same, so this one may be inlined or folded.';

const KEYWORDS = new Map([
  ...entries('linkage-types', {
    private: 'Only this module can name it, and the object file gets no symbol for it.',
    internal: 'Only this module can name it, as with static in C.',
    external: 'Other modules can name it. A variable without an initializer is defined in one of them.',
    available_externally: 'A copy of a definition that lies elsewhere. It serves the optimiser and is never emitted.',
    linkonce: 'The linker keeps any one definition of this name, and an unused one may be dropped.',
    linkonce_odr: `The linker keeps any one definition of this name, and an unused one may be dropped. ${ODR}`,
    weak: 'Another definition of this name may replace it at link time. It is kept even if unused.',
    weak_odr: `The linker keeps any one definition of this name, even if unused. ${ODR}`,
    common: "A zeroed variable that the linker merges with others of its name, as C's tentative definitions.",
    appending: 'Linking modules joins the arrays of this name end to end.',
    extern_weak: 'A declaration whose address is null if nothing defines it.',
  }),
  ...entries('runtime-preemption-specifiers', {
    dso_local: 'It resolves within the same executable or shared library, so code can address it directly.',
    dso_preemptable: 'A definition in another executable or shared library may replace it at run time.',
  }),
  ...entries('visibility-styles', {
    default: 'Other executables and shared libraries can see the symbol.',
    hidden: 'The symbol is not exported from its executable or shared library.',
    protected: 'The symbol is exported, but its own library always uses this definition.',
  }),
  ...entries('global-variables', {
    unnamed_addr: 'Its address means nothing to the program, so it may be merged with an equal constant or function.',
    local_unnamed_addr: 'Its address means nothing to this module, though it may to others.',
    thread_local: 'Each thread has its own copy.',
  }),
  ...entries('atomic-memory-ordering-constraints', {
    unordered: 'A read gives a value that some write stored whole, and nothing more is promised.',
    monotonic:
      "All threads agree on one order of the writes to this address. Other memory is not ordered. C's relaxed.",
    acquire: 'What follows sees all that came before the release which this reads from.',
    release: 'What came before is seen by whoever reads this with an acquire.',
    acq_rel: 'Both an acquire and a release.',
    seq_cst:
      'An acquire if it reads and a release if it writes, and all threads agree on one order of all such operations.',
  }),
]);

export const keywordEntry = (word: string): Entry | undefined => KEYWORDS.get(word);
