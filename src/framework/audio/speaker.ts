import { Mixer } from './mixer.ts';

/** Gets sound out of a browser, which allows it only after a gesture. The game never waits for it. */
export class Speaker {
  private audio: { readonly context: AudioContext; readonly mixer: Mixer } | undefined;

  constructor(
    private readonly page: Document,
    private readonly createContext: () => AudioContext,
  ) {
    // Touch counts as a gesture only on release, and iOS can interrupt sound again at any time.
    for (const type of ['keydown', 'pointerdown', 'pointerup', 'touchend', 'click']) {
      page.addEventListener(type, () => this.wake(), { capture: true });
    }
    page.addEventListener('visibilitychange', () => {
      if (page.visibilityState === 'hidden') this.audio?.context.suspend().catch(() => undefined);
      else if (this.audio) this.wake();
    });
  }

  /** Undefined while nothing could be heard, so that sounds do not pile up for later. */
  get mixer(): Mixer | undefined {
    return this.audio?.context.state === 'running' ? this.audio.mixer : undefined;
  }

  wake(): void {
    if (this.mixer || this.page.visibilityState === 'hidden') return;
    try {
      if (!this.audio) {
        const context = this.createContext();
        this.audio = { context, mixer: new Mixer(context) };
      }
      this.audio.context.resume().catch(() => undefined);
    } catch {
      // No sound device, or no Web Audio: play on in silence.
    }
  }
}
