// The display during a race: one person's corner and map, or a chip for each of four.
import { centreOf, inset, type Rect } from '../../../framework/rect.ts';
import { COLOR } from '../../../framework/theme.ts';
import { itemAt } from '../../../sim/list.ts';
import { formatClock, ordinal } from '../../kit/format.ts';
import { drawMeter, PLATE } from '../../kit/hud.ts';
import type { Paint, Stage } from '../../view.ts';
import { COURSES } from '../rules/course.ts';
import { lapClock } from '../rules/progress.ts';
import type { CoinKind, Kart, State } from '../rules/state.ts';
import { SHORTCUT_HALF_WIDTH } from '../rules/tuning.ts';
import { toScreen, wholeTrack } from './camera.ts';
import { COIN_LOOKS, drawBadge, FACES, seatColor } from './cast.ts';
import { drawEventCard } from './event-card.ts';
import { strokeLine } from './ground.ts';
import { sharedLayout, soloLayout } from './layout.ts';
import type { Scene } from './scene.ts';

const COINS: readonly CoinKind[] = ['red', 'blue'];
const SMALL = { size: 18, plain: true, align: 'left' } as const;

function lapText({ settings }: State, { lapTimes, finishedAt }: Kart): string {
  return finishedAt === null ? `Lap ${lapTimes.length + 1}/${settings.laps}` : 'Home';
}

const placeColor = ({ place }: Kart): string => (place === 1 ? COLOR.gold : COLOR.cream);

function drawMap(paint: Paint, rect: Rect, scene: Scene, state: State): void {
  const course = COURSES[state.track];
  const shot = wholeTrack(inset(rect, 7));
  paint.cached(`bumper-kart/map/${state.track}`, rect, (still) => {
    still.panel(rect, PLATE, 14, 0);
    const origin = toScreen(shot, { x: 0, y: 0 });
    still.at(origin.x, origin.y, { scale: shot.scale }, () => {
      strokeLine(still, course.shortcut, COLOR.brown, SHORTCUT_HALF_WIDTH);
      strokeLine(still, course.road, COLOR.mist, 110);
    });
    const line = toScreen(shot, itemAt(course.road, 0));
    still.icon('bumper-kart/flag', line.x + 4, line.y - 3, 18);
  });
  if (scene.ghost) {
    const { x, y } = toScreen(shot, scene.ghost.kart);
    paint.oval(x, y, 5, 5, COLOR.cream, 2);
  }
  const isOwn = (kart: Kart): number => Number(kart.seat === scene.followed);
  for (const kart of state.karts.toSorted((a, b) => isOwn(a) - isOwn(b))) {
    const { x, y } = toScreen(shot, kart);
    if (isOwn(kart)) paint.icon(FACES.plain, x, y, 26, { frame: kart.seat });
    else paint.oval(x, y, 5, 5, seatColor(kart.seat), 2);
  }
}

function drawTimes({ paint, best }: Stage, { x, y }: Rect, state: State, kart: Kart): number {
  const rows: [string, number][] = [];
  if (kart.finishedAt === null && kart.lapTimes.length > 0)
    rows.push(['This lap', lapClock(state, kart)]);
  if (kart.lapTimes.length > 0) rows.push(['Best lap', Math.min(...kart.lapTimes)]);
  if (state.mode === 'time-trial' && best !== undefined) rows.push(['Record', best]);
  if (rows.length === 0) return y;
  const h = rows.length * 22 + 8;
  paint.panel({ x, y, w: 160, h }, PLATE, 12, 0);
  rows.forEach(([label, ticks], row) => {
    paint.text(label, x + 10, y + 15 + row * 22, { ...SMALL, color: COLOR.mist });
    paint.text(formatClock(ticks), x + 88, y + 15 + row * 22, SMALL);
  });
  return y + h;
}

export function drawSoloHud(stage: Stage, scene: Scene, state: State, kart: Kart): void {
  const { paint } = stage;
  const { corner, card, map } = soloLayout(stage);
  const { x, y } = corner;
  paint.panel(corner, PLATE, 14, 0);
  if (state.karts.length === 1) paint.icon('bumper-kart/flag', x + 48, y + 33, 50);
  else
    paint.text(ordinal(kart.place), x + 48, y + 33, {
      size: 46,
      color: placeColor(kart),
      plain: true,
    });
  paint.text(lapText(state, kart), x + 100, y + 21, { ...SMALL, size: 24 });
  const clock = formatClock(kart.finishedAt ?? state.clock);
  paint.text(clock, x + 100, y + 47, { ...SMALL, size: 22, color: COLOR.mist });

  const below = drawTimes(stage, { ...corner, y: y + corner.h + 4 }, state, kart);
  COINS.filter((kind) => kart.boosts[kind] > 0).forEach((kind, row) => {
    const middle = below + 20 + row * 34;
    const share = kart.boosts[kind] / state.settings.coinTicks;
    drawMeter(paint, { x: x + 24, y: middle - 8, w: 110, h: 16 }, share, COIN_LOOKS[kind].color);
    paint.icon(`bumper-kart/coin-${kind}`, x + 17, middle, 36);
  });
  drawMap(paint, map, scene, state);
  const loomAt = {
    x: stage.viewport.upright ? stage.viewport.width / 2 : centreOf(card).x,
    y: card.y + card.h * 0.8,
  };
  drawEventCard(stage, card, state, loomAt);
}

function drawChip(paint: Paint, rect: Rect, scene: Scene, state: State, kart: Kart): void {
  const { x, y, w } = rect;
  paint.cached(`bumper-kart/chip/${kart.seat}`, inset(rect, -2), (still) => {
    still.panel(rect, PLATE, 12, 0);
    still.traceBox(inset(rect, 1.5), 11);
    still.strokePath(seatColor(kart.seat), 3);
    drawBadge(still, kart.seat, x + 17, y + 18);
  });
  paint.text(ordinal(kart.place), x + 33, y + 18, { ...SMALL, size: 26, color: placeColor(kart) });
  paint.text(lapText(state, kart), x + 8, y + 42, { ...SMALL, color: COLOR.mist });
  COINS.forEach((kind, row) => {
    const scale = 0.6 + (0.4 * kart.boosts[kind]) / state.settings.coinTicks;
    if (kart.boosts[kind] > 0)
      paint.icon(`bumper-kart/coin-${kind}`, x + w - 16, y + 16 + row * 24, 26 * scale);
  });
  if (w < 130) return;
  const face = FACES[scene.puppet(kart.seat).moodOf(kart)];
  paint.icon(face, x + w - 43, y + 28, 38, { frame: kart.seat });
}

export function drawSharedHud(stage: Stage, scene: Scene, state: State): void {
  const { paint } = stage;
  const { chips, card, ends } = sharedLayout(stage);
  // Thumb controls are see-through, and would be lost among the scenery.
  for (const end of ends.slice(0, stage.touchSeats.length)) paint.panel(end, '#fff4dcd8', 30, 0);
  for (const kart of state.karts) drawChip(paint, itemAt(chips, kart.seat), scene, state, kart);
  if (drawEventCard(stage, card, state)) return;
  const { x, y } = centreOf(card);
  const laps = state.karts.flatMap(({ lapTimes }) => lapTimes);
  const note =
    laps.length > 0
      ? `Best lap ${formatClock(Math.min(...laps))}`
      : COURSES[state.track].plan.label;
  paint.panel(card, PLATE, 14, 0);
  paint.text(formatClock(state.clock, 1), x - 128, y, { ...SMALL, size: 32 });
  paint.text(note, x + 130, y, { ...SMALL, size: 20, align: 'right', color: COLOR.mist });
}
