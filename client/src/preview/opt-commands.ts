import { commands, ProgressLocation, type TextDocument, window } from 'vscode';
import { requireEditor } from '../documents';
import type { Server } from '../server';
import { sameUri } from '../tabs';
import { asPlainText } from '../wording';
import type { PreviewChoices } from './choices';
import { showHistory } from './history';
import { showOptnoneNotice, showProblem } from './notices';
import { pickPipeline } from './pickers';
import type { Preview } from './preview';
import type { Previews } from './previews';
import type { OptRecipe } from './recipe';
import { subjectsOf, type Handler } from './subjects';

/** The commands that run an `opt` pipeline. */
export function optCommands(previews: Previews, server: Server, choices: PreviewChoices): Record<string, Handler> {
  const { onPreview, previewFor, sourceFor } = subjectsOf(previews);

  async function newRecipe(argument: unknown, only?: string): Promise<OptRecipe | undefined> {
    const pipeline = typeof argument === 'string' ? argument : await pickPipeline(choices.recentPipelines);
    return pipeline
      ? { scheme: 'irlens-opt', pipeline, hideDebugInfo: choices.hidesDebugInfo, function: only }
      : undefined;
  }

  async function show(source: TextDocument, recipe: OptRecipe | undefined): Promise<Preview | undefined> {
    const earlier = previews.ofOpt(source.uri)?.outcome;
    if (!recipe || !(await previews.open(source, recipe))) return undefined;
    const preview = previews.ofOpt(source.uri);
    const { notice, warning, crash } = preview?.outcome ?? {};
    if (warning) void showProblem(warning, crash);
    if (preview && notice && !earlier?.notice)
      void showOptnoneNotice(notice, () => rerun(preview, { keepOptnone: true }));
    await choices.rememberOptRun(recipe.pipeline, recipe.hideDebugInfo);
    return preview;
  }

  async function rerun(preview: Preview, change: Partial<OptRecipe>): Promise<void> {
    const { recipe } = preview;
    if (recipe.scheme === 'irlens-opt')
      await show(await preview.loadSource(), { ...recipe, follow: undefined, ...change });
  }

  async function functionAtCursor(): Promise<string> {
    const { document, selection } = requireEditor();
    const position = { line: selection.active.line, character: 0 };
    const name = await server.execute('irlens.functionAt', { uri: document.uri.toString(), position });
    if (name === null) throw new Error('Put the cursor in a function.');
    return name;
  }

  /** With the pipeline of the file's preview, if it has one. */
  async function whichPass(argument: unknown): Promise<void> {
    const { document, selection } = requireEditor();
    const [source, name] = [await sourceFor(document.uri), await functionAtCursor()];
    const open = previews.ofOpt(source.uri);
    const isInSource = sameUri(document.uri, source.uri);
    if (!isInSource && (!open?.owns(document.uri) || open.stale))
      throw new Error('Ask in the source, or in an opt preview that is up to date.');

    const shown =
      open?.recipe.scheme === 'irlens-opt' && !(isInSource && typeof argument === 'string') ? open.recipe : undefined;
    const recipe = shown ? { ...shown, function: shown.function && name } : await newRecipe(argument, name);
    const step = open && !isInSource ? open.steps.index : 0;
    const looksBack = Boolean(open?.steps.current && sameUri(document.uri, open.right));
    const position = { line: selection.active.line, character: 0 };
    const follow = { position, afterSteps: isInSource ? undefined : step + Number(looksBack) };
    const preview = await show(source, recipe && { ...recipe, follow });
    if (preview) void showHistory(preview, { step, looksBack });
  }

  async function showRemarks(argument: unknown): Promise<void> {
    const source = await sourceFor(argument);
    const shown = typeof argument === 'string' ? undefined : previewFor(argument)?.recipe;
    const recipe = shown?.scheme === 'irlens-opt' ? shown : await newRecipe(argument);
    if (!recipe) return;
    const { pipeline, keepOptnone, function: only } = recipe;
    const request = { uri: source.uri.toString(), pipeline, keepOptnone, function: only };
    const progress = {
      location: ProgressLocation.Notification,
      title: `Running opt -passes=${pipeline}`,
      cancellable: true,
    };
    const remarks = await window.withProgress(progress, (_, token) =>
      server
        .execute('irlens.remarks', request, token)
        .catch((error) => (token.isCancellationRequested ? undefined : Promise.reject(error))),
    );
    if (!remarks) return;
    const { count, notice, refusal } = remarks;
    if (refusal) return void showProblem(`No remarks: ${refusal}`, undefined);
    await choices.rememberOptRun(pipeline, choices.hidesDebugInfo);
    if (count) await window.showTextDocument(source);
    const summary = `${pipeline} made ${count || 'no'} remark${count === 1 ? '' : 's'}.${notice ? ` ${notice}.` : ''}`;
    void window
      .showInformationMessage(asPlainText(summary), ...(count ? ['List Them'] : []))
      .then((lists) => lists && commands.executeCommand('workbench.actions.view.problems'));
  }

  return {
    'irlens.showOptSteps': async (argument) => void (await show(await sourceFor(argument), await newRecipe(argument))),
    'irlens.showFunctionOptSteps': async (argument) => {
      const [source, name] = [await sourceFor(argument), await functionAtCursor()];
      await show(source, await newRecipe(argument, name));
    },
    'irlens.whichPass': whichPass,
    'irlens.showRemarks': showRemarks,
    'irlens.hideRemarks': async (argument) =>
      void (await server.execute('irlens.clearRemarks', { uri: (await sourceFor(argument)).uri.toString() })),
    'irlens.hideDebugInfo': onPreview((preview) => rerun(preview, { hideDebugInfo: true })),
    'irlens.showDebugInfo': onPreview((preview) => rerun(preview, { hideDebugInfo: false })),
    'irlens.rerunOpt': onPreview((preview) => rerun(preview, {})),
  };
}
