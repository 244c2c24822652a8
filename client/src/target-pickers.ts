import { type QuickPickItem, window } from 'vscode';
import { contributes } from '../../package.json';

const SCHEMAS = contributes.configuration.properties;

export const AUTO = 'auto';

const itemsOf = (schema: { enum: string[]; enumDescriptions: string[] }): QuickPickItem[] =>
  schema.enum.map((label, index) => ({ label, description: schema.enumDescriptions[index] }));

export async function pickTarget(placeHolder: string): Promise<string[] | undefined> {
  const items = itemsOf(SCHEMAS['irlens.target']).map((item) =>
    item.label === AUTO ? { ...item, description: 'Follow the file and the settings' } : item,
  );
  const picked = await window.showQuickPick(items, {
    title: 'Target for This File',
    placeHolder,
    matchOnDescription: true,
  });
  return picked && [picked.label];
}

export async function pickMultiplies(current: readonly string[]): Promise<string[] | undefined> {
  const items = itemsOf(SCHEMAS['irlens.nirMultiplies'].items).map((item) => ({
    ...item,
    picked: current.includes(item.label),
  }));
  const picked = await window.showQuickPick(items, { title: 'Narrow Multiplies for This File', canPickMany: true });
  return picked?.map(({ label }) => label);
}
