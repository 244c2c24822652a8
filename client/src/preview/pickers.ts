import { type QuickPickItem, window } from 'vscode';
import type { Pass } from './choices';
import { countOfChanges, type Steps } from './steps';

const COMMON_PIPELINES = [
  'default<O2>',
  'default<O1>',
  'default<O3>',
  'default<Oz>',
  'instcombine',
  'sroa,simplifycfg',
];

export async function pickPasses(passes: readonly Pass[]): Promise<string[] | undefined> {
  const items = passes.map(({ id, summary, isChosen }) => ({ label: id, description: summary, picked: isChosen }));
  const picked = await window.showQuickPick(items, {
    title: 'Passes for This File',
    canPickMany: true,
    matchOnDescription: true,
  });
  return picked?.map(({ label }) => label);
}

export async function pickStep(steps: Steps): Promise<number | undefined> {
  const items = steps.all.map((step, index) => {
    const description = `${index + 1}/${steps.all.length}, ${countOfChanges(step)}${index === steps.index ? ' (shown)' : ''}`;
    return { label: step.name, description, index };
  });
  return (await window.showQuickPick(items, { title: 'Go to Pass', placeHolder: 'Search by name' }))?.index;
}

/** Offers recent and common pipelines, and takes any other that is typed. */
export function pickPipeline(recent: readonly string[]): Promise<string | undefined> {
  const itemsFor = (typed: string): QuickPickItem[] =>
    [...new Set([typed.trim(), ...recent, ...COMMON_PIPELINES])].filter(Boolean).map((label) => ({ label }));
  const picker = window.createQuickPick();
  picker.title = 'Preview an opt Pipeline';
  picker.placeholder = 'Choose one, or type what you would give to opt -passes=';
  picker.items = itemsFor('');
  picker.onDidChangeValue((typed) => (picker.items = itemsFor(typed)));
  picker.show();
  return new Promise<string | undefined>((resolve) => {
    // The list lags behind fast typing, and is then empty.
    picker.onDidAccept(() => resolve(picker.selectedItems[0]?.label ?? picker.value.trim()));
    picker.onDidHide(() => resolve(undefined));
  }).finally(() => picker.dispose());
}
