import path from 'node:path';
import type { Plugin } from 'vite';
import { escapeHtml } from '../build/page-head.ts';
import { NO_SCRIPT, readLanguages, tagOf, type PoFile } from './catalogue.ts';
import { hoist } from './hoist.ts';
import { byKinship, isOffered, keysOf, lineFor, pack } from './pack.ts';

const MODULE = 'virtual:languages';
const RESOLVED = `\0${MODULE}`;
/** Names that the bundle leaves undeclared, until it is known which messages it uses. */
const [KEYS, PACKED] = ['MESSAGE_KEYS', 'PACKED_LANGUAGES'];
/** In index.html's own script, which must speak before the bundle has come. */
const PAGE_TEXTS = 'var TEXTS = {};';

function declarations(keys: readonly string[], languages: readonly PoFile[]): string {
  const packed = byKinship(languages.map((language) => pack(language, keys)));
  return `const ${KEYS} = ${JSON.stringify(keys.join('\n'))}.split('\\n');
    const ${PACKED} = ${JSON.stringify(packed)};`;
}

/** Without a script nothing can pick a language, so it is said in them all. */
function inEvery(text: string, languages: readonly PoFile[]): string {
  const others = languages.map(
    (language) => `<p lang="${tagOf(language)}">${escapeHtml(lineFor(language, text))}</p>`,
  );
  return text + others.join('');
}

export function withPageTexts(html: string, languages: readonly PoFile[]): string {
  const keys = keysOf(languages).filter((key) => html.includes(`'${key}'`));
  const texts = languages.map((language) => [
    tagOf(language),
    Object.fromEntries(keys.map((key) => [key, lineFor(language, key)])),
  ]);
  const json = JSON.stringify(Object.fromEntries(texts)).replaceAll('<', '\\u003c');
  return html
    .replace(PAGE_TEXTS, () => PAGE_TEXTS.replace('{}', () => json))
    .replace(NO_SCRIPT, (text) => inEvery(text, languages));
}

/** Hands the page the translations in locales/. The dev server reloads when one is saved. */
export function languages(): Plugin {
  let root = '';
  let serving = false;
  const offered = (): PoFile[] => readLanguages(root).filter(isOffered);
  return {
    name: 'languages',
    configResolved(config) {
      root = config.root;
      serving = config.command === 'serve';
    },
    resolveId: (id) => (id === MODULE ? RESOLVED : undefined),
    load(id) {
      if (id !== RESOLVED) return;
      const all = serving ? offered() : undefined;
      return `${all ? declarations(keysOf(all), all) : ''}
        export const keys = ${KEYS}, packed = ${PACKED};`;
    },
    renderChunk(bundled) {
      const all = offered();
      const { code, keys } = hoist(bundled, keysOf(all), KEYS);
      return declarations(keys, all) + code;
    },
    transformIndexHtml: { order: 'pre', handler: (html) => withPageTexts(html, offered()) },
    configureServer({ watcher, moduleGraph, ws }) {
      watcher.on('all', (_, file) => {
        const module = moduleGraph.getModuleById(RESOLVED);
        if (!module || path.extname(file) !== '.po') return;
        moduleGraph.invalidateModule(module);
        ws.send({ type: 'full-reload' });
      });
    },
  };
}
