import { Disposable, workspace } from 'vscode';

const SECTION = 'irlens';

/** What the server is told. It starts no program while `trusted` is false. */
export const currentSettings = (): object => ({
  ...workspace.getConfiguration().get<object>(SECTION),
  trusted: workspace.isTrusted,
  proofActions: true,
});

export const onSettingsChange = (listener: () => void): Disposable =>
  Disposable.from(
    workspace.onDidChangeConfiguration((change) => change.affectsConfiguration(SECTION) && listener()),
    workspace.onDidGrantWorkspaceTrust(listener),
  );
