// What tells four figures apart in one maze, in world units. People are ringed in white, bots in ink.
import { COLOR } from '../../../framework/theme.ts';
import { clamp, progress } from '../../../sim/math.ts';
import type { Point } from '../../../sim/vector.ts';
import { panOf, type Words } from '../../kit/cue.ts';
import type { Burst } from '../../kit/juice.ts';
import { drawSeatBadge, seatLook } from '../../kit/seats.ts';
import type { Paint } from '../../view.ts';
import { ARENA_SIZE, CENTRE } from '../rules/arena.ts';
import { TILE, toWorld } from './camera.ts';

const MARK_WIDTH = 28;

/** On the floor, about a figure's feet. */
export function drawSeatRing(paint: Paint, seat: number, isPerson: boolean, { x, y }: Point): void {
  paint.oval(x, y, 29, 14, seatLook(seat).color);
  paint.strokePath(isPerson ? '#fff' : COLOR.ink, isPerson ? 5 : 3);
}

interface Mark extends Point {
  readonly seat: number;
}

/** A person's number rides on a pointer over their head; bots go without. */
export function drawPersonMarks(paint: Paint, marks: readonly Mark[]): void {
  for (const mark of sideBySide(marks)) drawPersonMark(paint, mark);
}

/** Figures on one tile hide each other, so their marks make room. */
export function sideBySide(marks: readonly Mark[]): Mark[] {
  return marks.map((mark) => {
    let { x } = mark;
    for (const other of marks) {
      const [across, down] = [mark.x - other.x, Math.abs(mark.y - other.y)];
      const overlap = Math.max(0, MARK_WIDTH - Math.abs(across)) * progress(down, TILE, MARK_WIDTH);
      x += (Math.sign(across || mark.seat - other.seat) * overlap) / 2;
    }
    return { ...mark, x };
  });
}

function drawPersonMark(paint: Paint, { seat, x, y }: Mark): void {
  const { ctx } = paint;
  // In the top row there is no room overhead, so the mark slides round to the side.
  const squeeze = Math.max(0, 26 - y);
  paint.at(x + squeeze * 1.1, y + squeeze, { rotation: squeeze / 32 }, () => {
    ctx.beginPath();
    ctx.arc(0, 0, 16, Math.PI * 0.75, Math.PI * 0.25);
    ctx.lineTo(0, 23);
    ctx.closePath();
    paint.fillPath('#fff', 2.5);
  });
  drawSeatBadge(paint, seat, { x: x + squeeze * 1.1, y: y + squeeze }, 25);
}

export function drawStars(paint: Paint, { x, y }: Point, clock: number): void {
  for (const star of [0, 2.1, 4.2]) {
    const angle = clock * 0.14 + star;
    paint.icon('ui/star', x + Math.cos(angle) * 28, y + Math.sin(angle) * 8, 18);
  }
}

export function seatBurst(seat: number): Burst {
  return { count: 8, colors: [seatLook(seat).color], size: 14, speed: 5, life: 26 };
}

/** Words over a tile. They keep in from the arena's sides, and go under a figure in its top rows. */
export function wordsOver({ x, y }: Point, text: string, size: number, color: string): Words {
  const at = toWorld({ x: clamp(x, 1.8, ARENA_SIZE - 2.8), y: y < 3 ? y + 1.9 : y - 1.6 });
  return { text, at, size, color };
}

/** Everyone hears the whole arena, each sound from its own side. */
export function panAt({ x }: Point): number {
  return panOf(x - CENTRE.x, ARENA_SIZE / 2);
}
