import type { Sound } from '../../framework/audio/sound.ts';
import type { Surface } from '../../framework/display.ts';
import type { Translate } from '../../framework/language.ts';
import type { Rect } from '../../framework/rect.ts';
import type { Viewport } from '../../framework/viewport.ts';
import type { Paint, SpriteName } from '../../games/view.ts';

/** The ways to reach the player. `viewport` and `calm` are live: read them when needed. */
export interface Ui {
  readonly paint: Paint;
  readonly viewport: Viewport;
  readonly sound: Sound;
  readonly t: Translate;
  /** Reduced motion. */
  readonly calm: boolean;
  /** The resolution is below the display's, for speed. */
  readonly coarse: boolean;
  /** False in a slow start's first moments, while only the cabinet's own art has come. */
  readonly hasArt: boolean;
  /** Tells a screen reader. */
  announce(text: string): void;
  /** A short notice over whatever screen is up. */
  notify(text: string): void;
  /** Takes a notice down early, once what it is about has gone. */
  dismiss(text: string): void;
  /** A still screen is drawn again only when asked: all of it, or an `area` in which no button has changed. */
  redraw(area?: Rect): void;
  /** A canvas off the page, for a game to draw on. */
  createSurface(): Surface<SpriteName>;
  /** Lets go of the pictures that a game has needed. */
  forgetGame(): void;
}
