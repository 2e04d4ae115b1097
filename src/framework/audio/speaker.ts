import { Mixer } from './mixer.ts';

/** Only Safari has it. */
interface SessionSource {
  readonly audioSession?: { type: string };
}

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
        // Otherwise an iPhone's silent switch mutes the game, whatever its own options say.
        const session = (this.page.defaultView?.navigator as SessionSource | undefined)
          ?.audioSession;
        if (session) session.type = 'playback';
        const context = this.createContext();
        this.audio = { context, mixer: new Mixer(context) };
      }
      this.audio.context.resume().catch(() => undefined);
    } catch {
      // No sound device, or no Web Audio: play on in silence.
    }
  }
}
