import type { Sound } from '../framework/audio/sound.ts';
import type { Speaker } from '../framework/audio/speaker.ts';
import { notchesOf, Surface } from '../framework/display.ts';
import type { Translate } from '../framework/language.ts';
import type { Art } from '../framework/painter.ts';
import { measureViewport, type Viewport } from '../framework/viewport.ts';
import type { Paint, SpriteName } from '../games/view.ts';
import { Announcer } from './announcer.ts';
import type { Page } from './page.ts';
import type { Settings } from './save/settings.ts';
import { Notices } from './ui/notices.ts';
import type { Ui } from './ui/ui.ts';

const LARGE_TEXT = 1.25;

/** The page's canvas, live region and speaker, as screens see them. */
export class Display implements Ui {
  readonly notices = new Notices();
  readonly sound: Sound;
  readonly surface: Surface<SpriteName>;
  isStale = true;
  private readonly art: Art;
  private readonly lettering = { boost: 1 };
  private readonly announcer: Announcer;
  private readonly prefersCalm: MediaQueryList;
  private shape = '';

  constructor(
    private readonly page: Page,
    art: Art,
    speaker: Speaker,
    readonly t: Translate,
    private readonly settings: () => Settings,
  ) {
    this.art = { ...art, lettering: this.lettering };
    this.surface = new Surface(page.canvas, this.art);
    this.announcer = new Announcer(page.status);
    this.prefersCalm = page.window.matchMedia('(prefers-reduced-motion: reduce)');
    this.sound = {
      play: (effect, variation) => speaker.mixer?.play(effect, variation),
      hum: (id, hum) => speaker.mixer?.hum(id, hum),
    };
  }

  get paint(): Paint {
    return this.surface.paint;
  }

  get viewport(): Viewport {
    return this.surface.viewport;
  }

  get calm(): boolean {
    const choice = this.settings().reducedMotion;
    return choice === 'system' ? this.prefersCalm.matches : choice === 'on';
  }

  announce(text: string): void {
    this.announcer.say(text);
  }

  notify(text: string): void {
    this.notices.add(text);
    this.announce(text);
    this.redraw();
  }

  dismiss(text: string): void {
    this.notices.remove(text);
  }

  redraw(): void {
    this.isStale = true;
  }

  createSurface(): Surface<SpriteName> {
    return new Surface(this.page.window.document.createElement('canvas'), this.art);
  }

  /** For when the browser may have wiped the cached canvases. */
  forgetLayers(): void {
    this.art.layers.clear();
    this.redraw();
  }

  /** Lays the canvas out for the window. Unless forced, it does nothing if that has not changed. */
  fit(isForced = false): void {
    const { innerWidth, innerHeight, devicePixelRatio } = this.page.window;
    const boost = this.settings().largeText ? LARGE_TEXT : 1;
    // Cached layers hold words, so a new language is a new shape too.
    const shape = `${this.t.tag} ${innerWidth}×${innerHeight}@${devicePixelRatio}/${boost}`;
    if (shape === this.shape && !isForced) return;
    this.shape = shape;
    this.lettering.boost = boost;
    const notches = notchesOf(this.page.root);
    this.surface.resize(measureViewport(innerWidth, innerHeight, devicePixelRatio, notches));
    this.forgetLayers();
  }
}
