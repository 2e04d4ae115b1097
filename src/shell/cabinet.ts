import type { Speaker } from '../framework/audio/speaker.ts';
import { messageOf } from '../framework/json.ts';
import type { Loop } from '../framework/loop.ts';
import type { Art } from '../framework/painter.ts';
import { inset, overlaps, type Rect } from '../framework/rect.ts';
import { Screens } from '../framework/screens.ts';
import type { SafeStorage } from '../framework/storage.ts';
import type { Game } from '../games/game.ts';
import { seconds } from '../sim/time.ts';
import { Display } from './display.ts';
import { Flow, type Wings } from './flow/flow.ts';
import type { Host } from './host.ts';
import { Input } from './input/input.ts';
import type { Language } from './language.ts';
import { isStorageFleeting, type Page, type World } from './page.ts';
import { Store } from './save/store.ts';
import type { Screen } from './screen.ts';
import { readAddress } from './sharing/address.ts';
import { dim } from './ui/decor.ts';
import { toggleMute } from './ui/settings.ts';
import { RING_REACH } from './ui/widgets.ts';

export interface Parts {
  readonly games: readonly Game[];
  readonly wings: Wings;
  readonly page: Page;
  readonly world: World;
  readonly art: Art;
  readonly speaker: Speaker;
  readonly storage: SafeStorage;
  readonly language: Language;
  readonly host: Host;
}

const FADE_TICKS = seconds(0.18);
const MINUTE = 60_000;

/** The machine: it puts the services together, and drives whatever screen the flow has put up. */
export class Cabinet implements Loop {
  readonly screens = new Screens<Screen>(() => this.onScreenChange());
  readonly flow: Flow;
  private readonly ui: Display;
  private readonly store: Store;
  private readonly input: Input;
  /** Each open screen's focused button, to return to. */
  private readonly focusOf = new WeakMap<Screen, string | undefined>();
  private shown: Screen | undefined;
  private fadeTicks = 0;
  private minute = 0;

  constructor(private readonly parts: Parts) {
    const { games, wings, page, world, speaker, storage, language } = parts;
    const { t } = language;
    const respond = (work: () => void): void => this.respond(work);
    const ui = (this.ui = new Display(parts, t, () => this.store));
    // The store may warn as it opens, before the language that it holds is known.
    const warn = (text: string): void => queueMicrotask(() => ui.notify(t(text)));
    const store = (this.store = new Store(storage, games, warn, wings.Menu ? undefined : games[0]));
    language.read(store.save.choices);
    const input = (this.input = new Input(page, ui, {
      respond,
      screen: () => this.screens.top,
      wakeSound: () => speaker.wake(),
      toggleMute: () => toggleMute({ ui, store }),
    }));
    const services = { games, ui, input, store, page, world, language, respond };
    this.flow = new Flow(services, this.screens, wings);
    this.flow.runs.onlookers.push(parts.host.onlooker);
    ui.fit();
    this.watchPage();
  }

  async start(): Promise<void> {
    const { ui } = this;
    const { page, storage, world, host } = this.parts;
    await this.flow.open(readAddress(page.window.location.href));
    host.ready(world.version, {
      pause: () => this.respond(() => this.interrupt()),
      mute: (isMuted) => this.respond(() => (this.store.isHushed = isMuted)),
    });
    if (storage.works && isStorageFleeting(page.window)) {
      ui.notify(ui.t('Safari forgets scores here when it closes. Export them from Options.'));
    }
  }

  beginFrame(): number {
    const { input, screens } = this;
    // Zoom and a move to another monitor send no reliable event.
    this.fitWindow();
    if (!this.isHidden) this.ui.timeFrame();
    this.watchClock();
    input.gamepads.poll();
    const { music, effects, muted } = this.store.settings;
    const { mixer } = this.parts.speaker;
    const tune = screens.stack.findLast((screen) => screen.tune)?.tune;
    mixer?.setVolumes(muted ? 0 : music / 100, muted ? 0 : effects / 100);
    // A frame that has lost focus should not play on over the page around it.
    mixer?.update(input.isAttended ? tune : undefined);
    return this.awaitsArt ? 0 : (screens.top?.speed ?? 1);
  }

  tick(): void {
    const { ui, input } = this;
    if (this.fadeTicks > 0) {
      this.fadeTicks--;
      ui.redraw();
    }
    if (input.isAttended && ui.notices.tick()) ui.redraw();
    input.tick();
    this.guard(() => this.screens.during(() => this.screens.top?.tick?.()));
  }

