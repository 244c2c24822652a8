import { CodeActionTriggerKind, LSPErrorCodes, ResponseError, type CodeActionParams } from 'vscode-languageserver';
import { FIX_ALL, type Action } from '../ide/action';
import { actionsAt } from '../ide/actions';
import { fixAll } from '../ide/rule-actions';
import type { Span } from '../text/span';
import type { OpenDocument } from './open-document';
import type { Workspace } from './workspace';

/** Enough to list the same actions again, so that the server keeps nothing between listing and resolving. */
export interface Listing {
  readonly uri: string;
  readonly stamp: string;
  /** Absent when only source actions were asked for. */
  readonly selection?: Span;
  /** Present when fix-all was asked for by its kind. That may be a save even where nothing shows it. */
  readonly fixAll?: 'onSave' | 'byKind';
}

/** What a client keeps of an action, and sends back when the user picks it. */
export interface ActionData extends Listing {
  readonly index: number;
}

export function documentOfListing({ documents }: Workspace, { uri, stamp }: Listing): OpenDocument {
  const document = documents.get(uri);
  if (!document || document.stamp !== stamp)
    throw new ResponseError(LSPErrorCodes.ContentModified, 'The document has changed');
  return document;
}

export const includesKind = (wanted: string, kind: string): boolean => `${kind}.`.startsWith(wanted && `${wanted}.`);

/** VS Code marks a save as automatic. A client that marks nothing asks about the whole text then, not the selection. */
function isSave(document: OpenDocument, { range, context: { triggerKind } }: CodeActionParams): boolean {
  if (triggerKind) return triggerKind === CodeActionTriggerKind.Automatic;
  const { start, end } = document.spanOf(range);
  return start === 0 && end >= document.source.text.trimEnd().length;
}

export function listingFor(document: OpenDocument, request: CodeActionParams): Listing {
  const { only } = request.context;
  const asksForFixAll = only?.some((kind) => includesKind(kind, FIX_ALL));
  return {
    uri: document.uri,
    stamp: document.stamp,
    selection: only?.every((kind) => includesKind('source', kind)) ? undefined : document.spanOf(request.range),
    fixAll: asksForFixAll ? (isSave(document, request) ? 'onSave' : 'byKind') : undefined,
  };
}

export const actionsOf = ({ source }: OpenDocument, listing: Listing): Action[] => [
  ...(listing.selection ? actionsAt(source, listing.selection) : []),
  fixAll(source, { onSave: listing.fixAll === 'onSave' }),
];
