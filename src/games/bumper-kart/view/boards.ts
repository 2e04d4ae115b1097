// The standings between races, and the podium at the end.
import { easeInOut, easeOut, easeOutBack } from '../../../framework/ease.ts';
import { centreOf, inset, type Rect } from '../../../framework/rect.ts';
import { wholeOf } from '../../../framework/viewport.ts';
import { COLOR } from '../../../framework/theme.ts';
import { itemAt } from '../../../sim/list.ts';
import { lerp, progress } from '../../../sim/math.ts';
import { drawConfetti } from '../../kit/confetti.ts';
import { formatPlace } from '../../kit/format.ts';
import { drawPortrait, drawSeatBadge, seatLook, type Mood } from '../../kit/seats.ts';
import type { Paint, Stage } from '../../view.ts';
import { standings } from '../rules/scoring.ts';
import type { Kart, State } from '../rules/state.ts';
import { POINTS_BY_PLACE, RACE } from '../rules/tuning.ts';
import { drawDriver, isTied, nameOf, resultOf, timeOf, trackName } from './characters.ts';

const ROW = { w: 500, h: 72, pitch: 82 };
/** Left to right: the place on each step, and the step's height. */
const STEPS = [
  [2, 92],
  [1, 124],
  [3, 66],
  [4, 42],
] as const;
const STEP_WIDTH = 126;
const FLOOR = 142;
const TITLE_WIDTH = 400;

function moodAt(place: number): Mood {
  return itemAt<Mood>(['cheer', 'plain', 'plain', 'ouch'], place - 1);
}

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

function drawRow(stage: Stage, state: State, kart: Kart, age: number, isSorted: boolean): void {
  const { paint, t } = stage;
  const { seat } = kart;
  const place = isSorted ? standings(state).indexOf(seat) + 1 : kart.place;
  const won = itemAt(POINTS_BY_PLACE, kart.place - 1);
  const points = itemAt(state.tallies, seat).points - Math.round(won * (1 - progress(age, 45, 90)));
  const isPerson = state.players.includes(seat);
  const showsTie = isSorted && isTied(state, seat);
  const note = showsTie
    ? t('{place} in this race', { place: formatPlace(kart.place, t) })
    : timeOf(kart, t);
  const row = { x: 0, y: -ROW.h / 2, w: ROW.w, h: ROW.h };
  const left = { plain: true, align: 'left', maxWidth: 140 } as const;
  paint.panel(row, isPerson ? COLOR.slate : COLOR.night, 18);
  paint.traceBox(inset(row, 3), 15);
  if (isPerson) paint.strokePath(COLOR.cream, 3);
  paint.text(formatPlace(place, t), 44, 0, { size: 32 });
  paint.oval(118, 0, 30, 30, seatLook(seat).color, 3);
  drawPortrait(paint, seat, { x: 118, y: 0 }, 62, moodAt(place));
  drawSeatBadge(paint, seat, { x: 170, y: -12 });
  paint.text(nameOf(seat, t), 188, -12, { ...left, size: 28, maxWidth: 110 });
  if (!isPerson) paint.icon('bumper-kart/bot', 316, -12, 24);
  paint.text(note, 160, 17, { ...left, size: 20, color: showsTie ? COLOR.gold : COLOR.mist });
  paint.text(t('+{points}', { points: won }), 370, 0, { size: 28, color: COLOR.lime });
  paint.text(t.number(points), 448, 0, { size: 44, color: COLOR.gold });
}

function hasTie(state: State): boolean {
  return state.karts.some(({ seat }) => isTied(state, seat));
}

