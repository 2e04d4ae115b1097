import type { Plugin } from 'vite';

export interface Identity {
  readonly name: string;
  readonly description: string;
  readonly icon: string;
}

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Fills index.html's `{{name}}`, `{{description}}` and `{{icon}}`. */
export function pageHead(identity: Identity): Plugin {
  return {
    name: 'page-head',
    transformIndexHtml: {
      order: 'pre',
      handler: (html) =>
        html.replace(/\{\{(name|description|icon)\}\}/g, (_, field: keyof Identity) =>
          escapeHtml(identity[field]),
        ),
    },
  };
}
