import { type Tab, TabInputText, TabInputTextDiff, type Uri, window } from 'vscode';

export const allTabs = (): Tab[] => window.tabGroups.all.flatMap(({ tabs }) => tabs);

export const rightSideOf = (tab: Tab | undefined): Uri | undefined =>
  tab?.input instanceof TabInputTextDiff ? tab.input.modified : undefined;

/** The text documents in a tab. Of a diff, the right side comes first. */
export function documentsIn({ input }: Tab): Uri[] {
  if (input instanceof TabInputTextDiff) return [input.modified, input.original];
  return input instanceof TabInputText ? [input.uri] : [];
}

export const sameUri = (a: Uri, b: Uri): boolean => a.toString() === b.toString();

export const tabsShowing = (uri: Uri): Tab[] =>
  allTabs().filter((tab) => documentsIn(tab).some((shown) => sameUri(shown, uri)));
