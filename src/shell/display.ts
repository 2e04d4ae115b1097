import type { Sound } from '../framework/audio/sound.ts';
import type { Speaker } from '../framework/audio/speaker.ts';
import { notchesOf, Surface } from '../framework/display.ts';
import type { Translate } from '../framework/language.ts';
import type { Art } from '../framework/painter.ts';
import { Resolution } from '../framework/resolution.ts';
import {
  blockyScalesOf,
  measureViewport,
  pixelScalesOf,
  type Viewport,
} from '../framework/viewport.ts';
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
  isStale = true;
  private readonly art: Art;
  private readonly lettering = { boost: 1 };
  private readonly announcer: Announcer;
  private readonly prefersCalm: MediaQueryList;
  private readonly resolution = new Resolution();
  /** A message to oneself arrives once the browser has turned a frame's calls into pixels. */
  private readonly echo = new MessageChannel();
  private readonly hasPixelArt: boolean;
  private sharpest = measureViewport(0, 0, 1);
  private shape = '';
  private scene: string | undefined;

  constructor(
    private readonly parts: { page: Page; world: World; art: Art; speaker: Speaker },
    readonly t: Translate,
    private readonly store: () => Pick<Store, 'settings' | 'save'>,
  ) {
    const { page, world, art, speaker } = parts;
    this.hasPixelArt = [...art.atlas.values()].some(({ pixelSize }) => pixelSize);
    this.echo.port1.onmessage = () => this.resolution.endFrame(world.stopwatch());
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
    const choice = this.store().settings.reducedMotion;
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
    return new Surface(this.parts.page.window.document.createElement('canvas'), this.art);
  }

  /** For when the browser may have wiped the cached canvases. */
  forgetLayers(): void {
    this.art.layers.clear();
    this.redraw();
  }

  /** Each game is a scene, and so is the rest of the cabinet. */
  enter(scene: string): void {
    if (scene === this.scene) return;
    this.scene = scene;
    this.resolution.enter(scene);
    this.resize();
  }

  /** For every frame of a page that is in view, drawn or not. */
  timeFrame(): void {
    this.resolution.beginFrame(this.parts.world.stopwatch());
    if (this.resolution.pixelScale !== this.viewport.pixelScale) this.resize();
  }

  /** False if this frame is to be left undrawn. */
  beginDrawing(): boolean {
    if (this.resolution.isResting) return false;
    this.resolution.drew();
    this.echo.port2.postMessage(null);
    this.isStale = false;
    this.surface.beginFrame();
    return true;
  }

  /** Lays the canvas out for the window. Unless forced, it does nothing if that has not changed. */
  fit(isForced = false): void {
    const { window, root } = this.parts.page;
    const { innerWidth, innerHeight, devicePixelRatio } = window;
    const { settings, save } = this.store();
    const { sharpness } = pictureOf(save);
    const boost = settings.largeText ? LARGE_TEXT : 1;
    // Cached layers hold words, so a new language is a new shape too.
    const shape = `${this.t.tag} ${innerWidth}×${innerHeight}@${devicePixelRatio}/${boost} ${sharpness}`;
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
    this.resize();
  }

  private resize(): void {
    const { pixelScale } = this.resolution;
    const isBlocky = this.hasPixelArt && pixelScale < this.sharpest.pixelScale;
    this.surface.canvas.style.imageRendering = isBlocky ? 'pixelated' : '';
    this.surface.resize({ ...this.sharpest, pixelScale });
    this.forgetLayers();
  }
}
