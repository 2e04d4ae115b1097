import type { Sound } from '../framework/audio/sound.ts';
import type { Speaker } from '../framework/audio/speaker.ts';
import { layersIn, notchesOf, Surface } from '../framework/display.ts';
import type { Translate } from '../framework/language.ts';
import type { Layers } from '../framework/layers.ts';
import type { Art } from '../framework/painter.ts';
import { blockyScalesOf, pixelScalesOf } from '../framework/pixel-scales.ts';
import type { Rect } from '../framework/rect.ts';
import { Resolution } from '../framework/resolution.ts';
import { measureViewport, wholeOf, type Viewport } from '../framework/viewport.ts';
import type { Paint, SpriteName } from '../games/view.ts';
import { itemAt } from '../sim/list.ts';
import { Announcer } from './announcer.ts';
import type { Page, World } from './page.ts';
import { pictureOf } from './save/picture.ts';
import type { Store } from './save/store.ts';
import { Notices } from './ui/notices.ts';
import type { Ui } from './ui/ui.ts';

const LARGE_TEXT = 1.25;

/** The page's canvas, live region and speaker, as screens see them. */
export class Display implements Ui {
  readonly notices = new Notices();
  readonly sound: Sound;
  readonly surface: Surface<SpriteName>;
  /** The part of the picture that has changed since it was drawn. */
  stale: Rect | 'all' | undefined = 'all';
  /** A game's layers go when it is left. The menu's stay, so that it comes back at once. */
  private readonly layers: { readonly game: Layers; readonly cabinet: Layers };
  private readonly art: { -readonly [Part in keyof Art]: Art[Part] };
  private readonly lettering = { boost: 1 };
  private readonly announcer: Announcer;
  private readonly prefersCalm: MediaQueryList;
  private readonly resolution = new Resolution();
  /** A message to oneself arrives once the browser has turned a frame's calls into pixels. */
  private readonly echo = new MessageChannel();
  private readonly hasPixelArt: boolean;
  private sharpest = measureViewport(0, 0, 1);
  private shape = '';
  private game: string | undefined;
  private isSystemCalm = false;

  constructor(
    private readonly parts: { page: Page; world: World; art: Art; speaker: Speaker },
    readonly t: Translate,
    private readonly store: () => Pick<Store, 'settings' | 'save'>,
  ) {
    const { page, world, art, speaker } = parts;
    this.hasPixelArt = [...art.atlas.values()].some(({ pixelSize }) => pixelSize);
    this.echo.port1.onmessage = () => this.resolution.endFrame(world.stopwatch());
    this.layers = { game: layersIn(page.window.document), cabinet: art.layers };
    this.resolution.enter('');
    const coarseness = (): number => this.sharpest.pixelScale / this.viewport.pixelScale;
    this.art = { ...art, lettering: this.lettering, coarseness };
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
    const choice = this.store().settings.reducedMotion;
    return choice === 'system' ? this.isSystemCalm : choice === 'on';
  }

  get coarse(): boolean {
    return this.resolution.pixelScale < this.sharpest.pixelScale;
  }

  get hasArt(): boolean {
    return !this.art.lacks?.();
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
    this.redraw();
  }

  redraw(area?: Rect): void {
    if (!area || this.stale === 'all') this.stale = 'all';
    else this.stale = spanning(this.stale ?? area, area);
  }

  createSurface(): Surface<SpriteName> {
    const canvas = this.parts.page.window.document.createElement('canvas');
    return new Surface(canvas, { ...this.art, layers: this.layers.game });
  }

  forgetGame(): void {
    this.layers.game.clear();
    this.art.cutOut?.clear?.();
  }

  /** For when the browser may have wiped the cached canvases. */
  forgetLayers(): void {
    for (const layers of Object.values(this.layers)) layers.clear();
    this.redraw();
  }

  /** Each game has a resolution and pictures of its own, and so has the rest of the cabinet. */
  enter(game: string | undefined): void {
    if (game === this.game) return;
    this.game = game;
    this.forgetGame();
    this.art.layers = game ? this.layers.game : this.layers.cabinet;
    this.resolution.enter(game ?? '');
    if (this.resolution.pixelScale !== this.viewport.pixelScale) this.resize();
  }

  /** For every frame of a page that is in view, drawn or not. */
  timeFrame(): void {
    this.resolution.beginFrame(this.parts.world.stopwatch());
    if (this.resolution.pixelScale === this.viewport.pixelScale) return;
    this.art.layers.clear();
    this.layers.game.clear();
    this.resize();
  }

  /** Has `draw` bring the stale part of the picture up to date. */
  refresh(draw: (area: Rect) => void): void {
    const { stale, surface, viewport } = this;
    if (!stale || this.resolution.isResting) return;
    this.resolution.drew();
    this.echo.port2.postMessage(null);
    this.stale = undefined;
    surface.beginFrame();
    if (stale === 'all') draw(wholeOf(viewport));
    else surface.within(stale, () => draw(stale));
  }

  /** Lays the canvas out for the window. Unless forced, it does nothing if that has not changed. */
  fit(isForced = false): void {
    const { window, root } = this.parts.page;
    const { innerWidth, innerHeight, devicePixelRatio } = window;
    const { settings, save } = this.store();
    const { sharpness } = pictureOf(save);
    if (this.isSystemCalm !== this.prefersCalm.matches) this.redraw();
    this.isSystemCalm = this.prefersCalm.matches;
    const boost = settings.largeText ? LARGE_TEXT : 1;
    // Cached layers hold words and art, so a new language or late art is a new shape too.
    const shape = `${this.t.tag} ${this.hasArt} ${innerWidth}×${innerHeight}@${devicePixelRatio}/${boost} ${sharpness}`;
    if (shape === this.shape && !isForced) return;
    this.shape = shape;
    this.lettering.boost = boost;
    this.sharpest = measureViewport(innerWidth, innerHeight, devicePixelRatio, notchesOf(root));
    const scales = (this.hasPixelArt ? blockyScalesOf : pixelScalesOf)(
      this.sharpest,
      devicePixelRatio,
    );
    const at = (share: number): number =>
      itemAt(scales, Math.floor((1 - share) * (scales.length - 1)));
    this.resolution.offer(sharpness === undefined ? scales : [at(sharpness)]);
    this.forgetLayers();
    this.resize();
  }

  private resize(): void {
    const { pixelScale } = this.resolution;
    this.surface.canvas.style.imageRendering = this.hasPixelArt && this.coarse ? 'pixelated' : '';
    this.surface.resize({ ...this.sharpest, pixelScale });
    this.redraw();
  }
}

function spanning(a: Rect, b: Rect): Rect {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  return { x, y, w: Math.max(a.x + a.w, b.x + b.w) - x, h: Math.max(a.y + a.h, b.y + b.h) - y };
}
