import { commands, Disposable, Range, StatusBarAlignment, ThemeColor, window } from 'vscode';
import type { Preview } from './preview';
import type { Previews } from './previews';
import { countOfChanges } from './steps';

interface Summary {
  readonly text: string;
  readonly tooltip: string;
  readonly command?: string;
}

/** Says in the status bar what a preview shows. One that is behind its source is dimmed, wherever the focus is. */
export class PreviewStatus implements Disposable {
  private readonly item = window.createStatusBarItem('preview', StatusBarAlignment.Left);
  private readonly dimmed = window.createTextEditorDecorationType({ opacity: '0.45' });
  private readonly listeners: Disposable[];

  constructor(private readonly previews: Previews) {
    this.item.name = 'IR Lens Preview';
    const { onDidChangeTabs, onDidChangeTabGroups } = window.tabGroups;
    const events = [previews.onDidChange, onDidChangeTabs, onDidChangeTabGroups, window.onDidChangeVisibleTextEditors];
    this.listeners = events.map((event) => event(() => this.update()));
  }

  dispose(): void {
    Disposable.from(...this.listeners, this.item, this.dimmed).dispose();
  }

  private update(): void {
    const { active, inSight } = this.previews;
    this.show(active ?? inSight.find(warningAbout));
    for (const editor of window.visibleTextEditors) {
      const { uri, lineCount } = editor.document;
      const preview = this.previews.ownerOf(uri);
      if (preview) editor.setDecorations(this.dimmed, warningAbout(preview) ? [new Range(0, 0, lineCount, 0)] : []);
    }
    if (active?.recipe.scheme === 'irlens-opt')
      void commands.executeCommand('setContext', 'irlens.debugInfoHidden', active.recipe.hideDebugInfo);
  }

  private show(preview: Preview | undefined): void {
    if (!preview) return this.item.hide();
    const warning = warningAbout(preview);
    const { text, tooltip, command } = warning ?? summaryOf(preview);
    Object.assign(this.item, { text, tooltip });
    this.item.command = command && { command, title: tooltip, arguments: [preview.right] };
    this.item.backgroundColor = warning && new ThemeColor('statusBarItem.warningBackground');
    this.item.show();
  }
}

function warningAbout({ runsOpt, problem, stale }: Preview): Summary | undefined {
  if (runsOpt && stale)
    return {
      text: '$(refresh) Preview is out of date',
      tooltip: 'Click to run opt again.',
      command: 'irlens.rerunOpt',
    };
  return problem ? { text: '$(warning) Preview paused', tooltip: problem } : undefined;
}

function summaryOf({ recipe, steps, passes, outcome }: Preview): Summary {
  const which = `${passes ? 'chosen' : 'default'} passes`;
  if (recipe.scheme === 'irlens-passes' && steps.current) {
    const text = `$(diff) ${countOfChanges(steps.current)} from the ${which}`;
    return { text, tooltip: 'Click to choose the passes.', command: 'irlens.pickPasses' };
  }
  if (recipe.scheme === 'irlens-port' && steps.current) {
    const text = `$(diff) ${countOfChanges(steps.current)} ${steps.current.name}`;
    return { text, tooltip: 'Click to choose another release.', command: 'irlens.port' };
  }
  const aside = outcome?.notice ? ' (optnone set aside)' : '';
  const text = `$(diff) ${recipe.scheme === 'irlens-opt' ? recipe.pipeline : which}${aside}: ${steps.caption}`;
  return { text, tooltip: 'Click to go to a pass.', command: 'irlens.pickStep' };
}
