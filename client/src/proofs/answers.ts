import { CancellationTokenSource, env, ProgressLocation, type TextDocument, window, workspace } from 'vscode';
import { LSPErrorCodes, ResponseError } from 'vscode-languageclient';
import type { Commands, ProofReport, Proofs } from '../../../server/src/lsp/protocol';
import type { Server } from '../server';
import { asPlainText } from '../wording';
import { isSettled, isWrong, summaryOf } from './summary';
import type { CounterExampleView, Refutation, Shown } from './view';

type ProofCommand = {
  [Name in keyof Commands]: Commands[Name]['result'] extends Proofs ? Name : never;
}[keyof Commands];

/** A proof that is over sooner shows no progress. In milliseconds. */
const PATIENCE = 600;

export const asShown = (document: TextDocument): Shown => ({ document, text: document.getText() });

/** Asks for proofs, and shows what comes of them. */
export class Answers {
  private lastText: string | undefined;

  constructor(
    private readonly server: Server,
    readonly view: CounterExampleView,
  ) {}

  /** Nothing if it was cancelled, or if the user has been told why there is no proof. */
  async ask<Name extends ProofCommand>(
    title: string,
    command: Name,
    argument: Commands[Name]['argument'],
  ): Promise<readonly ProofReport[] | undefined> {
    const cancellation = new CancellationTokenSource();
    const request = this.server
      .execute(command, { ...argument, show: false }, cancellation.token)
      .catch((error: unknown) =>
        error instanceof ResponseError && error.code === LSPErrorCodes.RequestCancelled
          ? undefined
          : Promise.reject(error),
      );
    const timer = setTimeout(() => {
      void window.withProgress({ title, location: ProgressLocation.Notification, cancellable: true }, (_, token) => {
        token.onCancellationRequested(() => cancellation.cancel());
        return request.catch(() => undefined);
      });
    }, PATIENCE);
    const proofs: Proofs | undefined = await request.finally(() => clearTimeout(timer));
    if (proofs?.refusal) return void window.showWarningMessage(asPlainText(`${proofs.refusal}.`));
    if (proofs?.reports.length) this.lastText = proofs.reports.map(({ text }) => text).join('\n');
    return proofs?.reports;
  }

  /** Opens the first counter-example, a certain one if there is any. What that leaves unsaid is a message. */
  show(reports: readonly ProofReport[], sides: Omit<Refutation, 'report'>): void {
    const refuted = reports.find(isWrong) ?? reports.find(({ counterExample }) => counterExample);
    if (refuted) this.view.show({ ...sides, report: { ...refuted, counterExample: refuted.counterExample! } });
    else for (const { document } of Object.values(sides.shown)) this.view.closeFor(document);
    if (!refuted || reports.length > 1)
      void this.tell(`${sides.context ? `${sides.context}. ` : ''}${summaryOf(reports)}`, reports);
  }

  /** `describe` gives a report's entry in the list of them all. */
  async tell(
    message: string,
    reports: readonly ProofReport[],
    describe = ({ text }: ProofReport): string => text,
  ): Promise<void> {
    const show = reports.every(isSettled) ? window.showInformationMessage : window.showWarningMessage;
    const text = `${reports.map(describe).join('\n')}\n`;
    const choice = await show(asPlainText(message), ...(reports.length > 1 ? ['List Them'] : []));
    if (choice) await window.showTextDocument(await workspace.openTextDocument({ content: text, language: 'log' }));
  }

  /** The counter-example that is open, or else the last answer. */
  async copy(): Promise<void> {
    const text = this.view.text ?? this.lastText;
    if (text === undefined) throw new Error('Prove something first.');
    await env.clipboard.writeText(`${text}\n`);
    window.setStatusBarMessage('$(copy) The proof was copied as text', 4000);
  }
}
