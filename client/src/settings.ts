import { ConfigurationTarget, Disposable, workspace } from 'vscode';

const SECTION = 'irlens';

/** What the server is told. It starts no program while `trusted` is false. */
export const currentSettings = (): object => ({
  ...workspace.getConfiguration().get<object>(SECTION),
  trusted: workspace.isTrusted,
});

export const onSettingsChange = (listener: () => void): Disposable =>
  Disposable.from(
    workspace.onDidChangeConfiguration((change) => change.affectsConfiguration(SECTION) && listener()),
    workspace.onDidGrantWorkspaceTrust(listener),
  );

export const readSetting = <Value>(name: string): Value | undefined => workspace.getConfiguration(SECTION).get(name);

/** Writes to the workspace when there is one: a target belongs to a project. */
export async function writeSetting(name: string, value: unknown): Promise<void> {
  const where = workspace.workspaceFolders?.length ? ConfigurationTarget.Workspace : ConfigurationTarget.Global;
  await workspace.getConfiguration(SECTION).update(name, value, where);
}
