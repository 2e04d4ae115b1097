import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { Plugin } from 'vite';
import { atlasText } from './entries.ts';
import { replaceFiles } from './files.ts';
import { sheetsByFolder } from './layout.ts';
import { sheetUrl } from './sheet.ts';
import { ATLAS_FILE, readSources } from './sources.ts';

const MODULE = 'virtual:sprites';
const RESOLVED = `\0${MODULE}`;

/** Hands the page a freshly packed atlas and sheets. The dev server repacks on every save. */
export function sprites(): Plugin {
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
      const sheets = sheetsByFolder(await readSources(folder));
      const text = atlasText(sheets);
      const urls: [string, string][] = [];
      for (const sheet of sheets) urls.push([sheet.name, await sheetUrl(sheet)]);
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
