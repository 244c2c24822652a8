import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createProtocolConnection, StreamMessageReader, StreamMessageWriter } from 'vscode-languageserver/node';
import type { Diagnostic, ProtocolConnection, PublishDiagnosticsParams } from 'vscode-languageserver/node';
import { COMMAND } from '../artifacts';

const uri = 'file:///bench.ll';

/** The built server with one document, driven as an editor drives it. */
export class Server {
  private readonly child = spawn(process.execPath, [COMMAND, '--stdio'], { stdio: ['pipe', 'pipe', 'inherit'] });
  private readonly connection: ProtocolConnection;
  private version = 0;
  private onDiagnostics: (diagnostics: readonly Diagnostic[]) => void = () => {};

  private constructor() {
    const { stdout, stdin } = this.child;
    this.connection = createProtocolConnection(new StreamMessageReader(stdout), new StreamMessageWriter(stdin));
    this.connection.onNotification('textDocument/publishDiagnostics', (published: PublishDiagnosticsParams) => {
      if (published.version === this.version) this.onDiagnostics(published.diagnostics);
    });
    this.connection.listen();
  }

  static async start(): Promise<Server> {
    const server = new Server();
    await server.connection.sendRequest('initialize', { processId: null, rootUri: null, capabilities: {} });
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
    return new Promise((resolve) => {
      this.onDiagnostics = (diagnostics) => {
        const found = diagnostics.filter(({ severity }) => severity === 1).map(({ range }) => range.start.line);
        if (found.join() === lines.join()) resolve();
      };
    });
  }

  hover(line: number, character: number): Promise<unknown> {
    return this.connection.sendRequest('textDocument/hover', { textDocument: { uri }, position: { line, character } });
  }

  preview(): Promise<unknown> {
    return this.connection.sendRequest('workspace/executeCommand', { command: 'irlens.preview', arguments: [{ uri }] });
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
