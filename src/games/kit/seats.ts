// Who sits in each seat. A seat keeps its colour, character, number and name on every screen of
// every game, whether a person or a bot takes it.
import { COLOR } from '../../framework/theme.ts';
import { itemAt } from '../../sim/list.ts';
import { msg } from '../../sim/message.ts';
import type { Point } from '../../sim/vector.ts';
import type { Direction } from '../controls.ts';
import type { Paint, SpriteName } from '../view.ts';

export type Mood = 'plain' | 'ouch' | 'cheer';

export interface SeatLook {
  /** Translate it when it is shown. */
  readonly name: string;
  /** For grounds and bodies. Not all four can be read as text on a dark panel. */
  readonly color: string;
  /** Text that can be read on `color`. */
  readonly letters: string;
}

/** The colours are even steps of lightness apart (blue, red, green, gold), to differ in greyscale. */
export const SEATS: readonly SeatLook[] = [
  // Translators: the four animals are names: {name} takes them with no article, in either gender.
  { name: msg('Fox'), color: COLOR.red, letters: COLOR.ink },
  { name: msg('Raccoon'), color: COLOR.blue, letters: COLOR.cream },
  { name: msg('Duck'), color: COLOR.gold, letters: COLOR.ink },
  { name: msg('Frog'), color: '#5cc25f', letters: COLOR.ink },
];

/** A seat is the frame of its portrait. */
export const PORTRAITS: Readonly<Record<Mood, SpriteName>> = {
  plain: 'bumper-kart/face',
  ouch: 'bumper-kart/face-ouch',
  cheer: 'bumper-kart/face-cheer',
};

const KEY_CLUSTERS: readonly Readonly<Record<Direction, string>>[] = [
  { up: 'KeyW', left: 'KeyA', down: 'KeyS', right: 'KeyD' },
  { up: 'ArrowUp', left: 'ArrowLeft', down: 'ArrowDown', right: 'ArrowRight' },
  { up: 'KeyI', left: 'KeyJ', down: 'KeyK', right: 'KeyL' },
  { up: 'KeyT', left: 'KeyF', down: 'KeyG', right: 'KeyH' },
];

/** A game's `seatKeys`, from which key of a seat's four each of its actions takes. */
export function seatKeysFor(places: readonly Direction[]): string[][] {
  return KEY_CLUSTERS.map((cluster) => places.map((place) => cluster[place]));
}

export function seatLook(seat: number): SeatLook {
  return itemAt(SEATS, seat);
}

/** A seat's face, `size` across. */
export function drawPortrait(
  paint: Paint,
  seat: number,
  { x, y }: Point,
  size: number,
  mood: Mood = 'plain',
): void {
  paint.icon(PORTRAITS[mood], x, y, size, { frame: seat });
}

/** A seat's number on a disc of its colour. At the usual `size` it is as small as text may be. */
export function drawSeatBadge(paint: Paint, seat: number, { x, y }: Point, size = 22): void {
  const { color, letters } = seatLook(seat);
  paint.oval(x, y, size / 2, size / 2, color, 2.5);
  paint.text(String(seat + 1), x, y, {
    size: Math.round(size * 0.82),
    color: letters,
    plain: true,
  });
}
