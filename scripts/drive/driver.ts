import { fileURLToPath } from 'node:url';
import type { CDPSession, Frame, Page } from '@playwright/test';
import type { Snapshot } from '../../src/shell/snapshot.ts';
import type { Point } from '../../src/sim/vector.ts';

export interface FakePad {
  readonly buttons?: readonly number[];
  readonly axes?: readonly number[];
  readonly mapping?: string;
}

declare global {
  interface Window {
    readonly cabinet?: { snapshot(): Snapshot };
    readonly fakes: {
      readonly realFrame: (onFrame: (time: number) => void) => void;
      frames(count: number, gap: number): void;
      ticks(count: number): void;
      unseen<Result>(work: () => Result): Result;
      pad(index: number, state: FakePad | null): void;
    };
  }
}

const FAKES = fileURLToPath(new URL('fakes.js', import.meta.url));

/**
 * Plays the built page as a person would, by real key and touch events. Time stands still except
 * in `advance`, so a run is the same on any machine.
 */
export class Driver {
  private readonly fingers = new Map<number, Point>();
  private keys = new Set<string>();
  private hasFakes = false;
  private session: CDPSession | undefined;

  constructor(readonly page: Page) {}

  /** The cabinet's own document, whether or not a host frames it. */
  get frame(): Frame {
    return this.page.mainFrame().childFrames()[0] ?? this.page.mainFrame();
  }

  async open(url: string): Promise<void> {
    if (!this.hasFakes) await this.page.addInitScript({ path: FAKES });
    this.hasFakes = true;
    await this.page.goto(url);
    await this.untilUp();
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.untilUp();
  }

  /** The browser's Back, which must not leave the page. */
  async goBack(): Promise<Snapshot> {
    await this.untilUnwound();
    await this.frame.evaluate(
      () =>
        new Promise((resolve) => {
          addEventListener('popstate', resolve, { once: true });
          history.back();
        }),
    );
    await this.untilUnwound();
    return this.snapshot();
  }

  /** On reaching the menu the page steps back over its own history, which takes a moment. */
  async untilUnwound(): Promise<void> {
    const isDone = (): boolean =>
      window.cabinet?.snapshot().screen !== 'menu' ||
      !(history.state as { cabinetDepth?: number } | null)?.cabinetDepth;
    await this.waitFor(isDone);
  }

  /** Work behind a progress bar goes by the real clock. */
  async untilReady(): Promise<Snapshot> {
    const isReady = (): boolean => window.cabinet?.snapshot().screen !== 'progress';
    await this.waitFor(isReady);
    return this.snapshot();
  }

  private async untilUp(): Promise<void> {
    const isUp = (): boolean => (window.cabinet?.snapshot().screen ?? 'loading') !== 'loading';
    await this.waitFor(isUp);
    await this.frame.evaluate(() => window.fakes.frames(1, 0));
    // After a slow start the games' art follows the menu's first frame.
    const hasArt = (): boolean => !document.querySelector('[aria-busy]:not([inert])');
    if (await this.frame.evaluate(hasArt)) return;
    await this.frame.waitForFunction(hasArt, undefined, { polling: 30 });
    await this.frame.evaluate(() => window.fakes.frames(1, 0));
  }

  /** Playwright's `waitForFunction` would first load a large script into each page. */
  private async waitFor(isDone: () => boolean): Promise<void> {
    await this.frame.evaluate(`window.fakes.waitFor(${isDone.toString()})`);
  }

  /** Lets this many sixtieths of a second pass, and draws the last of them unless told not to. */
  async advance(ticks: number, draws = true): Promise<Snapshot> {
    const drawn = draws ? Math.min(1, ticks) : 0;
    const snapshot = await this.frame.evaluate(
      (counts) => {
        window.fakes.unseen(() => window.fakes.ticks(counts.unseen));
        window.fakes.ticks(counts.drawn);
        return JSON.stringify(window.cabinet?.snapshot());
      },
      { unseen: ticks - drawn, drawn },
    );
    return JSON.parse(snapshot) as Snapshot;
  }

