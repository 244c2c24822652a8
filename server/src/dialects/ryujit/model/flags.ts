import type { Node } from './drawing';

/** Places in the flag column. */
export const Flag = { call: 2, exception: 3, reversed: 8, unsigned: 9 } as const;
const LETTERS: Readonly<Record<keyof typeof Flag, string>> = {
  call: 'C',
  exception: 'X',
  reversed: 'R',
  unsigned: 'U',
};

export const hasFlag = ({ flags }: Node, flag: keyof typeof Flag): boolean => flags?.text[Flag[flag]] === LETTERS[flag];

type Meanings = Readonly<Record<string, string>>;

/** The first letter means something else for each family of opers. */
const FIRST_LETTERS: readonly (readonly [opers: RegExp, meanings: Meanings])[] = [
  [
    /LCL_|^PHI_ARG/,
    {
      D: 'defines the local',
      U: 'defines part of the local',
      M: 'defines a local that lives in several registers',
      m: 'uses a local that lives in several registers',
      '!': 'uses the generic context',
    },
  ],
  [
    /^CALL/,
    {
      I: 'inline candidate',
      G: 'candidate for guarded devirtualization',
      '&': 'candidate for inlining and for guarded devirtualization',
      S: 'returns through a buffer',
      H: 'can be hoisted',
    },
  ],
  [
    /IND|BLK|OBJ|^FIELD|^NULLCHECK/,
    {
      n: 'cannot fault',
      '#': 'loads something that never changes',
      '@': 'loads something that is never null',
      s: 'the address is not on the heap',
      h: 'the address is on the heap',
      I: 'needs its class to be initialized',
      V: 'volatile',
      U: 'unaligned',
      D: 'is assigned to',
    },
  ],
  [/^(?:TEST_)?(?:EQ|NE|[LG][TE])$|^SELECT/, { N: 'true if an operand is NaN', J: 'a jump uses the result' }],
  [/^MUL/, { L: 'gives a 64-bit result' }],
  [/^CNS_INT/, { H: 'a handle' }],
];

const LATER_LETTERS: readonly Meanings[] = [
  { A: 'stores, or an operand does', c: 'contained: its user generates the code for it' },
  { C: 'calls, or an operand does' },
  { X: 'may throw, or an operand may' },
  { G: 'touches global memory, or an operand does' },
  { '+': 'has been morphed', O: 'must keep its order among side effects' },
  { '?': 'runs conditionally, under a QMARK' },
  { N: 'is no candidate for CSE', H: 'is to be hoisted by CSE' },
  { R: 'the operands run in reverse order' },
  { U: 'unsigned', B: 'known to be 0 or 1' },
];
/** Only in the 12 letters of older dumps. */
const SETS_FLAGS: Meanings = { S: 'sets the condition flags' };
const SPILLS: Meanings = { Z: 'is spilled here', z: 'is reloaded here', '#': 'is reloaded here and spilled again' };

/** Each letter that is set, in words. */
export function flagMeanings(oper: string, flags: string): { letter: string; meaning: string }[] {
  const first = FIRST_LETTERS.find(([opers]) => opers.test(oper))?.[1] ?? {};
  const places = [first, ...LATER_LETTERS, ...(flags.length > 11 ? [SETS_FLAGS] : []), SPILLS];
  return [...flags].flatMap((letter, place) =>
    letter === '-' ? [] : [{ letter, meaning: places[place]?.[letter] ?? 'a flag that irlens does not know' }],
  );
}
