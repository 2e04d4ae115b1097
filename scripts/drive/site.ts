import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { chromium, type Browser } from '@playwright/test';
import { launchOptions } from '../browser.ts';

export const BUILT_PAGE = new URL('../../dist/index.html', import.meta.url);

/** The built page, and a store page that frames it the way itch.io does. */
export interface Site {
  gameUrl(query?: string): string;
  /** `allow` is the frame's permissions. */
  hostUrl(query?: string, allow?: string): string;
  /** A host whose frame has no origin of its own, so that its storage throws. */
  sandboxUrl(query: string): string;
  close(): void;
}

const ITCH_ALLOWS = 'autoplay; fullscreen *; gamepad; web-share';

function hostPage(source: string, allow: string, isSandbox: boolean): string {
  return `<!doctype html><title>Store</title><link rel="icon" href="data:,">
<body style="margin:0;width:3000px;height:3000px">
<iframe src="${source}" allow="${allow}" scrolling="no" ${isSandbox ? 'sandbox="allow-scripts"' : ''}
  style="display:block;border:0;width:100vw;height:calc(100vh - 40px)"></iframe>
<p id="outside" style="margin:0;height:40px">A store page that scrolls.</p>`;
}

/** `localhost` and `127.0.0.1` are different sites, so one server makes a cross-site frame. */
export async function serveSite(other?: Buffer): Promise<Site> {
  const page = other ?? (await readFile(BUILT_PAGE));
  const server = createServer((request, response) => {
    const { pathname, searchParams } = new URL(request.url ?? '/', 'http://localhost');
    const [query, allow] = [searchParams.get('query') ?? '', searchParams.get('allow') ?? ''];
    response.setHeader('Content-Type', 'text/html; charset=utf-8');
    const isSandbox = searchParams.has('sandbox');
    response.end(pathname === '/host' ? hostPage(gameUrl(query), allow, isSandbox) : page);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const { port } = server.address() as AddressInfo;
  const gameUrl = (query = ''): string => `http://127.0.0.1:${port}/${query && `?${query}`}`;
  const hostUrl = (query = '', allow = ITCH_ALLOWS): string =>
    `http://localhost:${port}/host?${new URLSearchParams({ query, allow }).toString()}`;
  return {
    gameUrl,
    hostUrl,
    sandboxUrl: (query) => `${hostUrl(query)}&sandbox`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

export async function withBrowser(
  use: (browser: Browser, site: Site) => Promise<void>,
  other?: Buffer,
): Promise<void> {
  const options = launchOptions();
  const site = await serveSite(other);
  try {
    const browser = await chromium.launch(options);
    await use(browser, site).finally(() => browser.close());
  } finally {
    site.close();
  }
}
