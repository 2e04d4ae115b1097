import type atlas from '../../atlas.json';
import type { Look } from '../framework/atlas.ts';
import type { Sound } from '../framework/audio/sound.ts';
import type { Translate } from '../framework/language.ts';
import type { Painter } from '../framework/painter.ts';
import type { Rect } from '../framework/rect.ts';
import type { Viewport } from '../framework/viewport.ts';
import type { Command } from '../sim/command.ts';
import type { Point } from '../sim/vector.ts';
import type { Device, SeatInput } from './controls.ts';

export type SpriteName = keyof typeof atlas;
export type Paint = Painter<SpriteName>;

/** All that a view may use. Its properties are live: read them when needed, do not keep them. */
export interface Stage {
  /** Its origin is the top left corner, and its unit the interface's. */
  readonly paint: Paint;
  readonly viewport: Viewport;
  readonly sound: Sound;
  readonly t: Translate;
  /** In attract mode a view draws its world alone: no display, cards or controls. */
  readonly role: 'play' | 'replay' | 'attract';
  /** Paused, or in the ready moment: show nothing that gives away what to press. */
  readonly waiting: boolean;
  /** Reduced motion: no shake and no large decorative movement. */
  readonly calm: boolean;
  readonly leftHanded: boolean;
  /** The seats that are played by touch or mouse now, and so need controls on the screen. */
  readonly touchSeats: readonly number[];
  /** The record that stood when the run began, if the run can beat it. */
  readonly best: number | undefined;
  /** How a seat presses an action now: its device, the key's label and the pad's button. */
  binding(action: string, seat?: number): { device: Device; key: string; pad: number };
  /** Tells a screen reader. */
  announce(text: string): void;
  vibrate(milliseconds: number): void;
}

/** An on-screen control. It fires on press; unless the game's touch is `tap`, a thumb slides on. */
export interface TouchButton {
  readonly action: string;
  readonly seat?: number;
  readonly rect: Rect;
  /** It shows nothing, but takes a tap, so that a wrong tap costs what a wrong key does. */
  readonly blank?: boolean;
  /** Called after the view's own `draw`. */
  draw(look: Look): void;
}

/** Reads state and never writes it. */
export interface View<State = unknown, Event = unknown> {
  /** Called for each of a step's events, before `tick`. */
  onEvent(event: Event, state: State): void;
  /**
   * Called once a tick, after the step: remember positions and move cosmetic things. It is also
   * called without a step, before the first and after the outcome. `ghost` is an earlier attempt at
   * the same seed, at the same tick, for as long as that attempt lasted.
   */
  tick(state: State, ghost?: State): void;
  /** Covers the whole viewport. `alpha` runs from 0 at the tick before to 1 at the latest. */
  draw(state: State, alpha: number): void;
  /** The controls to show now. Asked only in the role `play`. */
  touchButtons?(state: State): readonly TouchButton[];
  /** Where the middle of the opening "Ready?" goes, if at the top it would cover something. */
  readyAt?(): Point;
  /** Settles what depends on the device (dragging, automatic throttle) into the final command. */
  resolve?(input: SeatInput, state: State): Command;
}

/** The top right of the safe area belongs to the shell: the pause button, and a clock or medal. */
export function shellCorner({ safe }: Viewport): Rect {
  return { x: safe.x + safe.w - 80, y: safe.y, w: 80, h: 124 };
}

/** itch.io lays its fullscreen button over the bottom right corner. */
export function hostCorner({ width, height, cssScale }: Viewport): Rect {
  const side = Math.min(76, 50 / cssScale);
  return { x: width - side, y: height - side, w: side, h: side };
}
