import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { CancellationTokenSource, LSPErrorCodes } from 'vscode-languageserver';
import { startEditor, WITH_ACTIONS } from '../support/editor';
import { irlens } from '../support/irlens';
import { itWith } from '../support/llvm';

const EXAMPLE = readFileSync('examples/prove.ll', 'utf8');
const fn = (name, ...lines) => `define i64 @${name}(i64 noundef %a, i64 noundef %b) {\n  ${lines.join('\n  ')}\n}\n`;
const returning = (name, instruction) => fn(name, `%r = ${instruction}`, 'ret i64 %r');
const WIDENED = ['%q = zext i64 %a to i128', '%w = zext i64 %b to i128', '%m = mul i128 %q, %w'];
/** It holds because 2^107 - 1 is prime, which no solver finds out in a test's time. */
const HARD =
  fn('src', ...WIDENED, `%c = icmp eq i128 %m, ${2n ** 107n - 1n}`, '%r = zext i1 %c to i64', 'ret i64 %r') +
  fn('tgt', 'ret i64 0');
const NEEDS_SOLVER = readFileSync('test/support/needs-solver.ll', 'utf8');

const verdictsOf = (answers) => (answers.reports ?? answers).map(({ verdict }) => verdict);
const lensesOf = (document) => document.ask('codeLens').then((lenses) => lenses.map(({ command }) => command));
const titlesOf = async (document) => (await lensesOf(document)).map(({ title }) => title);

async function until(find) {
  for (let found; ; await pause(20)) if ((found = await find())) return found;
}

