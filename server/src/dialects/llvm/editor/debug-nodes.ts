// Reads the fields of debug-info nodes.
import type { Metadata } from '../model/code';
import type { Module } from '../module/module';

export type DebugNode = Metadata & { readonly kind: 'specialized' };

export function resolved(module: Module, metadata: Metadata | undefined): Metadata | undefined {
  const entity = metadata?.kind === 'reference' ? module.entityOf(metadata.id) : undefined;
  return entity?.kind === 'metadata' ? entity.node : metadata;
}

export function nodeOf(module: Module, metadata: Metadata | undefined): DebugNode | undefined {
  const node = resolved(module, metadata);
  return node?.kind === 'specialized' ? node : undefined;
}

export const fieldOf = (node: DebugNode | undefined, name: string): Metadata | undefined =>
  node?.fields.find((field) => field.name === name)?.value;

export function textOf(node: DebugNode | undefined, name: string): string {
  const value = fieldOf(node, name);
  if (value?.kind === 'words') return value.words[0].text;
  return value?.kind === 'string' ? value.text : '';
}
