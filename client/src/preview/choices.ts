import type { CancellationToken, Memento, Uri } from 'vscode';
import type { Status } from '../../../server/src/lsp/protocol';
import type { FileMemory } from '../file-memory';
import type { Server } from '../server';

const HIDES_DEBUG_INFO = 'hidesDebugInfo';
const RECENT_PIPELINES = 'recentPipelines';
const RECENT_PIPELINE_COUNT = 5;

export type Pass = Status['passes'][number] & { readonly isChosen: boolean };

/** What the user has chosen for previews. It is kept apart from them, as they come and go. */
export class PreviewChoices {
  constructor(
    private readonly server: Server,
    private readonly files: FileMemory,
    private readonly state: Memento,
  ) {}

  /** A pass that the user has not touched follows the default, which changes with the target. */
  async passesFor(source: Uri, token?: CancellationToken): Promise<Pass[]> {
    const { passes } = await this.server.execute('irlens.status', { uri: source.toString() }, token);
    const touched = this.files.of(source).passes;
    return passes.map((pass) => ({ ...pass, isChosen: touched?.[pass.id] ?? pass.byDefault }));
  }

  /** The ids for the server's commands: nothing for the default passes. */
  async passIdsFor(source: Uri, token?: CancellationToken): Promise<string[] | undefined> {
    const passes = await this.passesFor(source, token);
    if (passes.every(({ isChosen, byDefault }) => isChosen === byDefault)) return undefined;
    return passes.filter(({ isChosen }) => isChosen).map(({ id }) => id);
  }

  async choosePasses(source: Uri, ids: readonly string[]): Promise<void> {
    const touched = (await this.passesFor(source)).filter(({ id, byDefault }) => ids.includes(id) !== byDefault);
    await this.files.update(source, { passes: Object.fromEntries(touched.map(({ id }) => [id, ids.includes(id)])) });
  }

  get hidesDebugInfo(): boolean {
    return this.state.get(HIDES_DEBUG_INFO, false);
  }

  get recentPipelines(): string[] {
    return this.state.get(RECENT_PIPELINES, []);
  }

  /** Only for a run that has worked. */
  async rememberOptRun(pipeline: string, hidesDebugInfo: boolean): Promise<void> {
    const recent = [...new Set([pipeline, ...this.recentPipelines])].slice(0, RECENT_PIPELINE_COUNT);
    await Promise.all([
      this.state.update(RECENT_PIPELINES, recent),
      this.state.update(HIDES_DEBUG_INFO, hidesDebugInfo),
    ]);
  }
}
