import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import manifest from '../../package.json';
import { SIMD_WIDTHS } from '../../server/src/dialects/llvm/vocabulary/options';
import { NIR_MULTIPLIES } from '../../server/src/dialects/nir/options';
import { catalogue } from '../../server/src/ide/catalogue';
import { DEFAULT_OPTIONS } from '../../server/src/ide/configuration';
import { rewrites } from '../../server/src/ide/findings';
import { TARGETS } from '../../server/src/rewrite/options';
import { runsOnRequest } from '../../server/src/rewrite/rule';
import { irlens } from '../support/irlens';

const { contributes } = manifest;
const settings = contributes.configuration.properties;
const commands = contributes.commands.map(({ command }) => command);

const captured = (text, pattern) => [...new Set([...text.matchAll(pattern)].map((match) => match[1]))];
const clientSource = readdirSync('client/src', { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.ts'))
  .map((file) => readFileSync(join('client/src', file), 'utf8'))
  .join('\n');

describe('the manifest', () => {
  it('lists exactly the commands that the client handles', () => {
    assert.deepEqual(captured(clientSource, /^\s*'(irlens\.\w+)':/gm).sort(), commands.toSorted());
  });

  it("leaves the server's command ids to the language client", () => {
    const serverCommands = captured(readFileSync('server/src/lsp/protocol.ts', 'utf8'), /^\s*'(irlens\.\w+)':/gm);
    assert.ok(serverCommands.includes('irlens.preview'));
    assert.deepEqual(
      serverCommands.filter((id) => commands.includes(id)),
      [],
    );
  });

  it('has menus, keys and status-bar items only for its commands', () => {
    const entries = [...Object.values(contributes.menus).flat(), ...contributes.keybindings];
    const used = [
      ...entries.map(({ command }) => command),
      ...captured(clientSource, /command(?::| =) '(irlens\.\w+)'/g),
    ];
    assert.deepEqual(
      used.filter((id) => !commands.includes(id)),
      [],
    );
  });

  it('tests only context keys that the client sets', () => {
    const conditions = [
      ...Object.values(contributes.menus).flatMap((entries) => entries.map(({ when }) => when)),
      ...contributes.walkthroughs[0].steps.flatMap(({ completionEvents }) => completionEvents),
    ];
    assert.deepEqual(
      captured(conditions.join(' '), /(irlens\.\w+)/g).sort(),
      captured(clientSource, /'setContext', '([\w.]+)'/g).sort(),
    );
  });

  it("has a setting for each of the server's options, with its default and its values", () => {
    for (const [name, value] of Object.entries(DEFAULT_OPTIONS))
      assert.deepEqual(settings[`irlens.${name}`]?.default, value, name);
    assert.deepEqual(settings['irlens.target'].enum, ['auto', ...TARGETS]);
    assert.deepEqual(settings['irlens.simd'].enum, SIMD_WIDTHS);
    assert.deepEqual(settings['irlens.nirMultiplies'].items.enum, NIR_MULTIPLIES);
  });

  it('offers exactly the existing rules in the settings', () => {
    const ids = catalogue().map(({ id }) => id);
    assert.deepEqual(Object.keys(settings['irlens.rules'].properties).sort(), ids.sort());
  });

  it('has a walkthrough that opens an example of every rewrite that runs unasked', () => {
    const links = contributes.walkthroughs[0].steps.map(({ description }) => description).join();
    const examples = captured(links, /openExample\?%5B%22(.+?)%22%5D/g).map((name) => join('examples', name));
    const { status, stdout } = irlens(['check', '--format', 'json', ...examples]);
    assert.equal(status, 0, stdout);
    const found = new Set(JSON.parse(stdout).flatMap(({ diagnostics }) => diagnostics.map(({ code }) => code)));
    const missing = catalogue().filter(
      ({ id, definitions: [{ rule }] }) => rewrites(rule) && !runsOnRequest(rule) && !found.has(id),
    );
    assert.deepEqual(
      missing.map(({ id }) => id),
      [],
    );
  });

  it('ticks each step of the walkthrough for its own examples', () => {
    for (const { description, completionEvents } of contributes.walkthroughs[0].steps)
      assert.deepEqual(
        completionEvents,
        captured(description, /openExample\?%5B%22(.+?)%22%5D/g).map((name) => `onContext:irlens.example == '${name}'`),
      );
  });

  it('describes every setting', () => {
    for (const [name, { markdownDescription }] of Object.entries(settings))
      assert.match(markdownDescription, /^[A-Z].*\.$/, name);
  });

  it('keeps an untrusted workspace from choosing the programs that run', () => {
    assert.deepEqual(manifest.capabilities.untrustedWorkspaces.restrictedConfigurations, ['irlens.llvmPath']);
  });

  it('names only files that exist', () => {
    const files = [
      manifest.icon,
      ...contributes.languages.map(({ configuration }) => configuration),
      ...contributes.grammars.map(({ path }) => path),
      ...contributes.walkthroughs[0].steps.map(({ media }) => media.markdown),
    ];
    assert.deepEqual(
      files.filter((file) => !existsSync(file)),
      [],
    );
  });
});
