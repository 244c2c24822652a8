/** What the codes of diagnostics mean, for those that are no rule's id. */
export interface CodeHelp {
  readonly summary: string;
  readonly advice: string;
}

const help = (summary: string, advice: string): CodeHelp => ({ summary, advice });

const UNDEFINED = help('A name that nothing defines', 'Correct its spelling, or add its definition.');
const DUPLICATE = help('A name that is defined twice', 'Rename or remove one of the definitions.');
const PHI = help(
  'A phi that does not match its block',
  'Phis come first in a block, and have an entry for each edge that leads to it.',
);
const UNKNOWN = help('A word that irlens does not know', 'Correct it, unless it comes from a newer release.');

const HELP: Readonly<Record<string, CodeHelp>> = {
  syntax: help('Text that is not valid syntax', 'The message says what was expected at this place.'),
  'undefined-name': UNDEFINED,
  'undefined-value': UNDEFINED,
  'undefined-block': UNDEFINED,
  'duplicate-name': DUPLICATE,
  redefinition: DUPLICATE,
  numbering: help('A numbered value or block out of sequence', 'Renumber it, or give it a name.'),
  type: help('A type that does not fit its place', 'Correct the type, or convert the value.'),
  'control-flow': help('Control flow that is not well formed', 'Check how the blocks end, and where they lead.'),
  'phi-edges': PHI,
  phi: PHI,
  dominance: help(
    'A use that its definition does not dominate',
    'Move the definition so that every path to the use passes it, or merge the paths with a phi.',
  ),
  invalid: help("A construct that LLVM's reader or verifier rejects", 'The message names the rule that it breaks.'),
  'unknown-word': UNKNOWN,
  'unknown-operation': UNKNOWN,
  'llvm-version': help(
    'A construct that only some LLVM releases accept',
    'Respell it with its quick fix or irlens port, or name the release that the file is for with --llvm-version.',
  ),
  'no-shader': help('Text in which no NIR shader was found', 'Check that the file is a whole dump.'),
  'operand-count': help('An operation with the wrong number of operands', 'Give it as many as it takes.'),
  result: help('A result that is missing or has no place', 'Only an operation that gives a value defines a name.'),
  'stale-constant': help('An inline constant that differs from its definition', 'Update it: the definition counts.'),
  swizzle: help('A swizzle that does not fit its value', 'Pick as many components as are read, of those that exist.'),
  width: help('A bit size or a count of components that does not fit', 'Correct it, or convert the value.'),
  'check-colon': help('A FileCheck directive without its colon', 'The line never runs. Add the colon.'),
  'check-prefix': help('A FileCheck prefix that no RUN line uses', 'Its lines never run. Correct it, or pass it.'),
  'check-suffix': help('A misspelt FileCheck directive', 'The line never runs. Correct its suffix.'),
  'check-pattern': help('A pattern that FileCheck cannot read', 'The test always fails. The message gives the cause.'),
  'check-empty': help('A FileCheck directive with no pattern', 'The test always fails. Add one, or remove the line.'),
  'check-order': help('A -NEXT, -SAME or -EMPTY that follows no match', 'Put a plain check or a label before it.'),
  'check-label': help('A variable in a FileCheck label', 'Move it to a -SAME line after the label.'),
  'check-variable': help('A FileCheck variable that has no value', 'Define it on an earlier line, or with -D.'),
  'check-unused-prefix': help('A FileCheck prefix that no line has', 'Write its lines, or take it off the RUN line.'),
  'lit-failure': help('A lit test that failed', 'The message gives the complaint of the RUN line that failed.'),
  'llc-failure': help('A function that the back end cannot compile', "The message gives llc's complaint."),
  'remark-passed': help('An optimisation that a pass made', 'Nothing needs doing.'),
  'remark-missed': help('An optimisation that a pass did not make', 'The message, or an analysis near it, says why.'),
  'remark-analysis': help('What a pass found out', 'It often explains a missed optimisation.'),
  'pasted-text': help('Text that was changed on its way here', 'The message says what to undo, or paste it afresh.'),
  directive: help("An 'irlens:' comment that cannot be followed", 'Correct the option or the rule that it names.'),
  'target-mismatch': help('A chosen target that disagrees with the triple', 'Correct one, or drop the choice.'),
  'too-many': help('More diagnostics than the limit for a file', 'Mend those that are shown, and check again.'),
  unreadable: help(
    'Text that cannot be read as it is',
    'The message gives the cause, such as line numbers from pasting.',
  ),
};

/** A test holds this list to the source. */
export const OTHER_CODES: readonly string[] = Object.keys(HELP);

export const helpForCode = (code: string): CodeHelp =>
  HELP[code] ?? help(`A problem of the kind '${code}'`, 'The message gives the cause.');
