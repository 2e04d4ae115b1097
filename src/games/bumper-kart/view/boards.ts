// The standings between races, and the podium at the end.
import { easeInOut, easeOut, easeOutBack } from '../../../framework/ease.ts';
import { centreOf, type Rect } from '../../../framework/rect.ts';
import { wholeOf } from '../../../framework/viewport.ts';
import { COLOR } from '../../../framework/theme.ts';
import { itemAt } from '../../../sim/list.ts';
import { lerp, progress, wrap } from '../../../sim/math.ts';
import { ordinal } from '../../kit/format.ts';
import type { Paint, Stage } from '../../view.ts';
import { standings } from '../rules/scoring.ts';
import type { State } from '../rules/state.ts';
import { TRACKS } from '../rules/tracks.ts';
import { POINTS_BY_PLACE, RACE } from '../rules/tuning.ts';
import {
  CONFETTI,
  drawBadge,
  drawDriver,
  FACES,
  resultOf,
  seatColor,
  seatName,
  timeOf,
} from './cast.ts';

const ROW = { w: 500, h: 72, pitch: 82 };
/** Left to right: the place on each step, and the step's height. */
const STEPS = [
  [2, 104],
  [1, 146],
  [3, 74],
  [4, 44],
] as const;
const STEP_WIDTH = 126;

/** Rays from the middle of an area. */
export function drawSunburst(paint: Paint, area: Rect, ground: string, ray: string): void {
  const { x, y } = centreOf(area);
  const { ctx } = paint;
  paint.fill(area, ground);
  ctx.save();
  paint.traceBox(area, 0);
  ctx.clip();
  ctx.beginPath();
  for (let index = 0; index < 12; index++) {
    ctx.moveTo(x, y);
    ctx.arc(x, y, area.w + area.h, (index * Math.PI) / 6, ((index + 0.5) * Math.PI) / 6);
  }
  paint.fillPath(ray);
  ctx.restore();
}

/** Paper that falls through an area for ever. */
export function drawConfetti(paint: Paint, area: Rect, time: number, count: number): void {
  for (let index = 0; index < count; index++) {
    const x = area.x + wrap(index * 0.618, 1) * area.w + Math.sin(time * 0.04 + index) * 14;
    const y = area.y + wrap(index * index * 37 + time * (1.4 + (index % 4) * 0.4), area.h);
    paint.at(x, y, { rotation: index + time * 0.05 }, () => {
      paint.fill({ x: -6, y: -3, w: 12, h: 6 }, itemAt(CONFETTI, index % CONFETTI.length));
    });
  }
}

/** Rows arrive in the race's order, count up their points, then slide into the cup's order. */
function drawStandings({ paint, calm }: Stage, state: State, age: number): void {
  const order = standings(state);
  const next = state.tracks[state.round + 1];
  const sorted = calm ? Number(age > 140) : easeInOut(progress(age, 120, 160));
  const title = sorted < 0.5 ? TRACKS[state.track].label : 'Cup standings';
  paint.text(title, 0, -214, { size: 48, color: COLOR.gold });
  paint.text(`After race ${state.round + 1} of ${state.tracks.length}`, 0, -170, { size: 22 });
  for (const kart of state.karts) {
    const { seat, place } = kart;
    const rank = order.indexOf(seat);
    const won = itemAt(POINTS_BY_PLACE, place - 1);
    const points =
      itemAt(state.tallies, seat).points - Math.round(won * (1 - progress(age, 45, 90)));
    const slide = calm ? 0 : 900 * (1 - easeOut((age - place * 4) / 20));
    const shownPlace = sorted < 0.5 ? place : rank + 1;
    paint.at(slide - ROW.w / 2, lerp(place - 1, rank, sorted) * ROW.pitch - 106, {}, () => {
      const isPerson = state.players.includes(seat);
      const left = { plain: true, align: 'left' } as const;
      paint.panel(
        { x: 0, y: -ROW.h / 2, w: ROW.w, h: ROW.h },
        isPerson ? COLOR.blue : COLOR.night,
        18,
      );
      paint.text(ordinal(shownPlace), 44, 0, { size: 32 });
      paint.oval(118, 0, 30, 30, seatColor(seat), 3);
      const mood = shownPlace === 1 ? 'cheer' : shownPlace === 4 ? 'ouch' : 'plain';
      paint.icon(FACES[mood], 118, 0, 62, { frame: seat });
      paint.text(seatName(state, seat), 162, -12, { ...left, size: 28 });
      paint.text(timeOf(kart), 162, 17, { ...left, size: 20, color: COLOR.mist });
      paint.text(`+${won}`, 362, 0, { size: 28, color: COLOR.lime });
      paint.text(String(points), 448, 0, { size: 44, color: COLOR.gold });
    });
  }
  if (next)
    paint.text(`Next: ${TRACKS[next].label}. The leader starts last.`, 0, 204, { size: 22 });
}

function drawPodium({ paint, calm }: Stage, state: State, age: number): void {
  const order = standings(state);
  const prize = state.mode === 'cup' ? 'the cup' : 'the race';
  const title = `${seatName(state, itemAt(order, 0))} wins ${prize}!`;
  paint.text(title, 0, -214, { size: 42, color: COLOR.gold, maxWidth: 400 });
  STEPS.forEach(([place, tall], index) => {
    const seat = itemAt(order, place - 1);
    const rise = calm ? 1 : easeOutBack((age - (4 - place) * 12) / 22);
    const [x, h] = [(index - 1.5) * STEP_WIDTH, Math.max(1, tall * rise)];
    const top = 166 - h;
    const color = itemAt([COLOR.gold, COLOR.mist, COLOR.orange, COLOR.slate], place - 1);
    paint.panel({ x: x - STEP_WIDTH / 2, y: top, w: STEP_WIDTH, h }, color, 8);
    paint.text(ordinal(place), x, top + 24, { size: 30 });
    const hop = calm || place > 1 ? 0 : Math.abs(Math.sin(age * 0.1)) * 14;
    paint.at(x, top - hop, { scale: 0.95 }, () => {
      drawDriver(
        paint,
        seat,
        place === 4 ? 'ouch' : 'cheer',
        calm ? 0 : Math.sin(age * 0.08 + seat) * 0.14,
      );
      drawBadge(paint, seat, 0, -14);
      if (place === 1) paint.sprite('bumper-kart/trophy', 0, -166, { scale: 0.85 * rise });
    });
    paint.text(seatName(state, seat), x, 186, { size: 22, color: seatColor(seat) });
    paint.text(resultOf(state, seat), x, 210, { size: 18 });
  });
}

export function showsBoard({ phase }: State): boolean {
  return phase.name === 'standings' || phase.name === 'podium';
}

export function canSkip({ phase, over }: State): boolean {
  return phase.age >= RACE.skipAfter && !over;
}

export function drawBoard(stage: Stage, state: State, time: number): void {
  const { paint, viewport, calm, role } = stage;
  const { name, age } = state.phase;
  const screen = wholeOf(viewport);
  const { x, y } = centreOf(viewport.safe);
  paint.cached('bumper-kart/board', screen, (still) => {
    drawSunburst(still, screen, COLOR.dusk, '#40336f');
  });
  if (name === 'podium') drawConfetti(paint, screen, calm ? 0 : time, 50);
  paint.at(x, y, {}, () => {
    if (name === 'standings') drawStandings(stage, state, age);
    else drawPodium(stage, state, age);
  });
  if (role === 'play' && canSkip(state) && stage.touchSeats.length === 0) {
    paint.text('Steer to go on', x, y + 242, { size: 18, color: COLOR.mist });
  }
}
