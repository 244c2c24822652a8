import { type CancellationToken, CancellationTokenSource, type Disposable } from 'vscode';

const TYPING_PAUSE_MS = 200;

/** Keeps a view up to date. Each run cancels the one before, so a slow old answer never replaces a newer one. */
export class Refresher implements Disposable {
  private timer: NodeJS.Timeout | undefined;
  private latest: CancellationTokenSource | undefined;

  constructor(
    private readonly refresh: (token: CancellationToken) => Promise<void>,
    private readonly onError: (error: Error) => void,
  ) {}

  async now(): Promise<void> {
    this.dispose();
    const { token } = (this.latest = new CancellationTokenSource());
    await this.refresh(token).catch((error) => token.isCancellationRequested || this.onError(error));
  }

  afterPause(): void {
    this.dispose();
    this.timer = setTimeout(() => void this.now(), TYPING_PAUSE_MS);
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.latest?.cancel();
  }
}
