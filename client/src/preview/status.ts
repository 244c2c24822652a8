import { commands, Disposable, StatusBarAlignment, ThemeColor, window } from 'vscode';
import type { Preview } from './preview';
import type { Previews } from './previews';
import { countOfChanges } from './steps';

interface Summary {
  readonly text: string;
  readonly tooltip: string;
  readonly command?: string;
  readonly warning?: boolean;
}

/** The status-bar item that says what the preview in front shows, and whether it is up to date. */
export class PreviewStatus implements Disposable {
  private readonly item = window.createStatusBarItem('preview', StatusBarAlignment.Left);
  private readonly listeners: Disposable[];

  constructor(previews: Previews) {
    this.item.name = 'IR Lens Preview';
    const events = [previews.onDidChange, window.tabGroups.onDidChangeTabs, window.tabGroups.onDidChangeTabGroups];
    this.listeners = events.map((event) => event(() => this.show(previews.active)));
  }

  dispose(): void {
    Disposable.from(...this.listeners, this.item).dispose();
  }

  private show(preview: Preview | undefined): void {
    if (!preview) return this.item.hide();
    const { text, tooltip, command, warning } = summaryOf(preview);
    Object.assign(this.item, { text, tooltip, command });
    this.item.backgroundColor = warning ? new ThemeColor('statusBarItem.warningBackground') : undefined;
    this.item.show();
    if (preview.recipe.scheme === 'irlens-opt') {
      void commands.executeCommand('setContext', 'irlens.debugInfoHidden', preview.recipe.hideDebugInfo);
    }
  }
}

function summaryOf({ recipe, steps, problem, stale }: Preview): Summary {
  if (recipe.scheme === 'irlens-opt' && stale) {
    return {
      text: '$(refresh) Preview is out of date',
      tooltip: 'Click to run opt again.',
      command: 'irlens.rerunOpt',
      warning: true,
    };
  }
  if (problem) return { text: '$(warning) Preview paused', tooltip: problem, warning: true };
  if (recipe.scheme === 'irlens-passes' && steps.current) {
    const text = `$(diff) ${countOfChanges(steps.current)} from the ${recipe.passes ? 'chosen' : 'default'} passes`;
    return { text, tooltip: 'Click to choose the passes.', command: 'irlens.pickPasses' };
  }
  const pipeline = recipe.scheme === 'irlens-opt' ? `${recipe.pipeline}: ` : '';
  return { text: `$(diff) ${pipeline}${steps.caption}`, tooltip: 'Click to go to a pass.', command: 'irlens.pickStep' };
}
