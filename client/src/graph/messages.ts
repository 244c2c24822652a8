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
}

export interface Graph {
  readonly name: string;
  /** The entry comes first. */
  readonly blocks: readonly Block[];
  readonly edges: readonly Edge[];
}

export type ToWebview =
  | { readonly kind: 'graph'; readonly graph: Graph }
  | { readonly kind: 'cursor'; readonly block: string | undefined }
  | { readonly kind: 'notice'; readonly text: string };

export type FromWebview = { readonly kind: 'ready' } | { readonly kind: 'reveal'; readonly block: string };
