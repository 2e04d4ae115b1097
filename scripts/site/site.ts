// dist/site/: the page, with all that makes it an app. Every address is relative, for any sub-path.
import { createHash } from 'node:crypto';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { transformWithOxc, type Plugin } from 'vite';
import { COLOR } from '../../src/framework/theme.ts';
import { opensLinks } from '../build/collection.ts';
import { escapeHtml } from '../build/page-head.ts';
import { appIcon, linkPreview, PREVIEW } from './pictures.ts';

interface Identity {
  readonly name: string;
  readonly description: string;
  readonly address: string;
}

const ICONS = [
  { src: 'icon-192.png', size: 192, purpose: 'any' },
  { src: 'icon-512.png', size: 512, purpose: 'any' },
  { src: 'icon-maskable.png', size: 512, purpose: 'maskable' },
] as const;

const LAST_WORDS = 'navigator.serviceWorker.register';
/** From a file, over plain http or in a sandboxed frame there is no worker, and it plays online. */
const REGISTER = `<script>addEventListener('load', async () => {
try { await ${LAST_WORDS}('service-worker.js'); } catch {}
});</script>`;

/** After a build, writes the site into a folder beside the page. */
export function site(identity: Identity): Plugin {
  return {
    name: 'site',
    apply: 'build',
    async writeBundle({ dir = '' }) {
      const read = (file: string): Promise<string> => readFile(path.join(dir, file), 'utf8');
      const [page, licences] = [await read('index.html'), await read('licences.txt')];
      await writeSite(path.join(dir, 'site'), identity, page, licences);
    },
  };
}

export async function writeSite(
  folder: string,
  identity: Identity,
  page: string,
  licences: string,
): Promise<void> {
  const app = page
    .replace('</title>', (end) => end + headOf(identity))
    .replace(/<\/body>\s*<\/html>\s*$/, (end) => REGISTER + end);
  const files = new Map<string, string | Buffer>([
    ['index.html', app],
    ['manifest.json', manifestOf(identity)],
    ['licences.txt', licences],
  ]);
  for (const { src, size, purpose } of ICONS) files.set(src, await appIcon(size, purpose));
  files.set('service-worker.js', await workerFor(files));
  // Only other sites ask for this, so the worker does not keep it.
  files.set('preview.jpg', await linkPreview(identity.name));

  await rm(folder, { recursive: true, force: true });
  await mkdir(folder, { recursive: true });
  for (const [name, content] of files) await writeFile(path.join(folder, name), content);
}

function headOf({ name, description, address }: Identity): string {
  // Most sites that show a preview need its whole address, which is known only once it is public.
  const image = opensLinks(address)
    ? new URL('preview.jpg', asFolder(address)).href
    : 'preview.jpg';
  const properties = {
    type: 'website',
    title: name,
    description,
    image,
    'image:width': `${PREVIEW.width}`,
    'image:height': `${PREVIEW.height}`,
  };
  return [
    '',
    '<link rel="manifest" href="manifest.json">',
    '<link rel="apple-touch-icon" href="icon-maskable.png">',
    ...Object.entries(properties).map(
      ([key, value]) => `<meta property="og:${key}" content="${escapeHtml(value)}">`,
    ),
    '<meta name="twitter:card" content="summary_large_image">',
  ].join('\n');
}

/** People write a folder's address with or without its last slash. */
function asFolder(address: string): URL {
  const url = new URL(address);
  if (!/(\/|\.html?)$/.test(url.pathname)) url.pathname += '/';
  return url;
}

function manifestOf({ name, description }: Identity): string {
  const manifest = {
    name,
    description,
    // Not every host serves a folder's index.
    start_url: 'index.html',
    scope: './',
    display: 'fullscreen',
    background_color: COLOR.night,
    theme_color: COLOR.night,
    categories: ['games'],
    icons: ICONS.map(({ src, size, purpose }) => ({
      src,
      sizes: `${size}x${size}`,
      type: 'image/png',
      purpose,
    })),
  };
  return JSON.stringify(manifest, undefined, 2);
}

async function workerFor(files: ReadonlyMap<string, string | Buffer>): Promise<string> {
  const hash = createHash('sha256');
  for (const content of files.values()) hash.update(content);
  const id = hash.digest('hex').slice(0, 12);
  const release = { id, files: [...files.keys()], lastWords: LAST_WORDS };
  const source = 'scripts/site/service-worker.ts';
  const { code } = await transformWithOxc(await readFile(source, 'utf8'), source);
  // It is a module only to the compiler: not every browser runs one as a worker.
  return `const RELEASE = ${JSON.stringify(release)};\n${code.replace(/^export \{\s*\};?$/m, '')}`;
}
