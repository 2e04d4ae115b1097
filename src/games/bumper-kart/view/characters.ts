// The drivers: who they are, how they did, and how they look from the front.
import type { Translate } from '../../../framework/language.ts';
import { itemAt } from '../../../sim/list.ts';
import { formatClock } from '../../kit/format.ts';
import { PORTRAITS, seatLook, type Mood } from '../../kit/seats.ts';
import type { Paint } from '../../view.ts';
import { courseOf, isBuiltIn } from '../rules/courses.ts';
import { inRaceOrder } from '../rules/progress.ts';
import { standings } from '../rules/scoring.ts';
import type { Kart, State } from '../rules/state.ts';

export function nameOf(seat: number, t: Translate): string {
  return t(seatLook(seat).name);
}

/** A player's name for a track is never translated. */
export function trackName(state: State, t: Translate): string {
  const { label } = courseOf(state).plan;
  return isBuiltIn(state.track) ? t(label) : label || t('Unnamed track');
}

/** The seats from first to last. It holds too for a race that time cut off before the flag. */
export function finalOrder(state: State): number[] {
  return state.mode === 'cup' ? standings(state) : inRaceOrder(state.karts).map(({ seat }) => seat);
}

/** Whether another seat has the same cup points, so that the latest race settled their order. */
export function isTied({ mode, tallies }: State, seat: number): boolean {
  const { points } = itemAt(tallies, seat);
  return mode === 'cup' && tallies.filter((tally) => tally.points === points).length > 1;
}

export function timeOf({ finishedAt }: Kart, t: Translate): string {
  return finishedAt === null ? t('Not home') : formatClock(finishedAt, 2, t);
}

/** What a seat has to show at the end: a cup's points, or one race's time. */
export function resultOf({ mode, tallies, karts }: State, seat: number, t: Translate): string {
  if (mode !== 'cup') return timeOf(itemAt(karts, seat), t);
  return t.plural('{count} point', '{count} points', itemAt(tallies, seat).points);
}

/** A driver in a kart, seen from the front, about 124 units wide and standing on 0, 0. */
export function drawDriver(paint: Paint, seat: number, mood: Mood, lean = 0): void {
  paint.sprite('bumper-kart/car', 0, -38, { frame: seat });
  paint.sprite(PORTRAITS[mood], lean * 20, -94, { frame: seat, rotation: lean, scale: 1.1 });
}
