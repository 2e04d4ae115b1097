import { readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import path from 'node:path';
import { zipSync } from 'fflate';
import type { Plugin } from 'vite';

/** Orders the page for loading, and writes the licences and itch.io's zip beside it. */
export function release({ id }: { readonly id: string }): Plugin {
  let root = '';
  let out = '';
  return {
    name: 'release',
    apply: 'build',
    configResolved(config) {
      root = config.root;
      out = path.resolve(root, config.build.outDir);
    },
    // Vite puts the script first, where a slow line would show nothing until all of it had come.
    // It goes last but for data, which it can start without.
    transformIndexHtml: {
      order: 'post',
      handler(html) {
        const [script = ''] = /<script async type="module".*?<\/script>/.exec(html) ?? [];
        return html
          .replace(script, '')
          .replace(/<script type="application\/json"|<\/body>/, (next) => script + next);
      },
    },
    async writeBundle() {
      const fontLicence = createRequire(import.meta.url).resolve('@fontsource/lilita-one/LICENSE');
      const licences = Buffer.from(
        [
          'Jam Cabinet',
          await readFile(path.join(root, 'LICENSE'), 'utf8'),
          'Lilita One, the type face in index.html',
          await readFile(fontLicence, 'utf8'),
        ].join('\n\n'),
      );
      const files = {
        'index.html': await readFile(path.join(out, 'index.html')),
        'licences.txt': licences,
      };
      await writeFile(path.join(out, 'licences.txt'), licences);
      await writeFile(path.join(out, `${id}.zip`), zipSync(files, { level: 9 }));
    },
  };
}
