/** A notification would turn `[text](command:id)` into a link, and a message may quote a document or its name. */
export const asPlainText = (text: string): string => text.replaceAll('](', '] (');

/** A file's name, with as many of its folders as tell it from the other paths. */
export function distinctName(path: string, others: readonly string[]): string {
  const parts = path.split('/');
  const rivals = others.filter((other) => other !== path);
  for (let count = 1; count < parts.length; count++) {
    const name = parts.slice(-count).join('/');
    if (!rivals.some((other) => other.endsWith(`/${name}`))) return name;
  }
  return path;
}
