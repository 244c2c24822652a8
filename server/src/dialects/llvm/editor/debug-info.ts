/** Tells where in the source a piece of debug info points. */
import { abridged } from '../../../text/wording';
import type { Paragraph, Phrase } from '../../editor-support';
import type { Module } from '../module/module';
import { fieldOf, nodeOf, textOf, type DebugNode } from './debug-nodes';

/** Chains of scopes and of inlined calls are cut here, which also ends one that is a cycle. */
const LONGEST_CHAIN = 200;
const MOST_CALLS_SHOWN = 24;
const LONGEST_PATH = 40;

/** A node, and those that one field leads to from there. */
function chainFrom(module: Module, first: DebugNode | undefined, field: string): DebugNode[] {
  const chain: DebugNode[] = [];
  for (let node = first; node && !chain.includes(node) && chain.length < LONGEST_CHAIN;) {
    chain.push(node);
    node = nodeOf(module, fieldOf(node, field));
  }
  return chain;
}

/** A long path, as that of a system header, keeps its last folder and its name. */
function shortened(path: string): string {
  const parts = path.split(/[\\/]/);
  return path.length > LONGEST_PATH && parts.length > 3 ? ['…', ...parts.slice(-2)].join('/') : path;
}

/** `file:line:column`, and the function that it lies in. */
function placeOf(module: Module, node: DebugNode): Phrase[] | undefined {
  const scopes = chainFrom(module, node, 'scope');
  const fileNode = nodeOf(module, scopes.map((scope) => fieldOf(scope, 'file')).find(Boolean));
  if (!fileNode) return undefined;
  const [file, directory] = [textOf(fileNode, 'filename'), textOf(fileNode, 'directory')];
  const [line, column] = ['line', 'column'].map((name) => Number(textOf(node, name)) || 0);
  const link: Phrase = {
    text: `${shortened(file)}:${line}${column ? `:${column}` : ''}`,
    link: { directory, file, line, column },
  };
  const owner = textOf(
    scopes.slice(1).find(({ name }) => name === '!DISubprogram'),
    'name',
  );
  return owner ? [link, ' in ', { code: abridged(owner) }] : [link];
}

/** For a location, also the calls that it was inlined into, the innermost first. */
export function describePlace(module: Module, id: number): Paragraph[] {
  const node = nodeOf(module, { kind: 'reference', id, start: 0, end: 0 });
  if (!node || (node.name !== '!DILocation' && !fieldOf(node, 'line'))) return [];
  const [own, ...calls] = chainFrom(module, node, 'inlinedAt');
  const line = placeOf(module, own);
  if (!line) return [];
  const list = calls
    .slice(0, MOST_CALLS_SHOWN)
    .map((call) => ['inlined at ', ...(placeOf(module, call) ?? ['an unknown place'])]);
  if (calls.length > MOST_CALLS_SHOWN) list.push(['…']);
  return list.length ? [{ line }, { list }] : [{ line }];
}