  snapshot(): Promise<Snapshot> {
    return this.advance(0);
  }

  /** Advances `step` ticks at a time until `isDone`, and fails after `limit` ticks. */
  async until(isDone: (now: Snapshot) => boolean, step = 30, limit = 60_000): Promise<Snapshot> {
    let now = await this.snapshot();
    for (let waited = 0; !isDone(now); waited += step) {
      if (waited > limit || now.screen === 'error') {
        throw new Error(`Gave up waiting on screen "${now.screen}" at tick ${now.tick}.`);
      }
      now = await this.advance(step, false);
    }
    await this.frame.evaluate(() => window.fakes.frames(1, 0));
    return now;
  }

  /** Waits for the result screen, and for its guard against stray presses to end. */
  async untilResult(): Promise<Snapshot> {
    await this.until(({ screen }) => screen === 'result');
    return this.advance(40);
  }

  /** The middle of the button with that `data-id`, in the page's CSS px. */
  async centreOf(id: string): Promise<Point> {
    const centre = await this.frame.evaluate((wanted) => {
      const box = document.querySelector(`[data-id="${wanted}"]`)?.getBoundingClientRect();
      return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    }, id);
    if (centre) return centre;
    throw new Error(`There is no button "${id}" on screen "${(await this.snapshot()).screen}".`);
  }

  async click(id: string): Promise<void> {
    const { x, y } = await this.centreOf(id);
    await this.page.mouse.click(x, y);
  }

  async tap(id: string): Promise<void> {
    await this.touch(await this.centreOf(id));
    await this.lift();
  }

  /** Puts a finger down, or moves one that is down. */
  async touch(point: Point, finger = 0): Promise<void> {
    const type = this.fingers.has(finger) ? 'touchMove' : 'touchStart';
    this.fingers.set(finger, point);
    const touchPoints = [...this.fingers].map(([id, { x, y }]) => ({ id, x, y }));
    await (await this.cdp()).send('Input.dispatchTouchEvent', { type, touchPoints });
  }

  async lift(finger = 0): Promise<void> {
    const point = this.fingers.get(finger);
    if (!point) return;
    this.fingers.delete(finger);
    const touchPoints = [{ id: finger, ...point }];
    await (await this.cdp()).send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints });
  }

  /** As when the system takes a gesture over. */
  async cancelTouches(): Promise<void> {
    if (this.fingers.size === 0) return;
    this.fingers.clear();
    await (
      await this.cdp()
    ).send('Input.dispatchTouchEvent', { type: 'touchCancel', touchPoints: [] });
  }

  /** Keys are `KeyboardEvent.code`s. */
  async press(...codes: string[]): Promise<void> {
    for (const code of codes) await this.page.keyboard.press(code);
  }

  /** Holds exactly these keys, and lets go of any others. */
  async hold(...codes: string[]): Promise<void> {
    for (const code of this.keys) if (!codes.includes(code)) await this.page.keyboard.up(code);
    for (const code of codes) if (!this.keys.has(code)) await this.page.keyboard.down(code);
    this.keys = new Set(codes);
  }

  /** Sets a gamepad's state, or unplugs it with null, and lets the page poll it. */
  async pad(index: number, state: FakePad | null): Promise<void> {
    await this.frame.evaluate(
      (pad) => {
        window.fakes.pad(pad.index, pad.state);
        window.fakes.frames(1, 0);
      },
      { index, state },
    );
  }

  async pressPad(index: number, ...buttons: number[]): Promise<void> {
    for (const button of buttons) {
      await this.pad(index, { buttons: [button] });
      await this.pad(index, {});
    }
  }

  /** The latest lines of the live region. */
  spoken(): Promise<string> {
    return this.frame.evaluate(() => document.getElementById('status')?.innerText ?? '');
  }

  async cdp(): Promise<CDPSession> {
    return (this.session ??= await this.page.context().newCDPSession(this.page));
  }
}
