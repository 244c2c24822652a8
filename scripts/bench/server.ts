import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createProtocolConnection, StreamMessageReader, StreamMessageWriter } from 'vscode-languageserver/node';
import type { Hover, ProtocolConnection, PublishDiagnosticsParams } from 'vscode-languageserver/node';
import { COMMAND } from '../artifacts';

const uri = 'file:///bench.ll';

/** The built server with one document, driven as an editor drives it. */
export class Server {
  private readonly child = spawn(process.execPath, [COMMAND, '--stdio'], { stdio: ['pipe', 'pipe', 'inherit'] });
  private readonly connection: ProtocolConnection;
  private version = 0;
  private published: PublishDiagnosticsParams | undefined;
  private onDiagnostics = (): void => {};
  /** Without this, a server that crashes would leave the benchmark waiting. */
  private readonly crashed = new Promise<never>((_, reject) =>
    this.child.on(
      'exit',
      (code, signal) => this.child.killed || reject(new Error(`The server ended with ${signal ?? code}`)),
    ),
  );

  private constructor() {
    const { stdout, stdin } = this.child;
    this.connection = createProtocolConnection(new StreamMessageReader(stdout), new StreamMessageWriter(stdin));
    this.connection.onNotification('textDocument/publishDiagnostics', (published: PublishDiagnosticsParams) => {
      this.published = published;
      this.onDiagnostics();
    });
    this.connection.listen();
  }

  static async start(): Promise<Server> {
    const server = new Server();
    await server.request('initialize', { processId: null, rootUri: null, capabilities: {} });
    return server;
  }

  open(text: string): void {
    const textDocument = { uri, languageId: 'llvm', version: ++this.version, text };
    void this.connection.sendNotification('textDocument/didOpen', { textDocument });
  }

  replaceLines(line: number, count: number, text: string): void {
    const range = { start: { line, character: 0 }, end: { line: line + count, character: 0 } };
    const textDocument = { uri, version: ++this.version };
    void this.connection.sendNotification('textDocument/didChange', {
      textDocument,
      contentChanges: [{ range, text }],
    });
  }

  /** Resolves when the current version's errors are just those on these lines. */
  errorsOn(...lines: number[]): Promise<void> {
    const shown = new Promise<void>((resolve) => {
      this.onDiagnostics = () => {
        if (this.published?.version !== this.version) return;
        const errors = this.published.diagnostics.filter(({ severity }) => severity === 1);
        if (
          errors
            .map(({ range }) => range.start.line)
            .sort((a, b) => a - b)
            .join() === lines.join()
        )
          resolve();
      };
      this.onDiagnostics();
    });
    return Promise.race([shown, this.crashed]);
  }

  hover(line: number, character: number): Promise<Hover | null> {
    return this.request('textDocument/hover', { textDocument: { uri }, position: { line, character } });
  }

  preview(): Promise<{ refusal?: string }> {
    return this.request('workspace/executeCommand', { command: 'irlens.preview', arguments: [{ uri }] });
  }

  private request<Result>(method: string, parameters: object): Promise<Result> {
    return Promise.race([this.connection.sendRequest<Result>(method, parameters), this.crashed]);
  }

  /** Needs Linux. */
  get peakMegabytes(): number {
    return Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${this.child.pid}/status`, 'utf8'))![1]) / 1024;
  }

  stop(): void {
    this.connection.dispose();
    this.child.kill();
  }
}