  draw(alpha: number): void {
    const { ui } = this;
    const { top } = this.screens;
    if (!top) return;
    if (!top.still) ui.redraw();
    this.guard(() => {
      if (ui.stale === 'all') this.showButtons();
      if (!this.isHidden) ui.refresh((area) => this.drawScreens(top, area, alpha));
    });
  }

  /** Answers an event, then shows what changed. */
  respond(work: () => void): void {
    this.guard(() => {
      work();
      this.showButtons();
      this.flow.settle();
    });
    this.ui.redraw();
  }

  private drawScreens(top: Screen, area: Rect, alpha: number): void {
    const { ui, input } = this;
    const { stack } = this.screens;
    const bottom = stack.findLastIndex(({ overlay }) => !overlay);
    for (const screen of stack.slice(Math.max(0, bottom)))
      screen.draw(screen === top || !top.still ? alpha : 1);
    const { buttons } = input;
    // To a finger, a focus ring would look like a choice already made.
    const ringed = input.device === 'touch' ? undefined : buttons.focusId;
    for (const button of buttons.shown) {
      if (overlaps(inset(button.rect, -RING_REACH), area))
        button.draw(buttons.lookOf(button), button.id === ringed);
    }
    if (this.fadeTicks > 0) dim(ui, (0.85 * this.fadeTicks) / FADE_TICKS);
    const plea = input.device === 'touch' ? ui.t('Tap to play') : ui.t('Click to play');
    const room = { controls: buttons.shown, drop: top.noticeDrop };
    const wait = this.awaitsArt ? ui.t('Loading…') : undefined;
    ui.notices.draw(ui, room, input.isAttended ? wait : plea);
  }

  /** Time stands still for a game whose art is on the way. */
  private get awaitsArt(): boolean {
    return !!this.screens.top?.subject && !this.ui.hasArt;
  }

  private get isHidden(): boolean {
    return this.parts.page.window.document.visibilityState === 'hidden';
  }

  /** A fault in a game must cost the player that run, and nothing else. */
  private guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      console.error(error);
      this.ui.surface.resize(this.ui.viewport);
      this.ui.redraw();
      // Leaving the broken screen can throw too.
      this.guard(() => this.flow.fail(messageOf(error)));
    }
  }

  private showButtons(): void {
    this.input.show(this.screens.top?.buttons() ?? []);
  }

  private onScreenChange(): void {
    const { top, stack } = this.screens;
    const { buttons } = this.input;
    if (this.shown) this.focusOf.set(this.shown, buttons.focusId);
    if (this.shown && this.shown === stack.at(-2)) this.shown.onCover?.();
    this.shown = top;
    if (!top) return;
    this.ui.enter(stack.findLast(({ subject }) => subject)?.subject?.game.id);
    const isReturn = this.focusOf.has(top);
    if (isReturn) {
      top.refresh?.();
      top.onReturn?.();
    } else if (stack.length === 1 && this.ui.hasArt) {
      this.fadeTicks = FADE_TICKS;
    }
    buttons.reset(top.focus && (this.focusOf.get(top) ?? top.focus));
    this.ui.announce(this.ui.t(top.spoken));
    this.showButtons();
    this.ui.redraw();
  }

  private interrupt(): void {
    this.input.releaseAll();
    this.screens.top?.onInterrupt?.();
  }

  /** Turning a phone moves every control from under the thumbs. */
  private fitWindow(isForced = false): void {
    const wasUpright = this.ui.viewport.upright;
    this.ui.fit(isForced);
    if (this.ui.viewport.upright !== wasUpright) this.respond(() => this.interrupt());
  }

  /** The day turns while screens stand open. */
  private watchClock(): void {
    const minute = Math.floor(this.parts.world.now() / MINUTE);
    if (minute !== this.minute) this.respond(() => this.screens.top?.refresh?.());
    this.minute = minute;
  }

  private watchPage(): void {
    const { window, canvas } = this.parts.page;
    const { document } = window;
    const on = (target: EventTarget, type: string, work: () => void): void => {
      target.addEventListener(type, () => this.respond(work));
    };
    on(window, 'blur', () => this.interrupt());
    on(window, 'pagehide', () => this.interrupt());
    on(window, 'focus', () => this.ui.redraw());
    on(window, 'storage', () => {
      this.store.refresh();
      this.screens.top?.refresh?.();
    });
    // Turning a phone over moves its notch without changing the window's size.
    on(window, 'resize', () => this.fitWindow(true));
    on(canvas, 'contextrestored', () => this.ui.forgetLayers());
    on(document, 'fullscreenchange', () => this.interrupt());
    on(document, 'visibilitychange', () => {
      if (this.isHidden) this.interrupt();
      // Phones drop a hidden page's canvases without saying so.
      else this.ui.forgetLayers();
    });
  }
}
