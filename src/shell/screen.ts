import type { Tune } from '../framework/audio/tune.ts';
import type { Button } from '../framework/buttons.ts';
import type { Stackable } from '../framework/screens.ts';
import type { Game, Setup } from '../games/game.ts';
import type { Run } from '../games/run.ts';
import type { Press } from './input/press.ts';

/** What a screen is about, for `window.cabinet.snapshot()`. */
interface Subject {
  readonly game: Game;
  readonly setup: Setup;
  /** The player's run. Attract mode's is nobody's business. */
  readonly run?: Run;
}

export interface Screen extends Stackable {
  readonly name: string;
  /** Read out when the screen opens. Marked with `msg`, it follows a change of language. */
  readonly spoken: string;
  /** The button that has focus when it opens. */
  readonly focus?: string;
  /** The screen beneath shows through it. */
  readonly overlay?: boolean;
  /** Nothing moves, so it is drawn only after input. */
  readonly still?: boolean;
  /** Scales the clock. */
  readonly speed?: number;
  /** Where these are left out, those of the screen beneath hold. */
  readonly tune?: Tune;
  readonly subject?: Subject;
  /** How far down notices go, where the top of the screen must stay in view. */
  readonly noticeDrop?: number;
  tick?(): void;
  draw(alpha: number): void;
  /** Asked after every tick and press, and drawn over the screen. */
  buttons(): readonly Button[];
  /** True keeps the press from moving focus or pressing a button. */
  onPress?(press: Press): boolean;
  /** A key that belongs to the browser, such as Tab or Control, by the name that it prints. */
  onReservedKey?(key: string): void;
  onTouch?(): void;
  onUnplug?(pad: number): void;
  /** The page lost focus, was hidden, turned or is closing. */
  onInterrupt?(): void;
  /** Another screen has opened above it. */
  onCover?(): void;
  /** The screen above it has closed. */
  onReturn?(): void;
  /** What it shows may have changed: on a return, in another tab, or with the time. */
  refresh?(): void;
  readonly back?: () => void;
  /** The browser's Back, where that differs from `back`. */
  readonly up?: () => void;
  help?(): void;
}
