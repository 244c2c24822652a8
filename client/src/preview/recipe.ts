import type { CancellationToken, Uri } from 'vscode';
import type { OptArgument, OptPreview, PortPreview, Preview, PreviewArgument } from '../../../server/src/lsp/protocol';
import type { Server } from '../server';
import type { PreviewChoices } from './choices';

/** The passes that are chosen for the source, all at once or one by one. */
export interface RulesRecipe {
  readonly scheme: 'irlens-passes' | 'irlens-steps';
}

export interface OptRecipe extends Omit<OptArgument, 'uri' | 'silent'> {
  readonly scheme: 'irlens-opt';
  readonly hideDebugInfo: boolean;
}

export interface PortRecipe {
  readonly scheme: 'irlens-port';
  readonly release: number;
}

/** What a preview does to its source. */
export type Recipe = RulesRecipe | OptRecipe | PortRecipe;

export interface Outcome extends OptPreview {
  /** The rules that ran, unless they are the default ones. */
  readonly passes?: readonly string[];
  readonly obstacles?: PortPreview['obstacles'];
}

export type RunRecipe = (recipe: Recipe, source: Uri, token: CancellationToken) => Promise<Outcome>;

/** A ticked pass does what it does by default, so unticking another asks for no optional fix. */
export const choiceOfPasses = (source: Uri, passes: Outcome['passes']): PreviewArgument => ({
  uri: source.toString(),
  passes,
  withoutOptional: true,
});

/** One step, whose left side is the source itself. */
const inOneStep = (name: string, { text, applied, refusal }: Preview): Outcome => ({
  before: '',
  steps: [{ name, changes: applied.length, text }],
  refusal,
});

/** Every kind of preview is a list of steps. */
export const recipeRunner =
  (server: Server, choices: PreviewChoices): RunRecipe =>
  async (recipe, source, token) => {
    const uri = source.toString();
    if (recipe.scheme === 'irlens-opt')
      return server.execute('irlens.optSteps', { ...recipe, uri, silent: true }, token);
    if (recipe.scheme === 'irlens-port') {
      const ported = await server.execute('irlens.previewPort', { uri, release: recipe.release }, token);
      return { ...inOneStep(`for LLVM ${recipe.release}`, ported), obstacles: ported.obstacles };
    }
    const passes = await choices.passIdsFor(source, token);
    const argument = choiceOfPasses(source, passes);
    if (recipe.scheme === 'irlens-steps')
      return { ...(await server.execute('irlens.previewSteps', argument, token)), passes };
    return { ...inOneStep('after passes', await server.execute('irlens.preview', argument, token)), passes };
  };
