/** What the extension and the graph's webview say to each other. */

export interface Block {
  readonly name: string;
  /** An excerpt of its text. */
  readonly lines: readonly string[];
}

export interface Edge {
  readonly from: string;
  readonly to: string;
  readonly label?: string;
  /** What holds when it is taken. */
  readonly bounds?: readonly string[];
}

export interface Graph {
  readonly name: string;
  /** The demangled name. */
  readonly title?: string;
  /** The entry comes first. */
  readonly blocks: readonly Block[];
  readonly edges: readonly Edge[];
}

/** A function, and a place inside it. */
export interface Anchor {
  readonly name: string;
  readonly offset: number;
}

/** The webview keeps this for the extension, which gets it back after a reload of the window. */
export interface Bookmark {
  readonly uri: string;
  readonly anchor?: Anchor;
}

export type ToWebview =
  | { readonly kind: 'graph'; readonly graph: Graph }
  | { readonly kind: 'cursor'; readonly block: string | undefined }
  | { readonly kind: 'notice'; readonly text: string }
  | { readonly kind: 'bookmark'; readonly bookmark: Bookmark };

export type FromWebview = { readonly kind: 'ready' } | { readonly kind: 'reveal'; readonly block: string };
