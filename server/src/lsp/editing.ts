import type { ServerCapabilities } from 'vscode-languageserver';
import { registerDecorations } from './decorations';
import { registerHover } from './hover';
import { registerNavigation } from './navigation';
import { registerStructure } from './structure';
import { registerSymbols } from './symbols';
import type { Workspace } from './workspace';
import { registerWriting } from './writing';

/** Reading and writing aids: hover, navigation, completion and their kin. */
export const registerEditing = (workspace: Workspace): ServerCapabilities => ({
  ...registerHover(workspace),
  ...registerNavigation(workspace),
  ...registerSymbols(workspace),
  ...registerStructure(workspace),
  ...registerDecorations(workspace),
  ...registerWriting(workspace),
});
