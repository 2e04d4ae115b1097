import type { Cabinet } from '../shell/cabinet.ts';
import { Bench } from './bench.ts';
import type { Bookmark } from './bookmark.ts';
import { usualKnobs, type Knobs } from './knobs.ts';
import { Panel } from './panel/panel.ts';

/** In the tab's own storage, so that two tabs each return to their own run. */
const KEY = 'jam-cabinet.dev';
/** CSS px. In a narrower window the overlay would cover the action, so it starts folded. */
const ROOMY = 900;

interface Memo {
  readonly href?: string;
  readonly knobs?: Knobs;
  readonly bookmark?: Bookmark;
}

function isReload({ performance }: Window): boolean {
  const [entry] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return entry?.type === 'reload';
}

/** Puts the overlay on a cabinet that opened at `href`, and returns to the run that the tab left. */
export function attach(window: Window, cabinet: Cabinet, href: string): void {
  const memo = JSON.parse(window.sessionStorage.getItem(KEY) ?? '{}') as Memo;
  const isOpen = window.innerWidth >= ROOMY;
  const bench = new Bench(cabinet, { ...usualKnobs(), isOpen, ...memo.knobs });
  // A save reloads the page. Only going to another address starts afresh.
  if (memo.bookmark && (isReload(window) || memo.href === href)) bench.returnTo(memo.bookmark);
  // A page that never gets this far leaves the memo as it is, for the save that mends it.
  window.addEventListener('pagehide', () => {
    const next: Memo = {
      href: window.location.href,
      knobs: bench.knobs,
      bookmark: bench.bookmark(),
    };
    window.sessionStorage.setItem(KEY, JSON.stringify(next));
  });
  new Panel(window, bench).start();
}
