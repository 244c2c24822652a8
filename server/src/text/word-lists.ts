/** Tables write lists of words as one string, with a space between each two. */

export const words = (text: string): string[] => (text ? text.split(' ') : []);

export const wordSet = (text: string): ReadonlySet<string> => new Set(words(text));