describe('proofs in the server', () => {
  let editor, folder;
  const [messages, progress] = [[], []];
  const click = ({ command, arguments: [argument] }, document) => document.command(command, argument);
  const configure = (irlens) =>
    editor.connection.sendNotification('workspace/didChangeConfiguration', { settings: { irlens } });
  const solver = () => Number(readFileSync(`/proc/${editor.child.pid}/task/${editor.child.pid}/children`, 'utf8'));

  before(async () => {
    folder = mkdtempSync(join(tmpdir(), 'irlens-proofs-'));
    const capabilities = { ...WITH_ACTIONS, window: { workDoneProgress: true } };
    editor = await startEditor({ capabilities, settings: { proofActions: true } });
    editor.connection.onNotification('window/showMessage', ({ message }) => messages.push(message));
    editor.connection.onRequest('window/workDoneProgress/create', () => null);
    editor.connection.onUnhandledProgress((report) => progress.push(report));
  });
  afterEach(() => (messages.splice(0), configure({ trusted: true })));
  after(() => (editor.stop(), rmSync(folder, { recursive: true })));

  it('offers a lens on each pair, and starts no solver for that', async () => {
    const document = editor.open(EXAMPLE);
    await document.diagnostics();
    assert.deepEqual(await titlesOf(document), ['Prove all 2 pairs', 'Prove', 'Prove']);
    assert.deepEqual(await titlesOf(editor.open(returning('src', 'add i64 %a, %b'))), []);
    if (process.platform === 'linux') assert.equal(solver(), 0);
  });

  it("gives the command line's rows, for all pairs or the one at a position", async () => {
    const path = join(folder, 'rows.ll');
    writeFileSync(path, EXAMPLE);
    const document = editor.open(EXAMPLE, { uri: pathToFileURL(path).href });
    const rows = await document.command('irlens.prove');
    assert.deepEqual(verdictsOf(rows), ['proved', 'refuted']);
    assert.deepEqual(rows, JSON.parse(irlens(['prove', '--format', 'json', path]).stdout));
    assert.deepEqual(await document.command('irlens.prove', { position: document.at('full:') }), [rows[1]]);
    assert.deepEqual(await document.command('irlens.prove', { position: document.at('; Wrong') }), []);
    await assert.rejects(document.command('irlens.prove', { position: 3 }), /'position' takes/);
    assert.deepEqual(messages, []);
  });

  it('keeps a verdict in its lens until something that it rests on changes', async () => {
    const document = editor.open(EXAMPLE);
    await click((await lensesOf(document))[0], document);
    assert.match(messages[0], /@tgt_mask: proved\n[^]*127 \+ 1 overflows/);
    const [all, proved, refuted] = await titlesOf(document);
    assert.equal(proved, '✓ Proved');
    assert.match(refuted, /^✗ Refuted by %x = 127: the target returns poison/);

    document.replace('%x, 7', '%x, 15');
    assert.deepEqual(await titlesOf(document), [all, '↻ Out of date (was proved). Prove again', refuted]);
    document.replace('%x, 15', '%x, 7');
    assert.deepEqual(await titlesOf(document), [all, proved, refuted]);
    document.replace('; Right', 'target datalayout = "E"\n; Right');
    assert.equal((await titlesOf(document)).filter((title) => title.includes('Out of date')).length, 2);
  });

  it('lets a verdict go stale with another pair that it calls', async () => {
    const calling = (name) => returning(name, 'call i64 @src_mask(i64 %a, i64 %b)');
    const text =
      calling('src') + calling('tgt') + ['src', 'tgt'].map((s) => returning(`${s}_mask`, 'and i64 %a, 7')).join('');
    const document = editor.open(text);
    await document.command('irlens.prove');
    document.replace('%a, 7', '%a, 8');
    assert.match((await titlesOf(document))[1], /Out of date/);
  });

  it('gives a counter-example with the path and the values of both sides, also with CRLF', async () => {
    for (const text of [EXAMPLE, `\uFEFF${EXAMPLE.replaceAll('\n', '\r\n')}`]) {
      const document = editor.open(text);
      const { reports } = await document.command('irlens.provePairs', { position: document.at('%both') });
      const { source, target, parting } = reports[0].counterExample;
      const valuesOf = ({ trace }) => trace.map(({ line, result }) => `${line} ${result}`);
      assert.deepEqual(valuesOf(source), ['17 false', '18 to %full', '26 false']);
      assert.deepEqual(valuesOf(target), ['30 false', '31 poison', '32 poison', '33 poison', '34 poison']);
      assert.deepEqual([parting.side, parting.line, target.line, target.lastLine], ['target', 31, 29, 35]);
    }
  });

  it('takes the unroll count from the settings, and complains of a wrong one', async () => {
    const loop = ['%n = and i64 %a, 7', 'br label %l', 'l:', '%i = phi i64 [0, %0], [%j, %l]', '%j = add i64 %i, 1'];
    const counting = fn('src', ...loop, '%c = icmp ult i64 %i, %n', 'br i1 %c, label %l, label %e', 'e:', 'ret i64 %i');
    const document = editor.open(counting + returning('tgt', 'and i64 %a, 7'));
    configure({ proofUnroll: 2 });
    assert.deepEqual(verdictsOf(await document.command('irlens.prove')), ['bounded']);
    configure({ proofUnroll: -1 });
    assert.deepEqual(verdictsOf(await document.command('irlens.prove')), ['proved']);
    assert.deepEqual(messages, ['irlens.proofUnroll takes a whole number from 0 to 4096, not -1']);
  });

  it('proves an unproved action without making it', async () => {
    const frozen = (last) => `define i8 @f(i8 %x) {\n  %f = freeze i8 %x\n  %r = ${last}\n  ret i8 %r\n}\n`;
    for (const [last, verdict] of [
      ['add i8 %f, 1', 'refuted'],
      ['add i8 %f, poison', 'proved'],
    ]) {
      const document = editor.open(`target triple = "x86_64"\n${frozen(last)}`);
      const actions = await document.ask('codeAction', {
        range: document.rangeOf('freeze'),
        context: { diagnostics: [] },
      });
      const proofs = actions.filter(({ command }) => command?.command === 'irlens.proveAction');
      assert.deepEqual(
        proofs.map(({ title, edit }) => [title, edit]),
        [['Try to prove: Drop freeze (%x may be poison)', undefined]],
      );
      assert.deepEqual(verdictsOf(await click(proofs[0].command, document)), [verdict]);
      document.replace('%r =', '%r  =');
      await assert.rejects(click(proofs[0].command, document), /has changed/);
    }
  });

  it('finds the first step that is wrong, among the functions that change', async () => {
    const texts = ['mul i64 %a, 2', 'shl i64 %a, 1', 'shl nuw i64 %a, 1', 'shl i64 %a, 2'].map(
      (instruction) => returning('same', 'add i64 %a, %b') + returning('f', instruction),
    );
    const document = editor.open(texts[0]);
    const { reports } = await document.command('irlens.proveSteps', { texts });
    assert.deepEqual(
      reports.map(({ step, title, verdict }) => `${step} ${title} ${verdict}`),
      ['0 @f proved', '1 @f refuted'],
    );
    await assert.rejects(document.command('irlens.proveSteps', { texts: [1] }), /'texts' takes/);
    const shader = editor.open(readFileSync('examples/shader.nir', 'utf8'), { languageId: 'nir' });
    assert.match((await shader.command('irlens.proveSteps', { texts })).refusal, /Proofs are for LLVM IR/);
  });

  it('searches on past an internal function that a pass has emptied', async () => {
    const internal = (...body) => fn('dead', ...body).replace('define', 'define internal');
    const texts = [
      internal('ret i64 %a') + returning('f', 'mul i64 %a, 2'),
      internal('unreachable') + returning('f', 'mul i64 %a, 2'),
      internal('unreachable') + returning('f', 'mul i64 %a, 3'),
    ];
    const { reports } = await editor.open(texts[0]).command('irlens.proveSteps', { texts });
    assert.deepEqual([reports.at(-1).step, reports.at(-1).title, reports.at(-1).verdict], [1, '@f', 'refuted']);
  });

  itWith(['opt-22'], 'proves the steps of one function in its module', async () => {
    const body = ['%m = mul i64 %a, 4', '%c = call i64 @g(i64 %m) nounwind', '%r = add i64 %c, 0', 'ret i64 %r'];
    const document = editor.open(`declare i64 @g(i64)\n${returning('other', 'mul i64 %a, 2')}${fn('f', ...body)}`);
    const opt = { pipeline: 'instsimplify,instcombine', function: 'f' };
    const { before, steps } = await document.command('irlens.optSteps', opt);
    const texts = [before, ...steps.map(({ text }) => text)];
    assert.deepEqual(verdictsOf(await document.command('irlens.proveSteps', { texts, opt })), ['proved', 'proved']);
  });

  it('proves an edit against the saved file and against HEAD', async () => {
    const [path, committed] = [join(folder, 'an edit.ll'), returning('f', 'mul i64 %a, 2')];
    const git = (...args) => execFileSync('git', ['-C', folder, ...args], { stdio: 'pipe' });
    const document = editor.open(committed, { uri: pathToFileURL(path).href });
    const prove = (against, at = 'ret') => document.command('irlens.proveEdit', { position: document.at(at), against });
    assert.equal((await prove()).refusal, 'The file is not on disk');

    writeFileSync(path, committed);
    git('init');
    assert.match((await prove('HEAD')).refusal, /^git failed: /);
    git('add', path);
    git('-c', 'user.name=test', '-c', 'user.email=test@example.invalid', 'commit', '--no-gpg-sign', '-m', 'test');
    assert.match((await prove('HEAD')).refusal, /no edit to prove/);

    writeFileSync(path, `\uFEFF${committed.replace('mul', 'mul nuw').replaceAll('\n', '\r\n')}`);
    document.replace('mul i64 %a, 2', 'shl nuw i64 %a, 1');
    assert.deepEqual([await prove('saved'), await prove('HEAD')].flatMap(verdictsOf), ['proved', 'refuted']);
    document.replace('define', `; new\n${returning('g', 'or i64 %a, %b')}define`);
    assert.equal((await prove('saved', 'or i64')).refusal, 'There is no @g in the saved file');
    assert.equal((await prove('saved', '; new')).refusal, 'Put the cursor in a function');
    document.replace('shl nuw i64 %a', 'shl nuw i64 %missing');
    assert.equal((await prove('saved', 'shl')).reports[0].reason, 'the text has an error (line 7 of the target)');
    configure({ trusted: false });
    assert.match((await prove('HEAD', 'shl')).refusal, /trusted workspace/);
  });

  it('answers meanwhile, shows progress, and can be cancelled in each way', async () => {
    configure({ proofTimeout: 600 });
    const [document, waiting] = [editor.open(HARD), editor.open(EXAMPLE)];
    const isCancelled = (request) => assert.rejects(request, { code: LSPErrorCodes.RequestCancelled });
    progress.splice(0);
    const proving = isCancelled(document.command('irlens.prove'));
    const { token, value } = await until(() => progress.find(({ value }) => value.title === 'Proving'));
    assert.deepEqual([value.message, value.cancellable], ['@tgt', true]);
    assert.match((await document.ask('hover', { position: document.at('%q') })).contents.value, /i128/);

    const source = new CancellationTokenSource();
    const queued = isCancelled(waiting.command('irlens.prove', {}, source.token));
    await until(async () => (await titlesOf(waiting)).includes('Proving… Cancel'));
    source.cancel();
    await queued;
    editor.connection.sendNotification('window/workDoneProgress/cancel', { token });
    await proving;
    assert.deepEqual(await titlesOf(document), ['Prove']);

    for (const end of [async () => click((await lensesOf(document))[0], document), () => document.close()])
      await Promise.all([isCancelled(document.command('irlens.prove')), end()]);
  });

  it('goes on after a timeout and a crash of the solver, and stops it on shutdown', async function () {
    if (process.platform !== 'linux') this.skip();
    configure({ proofTimeout: 600 });
    const document = editor.open(HARD);
    progress.splice(0);
    const crashing = document.command('irlens.prove');
    // The solver that was last cancelled may not be gone before then.
    await until(() => progress.some(({ value }) => value.title === 'Proving'));
    process.kill(await until(solver), 'SIGKILL');
    assert.match((await crashing)[0].reason, /the solver (crashed|could not start)/);

    configure({ proofTimeout: 0.3 });
    assert.equal((await document.command('irlens.prove'))[0].reason, 'the solver found no answer in 0.3 seconds');
    configure({ proofTimeout: 100 });
    assert.deepEqual(verdictsOf(await editor.open(NEEDS_SOLVER).command('irlens.prove')), ['proved']);
    assert.ok(solver());
    await editor.connection.sendRequest('shutdown');
    await until(() => !solver());
  });
});
