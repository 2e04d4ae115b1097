import type { Sound } from '../framework/audio/sound.ts';
import type { Speaker } from '../framework/audio/speaker.ts';
import { notchesOf, Surface } from '../framework/display.ts';
import { messageOf } from '../framework/json.ts';
import type { Loop } from '../framework/loop.ts';
import type { Art } from '../framework/painter.ts';
import { Screens } from '../framework/screens.ts';
import type { SafeStorage } from '../framework/storage.ts';
import { measureViewport, type Viewport } from '../framework/viewport.ts';
import type { Game } from '../games/game.ts';
import type { Paint, SpriteName } from '../games/view.ts';
import { Announcer } from './announcer.ts';
import { Ghosts } from './ghosts.ts';
import { Input } from './input/input.ts';
import type { Seating } from './input/seating.ts';
import type { Page, World } from './page.ts';
import { Store } from './save/store.ts';
import type { Screen } from './screen.ts';
import { errorScreen } from './screens/error.ts';
import { Curtain } from './ui/curtain.ts';

export interface Parts {
  readonly games: readonly Game[];
  readonly page: Page;
  readonly world: World;
  readonly art: Art;
  readonly speaker: Speaker;
  readonly storage: SafeStorage;
}

/** What every screen is handed: the machine's parts, and the frame loop that drives them. */
export class Cabinet implements Loop {
  readonly games: readonly Game[];
  readonly page: Page;
  readonly world: World;
  readonly art: Art;
  readonly speaker: Speaker;
  readonly store: Store;
  readonly input: Input;
  readonly screens = new Screens<Screen>(() => this.onScreenChange());
  readonly ghosts = new Ghosts();
  /** A party keeps its seats for the visit. */
  readonly seatings = new Map<Game, Seating>();
  readonly sound: Sound = {
    play: (effect, variation) => this.speaker.mixer?.play(effect, variation),
    hum: (id, hum) => this.speaker.mixer?.hum(id, hum),
  };
  private readonly surface: Surface<SpriteName>;
  private readonly curtain = new Curtain();
  private readonly announcer: Announcer;
  private readonly prefersCalm: MediaQueryList;
  /** Each open screen's focused button, to return to. */
  private readonly focusOf = new WeakMap<Screen, string | undefined>();
  private shown: Screen | undefined;
  private windowShape = '';
  private isStale = true;

  constructor({ games, page, world, art, speaker, storage }: Parts) {
    this.games = games;
    this.page = page;
    this.world = world;
    this.art = art;
    this.speaker = speaker;
    this.surface = new Surface(page.canvas, art);
    this.announcer = new Announcer(page.status);
    this.prefersCalm = page.window.matchMedia('(prefers-reduced-motion: reduce)');
    this.store = new Store(storage, games, (text) => this.notify(text));
    this.input = new Input(this, page);
    this.fitWindow();
    this.watchPage();
  }

  get paint(): Paint {
    return this.surface.paint;
  }

  get viewport(): Viewport {
    return this.surface.viewport;
  }

  /** Reduced motion. */
  get calm(): boolean {
    const choice = this.store.settings.reducedMotion;
    return choice === 'system' ? this.prefersCalm.matches : choice === 'on';
  }

  /** A gamepad reaches a frame that has no focus; nothing else does. */
  private get isAttended(): boolean {
    return this.input.device === 'pad' || this.page.window.document.hasFocus();
  }

  announce(text: string): void {
    this.announcer.say(text);
  }

  /** A short notice over whatever screen is up. */
  notify(text: string): void {
    this.curtain.notify(text);
    this.announce(text);
    this.redraw();
  }

  toggleMute(): void {
    this.store.set('muted', !this.store.settings.muted);
    this.notify(this.store.settings.muted ? 'Sound off' : 'Sound on');
  }

  redraw(): void {
    this.isStale = true;
  }

  /** Answers an event, then shows what changed. */
  respond(work: () => void): void {
    this.guard(() => {
      work();
      this.showButtons();
    });
    this.redraw();
  }

