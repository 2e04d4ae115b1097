import { KeyLabels } from './key-labels.ts';

export interface KeyPress {
  readonly device: 'keys';
  readonly code: string;
  /** For shortcuts, which go by letter: the lower-case Latin letter on the key, or ''. */
  readonly letter: string;
  /** The key typed something other than its label said. */
  readonly revealedLayout: boolean;
}

interface LayoutSource {
  readonly keyboard?: { getLayoutMap?(): Promise<Iterable<[string, string]>> };
}

/** Keys that belong to the browser or the system. */
const NOT_OURS = /^(Tab|F\d+|Meta|OS|Alt|Control|Audio|Media|Browser|Volume|Print|Context|Launch)/;
/** In a text field these still reach the game; the rest edit the text. */
const LEAVES_FIELD = /^(Escape|Enter|NumpadEnter|ArrowUp|ArrowDown|PageUp|PageDown)$/;

export function isTextField(target: EventTarget | null): boolean {
  return target instanceof HTMLTextAreaElement;
}

function letterOf({ key, code }: KeyboardEvent): string {
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  // A keyboard in another script has the Latin letters printed beside its own.
  return /^\p{L}$/u.test(key) && code.startsWith('Key') ? code.slice(3).toLowerCase() : '';
}

export class Keyboard {
  readonly held = new Set<string>();
  readonly labels = new KeyLabels();

  /** `onReserved` is only told of a key that belongs to the browser, which still gets it. */
  constructor(
    window: Window,
    onPress: (press: KeyPress) => void,
    onReserved?: (key: string) => void,
  ) {
    window.addEventListener('keydown', (event) => {
      const { code } = event;
      // While Command is down, macOS drops the other keys' releases.
      if (event.metaKey) this.held.clear();
      if (NOT_OURS.test(code) && !event.repeat) onReserved?.(event.key);
      if (event.ctrlKey || event.metaKey || event.altKey || !code || NOT_OURS.test(code)) return;
      if (isTextField(event.target) && (event.isComposing || !LEAVES_FIELD.test(code))) return;
      // Cancelled before repeats are dropped, or a held arrow would scroll the host page.
      event.preventDefault();
      this.held.add(code);
      if (event.repeat) return;
      const revealedLayout = !event.shiftKey && this.labels.learn(code, event.key);
      onPress({ device: 'keys', code, letter: letterOf(event), revealedLayout });
    });
    window.addEventListener('keyup', (event) => {
      // Some browsers click the focused button when Space comes up.
      if (this.held.delete(event.code)) event.preventDefault();
    });
    // Only Chromium offers the layout, and not to a cross-site frame. Key events teach the rest.
    (window.navigator as LayoutSource).keyboard?.getLayoutMap?.().then(
      (layout) => this.labels.adopt(layout),
      () => undefined,
    );
  }
}
