import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { Plugin } from 'vite';
import { replaceFiles } from './files.ts';
import { ATLAS_FILE } from './own-output.ts';
import { costsOf, ship } from './shipment.ts';
import type { Source } from './source.ts';
import { readSources } from './sources.ts';

/** A folder that adds more bytes than this to the page is remarked on. */
const HEAVY = 500_000;
const MODULE = 'virtual:sprites';
const RESOLVED = `\0${MODULE}`;

/**
 * Hands the page a freshly packed atlas and sheets, of all the art or of `only` some. The dev server
 * repacks on every save.
 */
export function sprites(only?: readonly Source[]): Plugin {
  let folder = '';
  let serving = false;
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
      const urls = sheets.map(({ name, url }) => [name, url]);
      const file = path.join(folder, '..', ATLAS_FILE);
      const isStale = !existsSync(file) || readFileSync(file, 'utf8') !== text;
      if (serving && isStale) replaceFiles(new Map([[file, text]]));
      // Parsed, because in an object literal the name `__proto__` would set the prototype.
      const json = JSON.stringify(JSON.stringify(JSON.parse(text)));
      return `export const atlas = JSON.parse(${json}); 
        export const sheetUrls = new Map(${JSON.stringify(urls)});`;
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
