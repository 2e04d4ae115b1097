// The browser, as far as the shell needs it.
import { isTextField } from '../framework/input/keyboard.ts';
import type { Listing } from './sharing/elsewhere.ts';

/** The elements of index.html. */
export interface Page {
  readonly window: Window;
  readonly root: HTMLElement;
  readonly canvas: HTMLCanvasElement;
  /** Holds the buttons' twins. */
  readonly buttons: HTMLElement;
  /** The live region. */
  readonly status: HTMLElement;
}

/** What comes from outside the page: time, chance and the build. */
export interface World {
  /** Milliseconds since 1970. */
  now(): number;
  /** Milliseconds on a clock that never jumps, to measure work by. */
  stopwatch(): number;
  freshSeed(): number;
  readonly version: string;
  /** The collection's, or the title of a game that is built alone. */
  readonly name: string;
  /** Where a friend can open this page, or empty. */
  readonly publicAddress: string;
  /** Whether a query or fragment after that address reaches the page. On itch.io neither does. */
  readonly linksOpen: boolean;
  /** The whole collection, in the order that codes count by, whichever games are here. */
  readonly allGames: readonly Listing[];
}

/** The share sheet, or else the clipboard. A frame may be refused both. */
export async function shareText(
  { navigator }: Window,
  text: string,
): Promise<'shared' | 'cancelled' | 'copied' | 'refused'> {
  try {
    await navigator.share({ text });
    return 'shared';
  } catch (error) {
    if (error instanceof DOMException && error.name === 'AbortError') return 'cancelled';
  }
  try {
    await navigator.clipboard.writeText(text);
    return 'copied';
  } catch {
    return 'refused';
  }
}

/** Copies the selection, which browsers allow where they refuse the clipboard's own calls. */
export function copySelection({ document }: Window): boolean {
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- Nothing else works on itch.io.
  return document.execCommand('copy');
}

export function download({ document }: Window, name: string, text: string): void {
  const href = `data:application/octet-stream,${encodeURIComponent(text)}`;
  Object.assign(document.createElement('a'), { href, download: name }).click();
}

/** Safari opens a file input only if it is in the document. */
export function chooseFile({ document }: Window, onChosen: (file: File) => void): void {
  document.querySelector('input[type=file]')?.remove();
  const input = Object.assign(document.createElement('input'), { type: 'file', hidden: true });
  input.onchange = () => {
    if (input.files?.[0]) onChosen(input.files[0]);
    input.remove();
  };
  document.body.append(input);
  input.click();
}

/** Safari, and every browser on an iPhone, throws a cross-site frame's storage away on closing. */
export function isStorageFleeting({ navigator, top }: Window): boolean {
  const { userAgent } = navigator;
  if (!/AppleWebKit/.test(userAgent) || /Chrom(e|ium)\//.test(userAgent)) return false;
  try {
    return !top?.location.href;
  } catch {
    return true;
  }
}

export async function toggleFullscreen({ document }: Window): Promise<void> {
  await (document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen());
}

/** Calls back with whatever is pasted or dropped on the page, until the signal says stop. */
export function watchDeliveries(
  { document }: Window,
  signal: AbortSignal | undefined,
  onDelivery: (delivery: string | File) => void,
): void {
  const take = (event: Event, data: DataTransfer | null): void => {
    const file = data?.files[0];
    // A text field takes text by itself, at its caret.
    if (!data || (!file && isTextField(event.target))) return;
    event.preventDefault();
    onDelivery(file ?? data.getData('text'));
  };
  document.addEventListener('paste', (event) => take(event, event.clipboardData), { signal });
  document.addEventListener('drop', (event) => take(event, event.dataTransfer), { signal });
  document.addEventListener('dragover', (event) => event.preventDefault(), { signal });
}