/** Rows arrive in the race's order, count up their points, then slide into the cup's order. */
function drawStandings(stage: Stage, state: State, age: number): void {
  const { paint, calm, t } = stage;
  const order = standings(state);
  const next = state.tracks[state.round + 1];
  const sorting = calm ? Number(age > 140) : easeInOut(progress(age, 120, 160));
  const isSorted = sorting >= 0.5;
  const title = isSorted ? t('Cup standings') : trackName(state, t);
  const subtitle =
    isSorted && hasTie(state)
      ? t('Level on points: this race decides')
      : t('After race {race} of {races}', { race: state.round + 1, races: state.tracks.length });
  paint.text(title, 0, -214, { size: 48, color: COLOR.gold, maxWidth: TITLE_WIDTH });
  paint.text(subtitle, 0, -170, { size: 22, maxWidth: ROW.w });
  for (const kart of state.karts) {
    const slide = calm ? 0 : 900 * (1 - easeOut((age - kart.place * 4) / 20));
    const y = lerp(kart.place - 1, order.indexOf(kart.seat), sorting) * ROW.pitch - 106;
    paint.at(slide - ROW.w / 2, y, {}, () => drawRow(stage, state, kart, age, isSorted));
  }
  if (!next) return;
  const ahead = t('Next: {track}. The leader starts last.', {
    track: trackName({ ...state, track: next }, t),
  });
  paint.text(ahead, 0, 204, { size: 22, maxWidth: ROW.w });
}

function drawPodium({ paint, calm, t }: Stage, state: State, age: number): void {
  const order = standings(state);
  const name = nameOf(itemAt(order, 0), t);
  const title =
    state.mode === 'cup'
      ? t('{name} wins the cup!', { name })
      : t('{name} wins the race!', { name });
  paint.text(title, 0, -220, { size: 42, color: COLOR.gold, maxWidth: TITLE_WIDTH });
  STEPS.forEach(([place, tall], index) => {
    const seat = itemAt(order, place - 1);
    const rise = calm ? 1 : easeOutBack((age - (4 - place) * 12) / 22);
    const [x, h] = [(index - 1.5) * STEP_WIDTH, Math.max(1, tall * rise)];
    const top = FLOOR - h;
    const color = itemAt([COLOR.gold, COLOR.mist, COLOR.orange, COLOR.slate], place - 1);
    paint.panel({ x: x - STEP_WIDTH / 2, y: top, w: STEP_WIDTH, h }, color, 8);
    // A step that has not risen has no room for it.
    if (h > 40) paint.text(formatPlace(place, t), x, top + 21, { size: 30 });
    const hop = calm || place > 1 ? 0 : Math.abs(Math.sin(age * 0.1)) * 10;
    paint.at(x, top - hop, { scale: 0.95 }, () => {
      drawDriver(paint, seat, moodAt(place), calm ? 0 : Math.sin(age * 0.08 + seat) * 0.14);
      drawSeatBadge(paint, seat, { x: 0, y: -14 }, 24);
      if (!state.players.includes(seat)) paint.icon('bumper-kart/bot', 34, -14, 22);
      if (place === 1) paint.sprite('bumper-kart/trophy', 0, -162, { scale: 0.8 * rise });
    });
    const maxWidth = STEP_WIDTH - 6;
    paint.text(nameOf(seat, t), x, FLOOR + 20, { size: 24, maxWidth });
    const inks = isTied(state, seat) ? COLOR.gold : COLOR.mist;
    paint.text(resultOf(state, seat, t), x, FLOOR + 44, { size: 18, color: inks, maxWidth });
  });
  if (!hasTie(state)) return;
  const style = { size: 20, color: COLOR.gold, maxWidth: ROW.w };
  paint.text(t('Level on points: the last race decides'), 0, FLOOR + 72, style);
}

export function showsBoard({ phase }: State): boolean {
  return phase.name === 'standings' || phase.name === 'podium';
}

export function canSkip({ phase, over }: State): boolean {
  return phase.age >= RACE.skipAfter && !over;
}

export function drawBoard(stage: Stage, state: State, time: number): void {
  const { paint, viewport, calm, role, t } = stage;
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
    paint.text(t('Steer to go on'), x, y + 242, { size: 18, color: COLOR.mist });
  }
}
