import type { ServerCapabilities } from 'vscode-languageserver';
import { registerCompletion } from './completion';
import { registerDecorations } from './decorations';
import { registerFormatting } from './formatting';
import { registerHover } from './hover';
import { registerNavigation } from './navigation';
import { registerRename } from './rename';
import { registerSignatureHelp } from './signature-help';
import { registerStructure } from './structure';
import { registerSymbols } from './symbols';
import type { Workspace } from './workspace';

/** Reading and writing aids: hover, navigation, completion and their kin. */
export const registerEditing = (workspace: Workspace): ServerCapabilities => ({
  ...registerHover(workspace),
  ...registerNavigation(workspace),
  ...registerSymbols(workspace),
  ...registerStructure(workspace),
  ...registerDecorations(workspace),
  ...registerCompletion(workspace),
  ...registerSignatureHelp(workspace),
  ...registerRename(workspace),
  ...registerFormatting(workspace),
});
