// What vite.config.js supplies.

declare module 'virtual:sprites' {
  export const atlas: unknown;
  export const sheetUrl: string;
}

declare const BUILD: { readonly version: string; readonly publicAddress: string };
