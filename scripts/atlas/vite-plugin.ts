import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { Plugin } from 'vite';
import { LATE_ART_ID } from '../../src/shell/late-art.ts';
import { replaceFiles } from './files.ts';
import { ATLAS_FILE } from './own-output.ts';
import { costsOf, ship } from './shipment.ts';
import type { Source } from './source.ts';
import { readSources } from './sources.ts';

/** A folder that adds more bytes than this to the page is remarked on. */
const HEAVY = 500_000;
/** The cabinet's own art, which is all that its menu needs to open. */
const OWN_FOLDER = 'ui';
const MODULE = 'virtual:sprites';
const RESOLVED = `\0${MODULE}`;

/**
 * Hands the page a freshly packed atlas and sheets, of all the art or of `only` some. The dev server
 * repacks on every save.
 */
export function sprites(only?: readonly Source[]): Plugin {
  let folder = '';
  let serving = false;
  let late: string[][] = [];
  return {
    name: 'sprites',
    configResolved({ root, command }) {
      folder = path.join(root, 'sprites');
      serving = command === 'serve';
    },
    resolveId: (id) => (id === MODULE ? RESOLVED : undefined),
    async load(id) {
      if (id !== RESOLVED) return;
      const shipment = await ship(only ?? (await readSources(folder)));
      const { sheets, text } = shipment;
      for (const { bytes, line } of costsOf(shipment)) if (bytes > HEAVY) console.warn(line);
      const all = sheets.map(({ name, url }) => [name, url]);
      const own = all.filter(([name]) => name?.split('/')[0] === OWN_FOLDER);
      const urls = serving || only || own.length === 0 ? all : own;
      late = all.filter((sheet) => !urls.includes(sheet));
      const file = path.join(folder, '..', ATLAS_FILE);
      const isStale = !existsSync(file) || readFileSync(file, 'utf8') !== text;
      if (serving && isStale) replaceFiles(new Map([[file, text]]));
      // Parsed, because in an object literal the name `__proto__` would set the prototype.
      const json = JSON.stringify(JSON.stringify(JSON.parse(text)));
      return `export const atlas = JSON.parse(${json});
        export const sheetUrls = new Map(${JSON.stringify(urls)});`;
    },
    transformIndexHtml: {
      order: 'post',
      handler(html) {
        // Even if empty, since the page takes its absence for a download that was cut short.
        const json = JSON.stringify(late).replace(/<(?=\/script|!--)/gi, '\\u003c');
        const data = `<script type="application/json" id="${LATE_ART_ID}">${json}</script>`;
        return html.replace('</body>', (end) => data + end);
      },
    },
    configureServer({ watcher, moduleGraph, ws }) {
      watcher.on('all', (_, file) => {
        const module = moduleGraph.getModuleById(RESOLVED);
        if (!module || !file.startsWith(folder + path.sep)) return;
        moduleGraph.invalidateModule(module);
        ws.send({ type: 'full-reload' });
      });
    },
  };
}
