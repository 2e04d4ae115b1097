// What the build supplies, from scripts/build/edition.ts.

declare module 'virtual:sprites' {
  export const atlas: unknown;
  export const sheetUrls: ReadonlyMap<string, string>;
}

declare module 'virtual:languages' {
  /** The messages that this page uses. */
  export const keys: readonly string[];
  export const packed: Parameters<typeof import('./shell/catalogues.ts').tonguesOf>[1];
}

declare const BUILD: {
  readonly version: string;
  /** The collection's, or the title of a game that is built alone. */
  readonly name: string;
  readonly publicAddress: string;
  /** Whether a query or fragment after that address reaches the page. */
  readonly linksOpen: boolean;
  readonly alone: boolean;
  /** For a game alone, the cabinet that it comes from, in the order that codes count by. */
  readonly lineUp: readonly {
    readonly id: string;
    readonly title: string;
    readonly editor?: { readonly marker?: string };
  }[];
  readonly hasEditor: boolean;
};
