// The drivers and the events: their names, colours and pictures.
import { COLOR } from '../../../framework/theme.ts';
import { itemAt } from '../../../sim/list.ts';
import { formatClock } from '../../kit/format.ts';
import type { Paint, SpriteName } from '../../view.ts';
import type { ChaosKind, CoinKind, Kart, State } from '../rules/state.ts';

export type Mood = 'plain' | 'ouch' | 'cheer';

/** A seat is also the frame of its driver's sprites. */
export const FACES: Readonly<Record<Mood, SpriteName>> = {
  plain: 'bumper-kart/face',
  ouch: 'bumper-kart/face-ouch',
  cheer: 'bumper-kart/face-cheer',
};

export function seatColor(seat: number): string {
  return itemAt([COLOR.red, COLOR.sky, COLOR.gold, COLOR.lime], seat);
}

export const CONFETTI = [COLOR.red, COLOR.sky, COLOR.gold, COLOR.lime, COLOR.cream];

export function seatName({ players }: State, seat: number): string {
  return `${players.includes(seat) ? 'Player' : 'Bot'} ${seat + 1}`;
}

export function timeOf({ finishedAt }: Kart): string {
  return finishedAt === null ? 'Out of time' : formatClock(finishedAt);
}

/** What a seat has to show at the end: a cup's points, which are 3 or more, or one race's time. */
export function resultOf({ mode, tallies, karts }: State, seat: number): string {
  return mode === 'cup' ? `${itemAt(tallies, seat).points} points` : timeOf(itemAt(karts, seat));
}

export const CHAOS_LOOKS: Readonly<
  Record<ChaosKind, { title: string; detail: string; color: string }>
> = {
  'crazy-carnival': { title: 'Crazy Carnival', detail: 'The walls bounce back', color: '#ff7d9c' },
  'jet-speed': { title: 'Jet Speed', detail: 'Everyone goes very fast', color: COLOR.sky },
  'oily-hands': { title: 'Oily Hands', detail: 'Steering is twitchy', color: COLOR.gold },
  assassination: { title: 'Assassination', detail: 'Bumps send karts flying', color: '#cf8cf0' },
  'no-brakes': { title: 'No Brakes', detail: 'Nothing slows you down', color: COLOR.cream },
  'eyes-crossed': { title: 'Eyes Crossed', detail: 'Controls are swapped', color: COLOR.lime },
  'total-chaos': { title: 'Total Chaos', detail: 'All six at once!', color: COLOR.orange },
};

export const COIN_LOOKS: Readonly<Record<CoinKind, { label: string; color: string }>> = {
  red: { label: 'Sharp turns!', color: COLOR.red },
  blue: { label: 'Top speed!', color: COLOR.sky },
};

/** A driver in a kart, seen from the front, about 124 units wide and standing on 0, 0. */
export function drawDriver(paint: Paint, seat: number, mood: Mood, lean = 0): void {
  paint.sprite('bumper-kart/car', 0, -38, { frame: seat });
  paint.sprite(FACES[mood], lean * 20, -94, { frame: seat, rotation: lean, scale: 1.1 });
}

/** A seat's number on a disc of its colour. */
export function drawBadge(paint: Paint, seat: number, x: number, y: number): void {
  paint.oval(x, y, 11, 11, seatColor(seat), 2.5);
  paint.text(String(seat + 1), x, y, { size: 18, color: COLOR.ink, plain: true });
}
