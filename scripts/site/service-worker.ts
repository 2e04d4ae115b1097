// Keeps one release's files, so that the site opens offline. The page asks for nothing once it has
// loaded, so a new release can take over at once: nobody sees it until they next open the page.

/** Supplied by site.ts. A new `id` changes this script, which is how browsers learn of a release. */
declare const RELEASE: {
  readonly id: string;
  readonly files: readonly string[];
  /** Stands at the end of every release's page. */
  readonly lastWords: string;
};

// The compiler cannot hold the types of a page and of a worker together, so these are the few used.
interface Events {
  install: { waitUntil(work: Promise<unknown>): void };
  activate: Events['install'];
  fetch: Events['install'] & {
    readonly request: Request;
    respondWith(response: Promise<Response>): void;
  };
}
declare const self: {
  readonly registration: { readonly scope: string };
  readonly clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener<Type extends keyof Events>(type: Type, on: (event: Events[Type]) => void): void;
};

const { scope } = self.registration;
/** All the sites on a host share its caches. */
const OURS = `jam-cabinet ${scope} `;
const CACHE = OURS + RELEASE.id;
const PAGE = 'index.html';

async function keep(file: string): Promise<void> {
  // The query gets past any cache on the way that still has the last release.
  const response = await fetch(`${file}?release=${RELEASE.id}`, { cache: 'no-cache' });
  if (!response.ok) throw new Error(`${file} came with status ${response.status}.`);
  const body = await response.blob();
  if (file === PAGE && !(await body.text()).includes(RELEASE.lastWords)) {
    throw new Error(`${file} is half uploaded, or not ours.`);
  }
  // Some hosts redirect index.html to its folder, and a page is not opened from such a response.
  await (await caches.open(CACHE)).put(file, new Response(body, response));
}

async function dropOlderReleases(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
}

self.addEventListener('install', (event) => {
  event.waitUntil(Promise.all(RELEASE.files.map(keep)).then(() => self.skipWaiting()));
});

self.addEventListener('activate', (event) => {
  event.waitUntil(dropOlderReleases().then(() => self.clients.claim()));
});

self.addEventListener('fetch', (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  const file = address === scope ? PAGE : RELEASE.files.find((f) => scope + f === address);
  if (event.request.method !== 'GET' || file === undefined) return;
  const kept = caches.match(file, { cacheName: CACHE, ignoreVary: true });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
  // During an upload this script may be newer than the page that it kept. Offline, that one stands.
  if (file === PAGE) event.waitUntil(keep(PAGE).catch(() => undefined));
});

export {};
