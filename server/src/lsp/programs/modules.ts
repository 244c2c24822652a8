import { LlvmDocument } from '../../dialects/llvm/document';
import { definitionsIn, type Definition } from '../../dialects/llvm/editor/definitions';
import { bareName, canonicalName } from '../../dialects/llvm/syntax/names';
import { Source } from '../../ide/source';
import { Refusal } from './process';

/** With the comments that LLVM prints above it. */
const PRINTED_HEAD = /^(?:; (?:Function Attrs|Uselistorder).*\n)?define (?:"[^"]*"|[^"@])*(@"[^"]*"|@[^(]*)/gm;

/** For a program that reads nothing else. */
export function llvmDocumentOf({ document, dialect, refusal }: Source, program: string): LlvmDocument {
  if (!(document instanceof LlvmDocument)) throw new Refusal(`${program} reads LLVM IR, and this is ${dialect.name}`);
  if (refusal) throw new Refusal(refusal);
  return document;
}

/** LLVM's reader takes no byte order mark. */
export const programInput = (text: string): string => text.replace(/^\uFEFF/, '');

export const definitionsOfText = (text: string): Definition[] =>
  definitionsIn(new Source(text, { id: 'llvm' }).document as LlvmDocument);

/** Cuts a function out of a module as LLVM prints it, without the cost of reading the rest. */
export function printedFunction(module: string, name: string): string | undefined {
  for (const { 1: token, index } of module.matchAll(PRINTED_HEAD))
    if (bareName(canonicalName(token)) === name) return module.slice(index, module.indexOf('\n}\n', index) + 3);
  return undefined;
}
