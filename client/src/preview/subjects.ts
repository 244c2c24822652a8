import { type TextDocument, Uri, workspace } from 'vscode';
import { isSource, requireEditor } from '../documents';
import type { Preview } from './preview';
import type { Previews } from './previews';

/** A button above an editor passes that editor's address. A key binding may pass the answer to the command's picker. */
export type Handler = (argument?: unknown) => Promise<void>;

/** What a command is about. */
interface Subjects {
  previewFor(argument: unknown): Preview | undefined;
  sourceFor(argument: unknown): Promise<TextDocument>;
  onPreview(action: (preview: Preview, argument: unknown) => Promise<void>): Handler;
}

export function subjectsOf(previews: Previews): Subjects {
  const previewFor = (argument: unknown): Preview | undefined =>
    argument instanceof Uri ? previews.ownerOf(argument) : previews.active;
  return {
    previewFor,
    async sourceFor(argument) {
      const pointedAt = await (previewFor(argument)?.loadSource() ??
        (argument instanceof Uri && workspace.openTextDocument(argument)));
      return pointedAt && isSource(pointedAt) ? pointedAt : requireEditor().document;
    },
    onPreview: (action) => async (argument) => {
      const preview = previewFor(argument);
      if (!preview) throw new Error('Open a preview first.');
      await action(preview, argument);
    },
  };
}
