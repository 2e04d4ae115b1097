import type { Plugin } from 'vite';

/** Under `npm start` alone, the page starts from src/dev/, which adds the overlay. */
export function devPage(): Plugin {
  return {
    name: 'dev-page',
    apply: 'serve',
    transformIndexHtml: {
      order: 'pre',
      handler: (html) => html.replace('"/src/main.ts"', '"/src/dev/main.ts"'),
    },
  };
}
