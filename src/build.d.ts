// What vite.config.js supplies.

declare module 'virtual:sprites' {
  export const atlas: unknown;
  export const sheetUrls: ReadonlyMap<string, string>;
}

declare const BUILD: { readonly version: string; readonly publicAddress: string };
