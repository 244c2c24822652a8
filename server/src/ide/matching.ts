/** How well a name answers what was typed, in any case: 2 if it holds it, 1 if it has its letters in order, else 0. */
export function matchQuality(typed: string, name: string): number {
  const [wanted, letters] = [typed.toLowerCase(), name.toLowerCase()];
  if (letters.includes(wanted)) return 2;
  let at = -1;
  for (const letter of wanted) if ((at = letters.indexOf(letter, at + 1)) < 0) return 0;
  return 1;
}
