import { type CancellationToken, Disposable, Location, Range, tests, workspace } from 'vscode';
import { type TestItem, TestMessage, type TestRun, TestRunProfileKind, type TestRunRequest } from 'vscode';
import type { LitResult } from '../../../server/src/lsp/protocol';
import { isSource } from '../documents';
import type { Server } from '../server';
import { TestTree } from './tree';

/** Each batch is one run of lit. They grow, so that the first results come soon and a long run keeps the cores busy. */
const BATCH = { first: 16, largest: 512 };

/** The output goes to a terminal, which a test's control characters must not drive. */
const forTerminal = (text: string): string => text.replace(/[^\P{Cc}\t\n]/gu, '').replaceAll('\n', '\r\n');

function report(
  run: TestRun,
  test: TestItem,
  { status, outcome, summary, output, seconds, failures }: LitResult,
): void {
  const hasFailed = outcome === 'failed' || outcome === 'errored';
  const name = workspace.asRelativePath(test.uri!);
  run.appendOutput(forTerminal(hasFailed ? `${name}:\n${output}\n` : `${name}: ${summary}\n`), undefined, test);
  // The icons tell only these two apart.
  test.description = status === 'PASS' || status === 'FAIL' ? undefined : status;
  const milliseconds = seconds === undefined ? undefined : seconds * 1000;
  if (outcome === 'passed') return run.passed(test, milliseconds);
  if (outcome === 'skipped') return run.skipped(test);
  const messages = failures.map(({ range: { start, end }, message }) => {
    const location = new Location(test.uri!, new Range(start.line, start.character, end.line, end.character));
    return Object.assign(new TestMessage(message), { location });
  });
  run[outcome](test, messages.length ? messages : new TestMessage(summary), milliseconds);
}

class TestExplorer implements Disposable {
  private readonly controller = tests.createTestController('irlens', 'lit');
  private readonly tree = new TestTree(this.controller);

  constructor(private readonly server: Server) {
    this.controller.createRunProfile('Run', TestRunProfileKind.Run, (request, token) => this.run(request, token), true);
  }

  dispose(): void {
    Disposable.from(this.tree, this.controller).dispose();
  }

  private async run(request: TestRunRequest, token: CancellationToken): Promise<void> {
    const run = this.controller.createTestRun(request);
    try {
      const queue = new Set<TestItem>();
      for await (const test of this.tree.testsUnder(request.include ?? this.tree.roots, new Set(request.exclude))) {
        if (token.isCancellationRequested) return;
        queue.add(test);
        run.enqueued(test);
      }
      const left = [...queue];
      for (
        let size = BATCH.first;
        left.length && !token.isCancellationRequested;
        size = Math.min(2 * size, BATCH.largest)
      )
        await this.runBatch(run, left.splice(0, size), token);
    } finally {
      run.end();
    }
  }

  private async runBatch(run: TestRun, batch: readonly TestItem[], token: CancellationToken): Promise<void> {
    for (const test of batch) run.started(test);
    try {
      const results = await this.server.execute('irlens.runLitTests', { uris: batch.map(({ id }) => id) }, token);
      for (const [index, test] of batch.entries()) report(run, test, results[index]);
    } catch (error) {
      if (!token.isCancellationRequested)
        for (const test of batch) run.errored(test, new TestMessage((error as Error).message));
    }
  }
}

/** The extension wakes in every window, and one without LLVM IR should not get a Testing view from it. */
export function showTestsOnceNeeded(server: Server): Disposable {
  let explorer: TestExplorer | undefined;
  const show = (): void => void (explorer ??= new TestExplorer(server));
  const opening = workspace.onDidOpenTextDocument((each) => isSource(each) && each.fileName.endsWith('.ll') && show());
  void workspace.findFiles('**/*.ll', undefined, 1).then((found) => found.length && show());
  return Disposable.from(opening, { dispose: () => explorer?.dispose() });
}