  beginFrame(): number {
    this.fitWindow();
    this.input.gamepads.poll();
    const { music, effects, muted } = this.store.settings;
    const { mixer } = this.speaker;
    const tune = this.screens.stack.findLast((screen) => screen.tune)?.tune;
    mixer?.setVolumes(muted ? 0 : music / 100, muted ? 0 : effects / 100);
    // A frame that has lost focus should not play on over the page around it.
    mixer?.update(this.isAttended ? tune : undefined);
    return this.screens.top?.speed ?? 1;
  }

  tick(): void {
    if (this.curtain.tick()) this.redraw();
    this.input.tick();
    this.guard(() => this.screens.during(() => this.screens.top?.tick?.()));
  }

  draw(alpha: number): void {
    const { stack, top } = this.screens;
    const { document } = this.page.window;
    if (!top || (top.still && !this.isStale)) return;
    this.guard(() => {
      this.showButtons();
      if (document.visibilityState === 'hidden') return;
      this.isStale = false;
      this.surface.beginFrame();
      const bottom = Math.max(
        0,
        stack.findLastIndex(({ overlay }) => !overlay),
      );
      for (const screen of stack.slice(bottom))
        screen.draw(screen === top || !top.still ? alpha : 1);
      const { buttons, pictured } = this.input;
      // To a finger, a focus ring would look like a choice already made.
      const ringed = pictured === 'touch' ? undefined : buttons.focusId;
      for (const button of buttons.shown) button.draw(buttons.lookOf(button), button.id === ringed);
      this.curtain.draw(this, this.isAttended);
    });
  }

  /** A fault in a game must cost the player that run, and nothing else. */
  private guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      console.error(error);
      this.surface.resize(this.viewport);
      // Leaving the broken screen can throw too.
      this.guard(() => this.screens.go(errorScreen(this, messageOf(error))));
    }
  }

  private showButtons(): void {
    this.input.show(this.screens.top?.buttons() ?? []);
  }

  private onScreenChange(): void {
    const { top } = this.screens;
    const { buttons } = this.input;
    if (this.shown) this.focusOf.set(this.shown, buttons.focusId);
    this.shown = top;
    if (!top) return;
    const isReturn = this.focusOf.has(top);
    if (isReturn) top.onReturn?.();
    else if (this.screens.stack.length === 1) this.curtain.lift();
    buttons.reset(top.focus && (this.focusOf.get(top) ?? top.focus));
    this.announce(top.spoken);
    this.showButtons();
    this.redraw();
  }

  /** Zoom and a move to another monitor send no reliable event, so this is checked every frame. */
  private fitWindow(): void {
    const { innerWidth, innerHeight, devicePixelRatio } = this.page.window;
    const shape = `${innerWidth}×${innerHeight}@${devicePixelRatio}`;
    if (shape === this.windowShape) return;
    this.windowShape = shape;
    const notches = notchesOf(this.page.root);
    this.surface.resize(measureViewport(innerWidth, innerHeight, devicePixelRatio, notches));
    this.art.layers.clear();
    this.redraw();
  }

  private watchPage(): void {
    const { window, canvas } = this.page;
    const on = (target: EventTarget, type: string, work: () => void): void => {
      target.addEventListener(type, () => this.respond(work));
    };
    const interrupt = (): void => {
      this.input.releaseAll();
      this.screens.top?.onInterrupt?.();
    };
    on(window, 'blur', interrupt);
    on(window, 'pagehide', interrupt);
    on(window, 'focus', () => this.redraw());
    on(window, 'storage', () => this.store.refresh());
    on(window, 'resize', () => {
      // Turning a phone over moves its notch without changing the window's size.
      this.windowShape = '';
      this.fitWindow();
    });
    on(canvas, 'contextrestored', () => this.art.layers.clear());
    on(window.document, 'fullscreenchange', () => this.redraw());
    on(window.document, 'visibilitychange', () => {
      if (window.document.visibilityState === 'hidden') interrupt();
      // Phones drop a hidden page's canvases without saying so.
      else this.art.layers.clear();
    });
  }
}
