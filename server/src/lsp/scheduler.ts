import { setImmediate as nextTurn } from 'node:timers/promises';
import { LSPErrorCodes, ResponseError, type CancellationToken, type Connection } from 'vscode-languageserver';
import type { WorkDoneProgressServerReporter } from 'vscode-languageserver';
import type { Work } from '../rewrite/work';
import type { OpenDocument } from './open-document';

/** How long work runs before messages get their turn, in milliseconds. */
export const SLICE = 5;
/** Work that is over sooner shows no progress. */
export const PATIENCE = 600;

export interface Task<T> {
  readonly document: OpenDocument;
  readonly title: string;
  readonly work: Work<T>;
  readonly token?: CancellationToken;
  /** Called each time that the work is paused. */
  readonly onPause?: (elapsed: number) => void;
}

/** Reading a message and handling it each take a turn of the event loop. */
export async function letMessagesIn(): Promise<void> {
  for (let turn = 0; turn < 3; turn++) await nextTurn();
}

/**
 * Runs work in slices, so that requests are answered in between. Work never resumes on a document that has changed:
 * it fails with `ContentModified`, or with `RequestCancelled` when it is cancelled.
 */
export async function runInSlices<T>(connection: Connection, task: Task<T>): Promise<T> {
  const { document, title, work, token, onPause } = task;
  const { epoch } = document;
  const began = performance.now();
  let reporting: Promise<void> | undefined;
  let progress: WorkDoneProgressServerReporter | undefined;
  let shown = 0;
  try {
    for (let deadline = began + SLICE; ;) {
      const step = work.next();
      if (step.done) return step.value;
      if (performance.now() < deadline) continue;

      const elapsed = performance.now() - began;
      onPause?.(elapsed);
      if (elapsed > PATIENCE)
        reporting ??= connection.window.createWorkDoneProgress().then(
          (reporter) => (progress = reporter).begin(title, 0, undefined, token !== undefined),
          () => undefined,
        );
      const percentage = Math.floor(step.value * 20) * 5;
      if (percentage > shown) progress?.report((shown = percentage));
      await letMessagesIn();
      if (token?.isCancellationRequested || progress?.token.isCancellationRequested)
        throw new ResponseError(LSPErrorCodes.RequestCancelled, `${title} was cancelled`);
      if (document.epoch !== epoch) throw new ResponseError(LSPErrorCodes.ContentModified, 'The document has changed');
      deadline = performance.now() + SLICE;
    }
  } finally {
    void reporting?.then(() => progress?.done());
  }
}
