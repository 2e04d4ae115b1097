// The browser, as far as the shell needs it.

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
  freshSeed(): number;
  readonly version: string;
  /** Where a friend can open the cabinet, or empty. */
  readonly publicAddress: string;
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

export function download({ document }: Window, name: string, text: string): void {
  const href = `data:application/json,${encodeURIComponent(text)}`;
  Object.assign(document.createElement('a'), { href, download: name }).click();
}

export function chooseFile({ document }: Window, onChosen: (file: File) => void): void {
  const input = Object.assign(document.createElement('input'), { type: 'file' });
  input.onchange = () => {
    if (input.files?.[0]) onChosen(input.files[0]);
  };
  input.click();
}

export async function toggleFullscreen({ document }: Window): Promise<void> {
  await (document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen());
}
