// The display during a race: one person's corner and map, or a chip for each of four.
import type { Translate } from '../../../framework/language.ts';
import { centreOf, inset, type Rect } from '../../../framework/rect.ts';
import { COLOR } from '../../../framework/theme.ts';
import { itemAt } from '../../../sim/list.ts';
import { msgAs } from '../../../sim/message.ts';
import type { Point } from '../../../sim/vector.ts';
import { formatClock, formatPlace } from '../../kit/format.ts';
import { drawMeter, PLATE } from '../../kit/hud.ts';
import { drawPortrait, drawSeatBadge, seatLook, type Mood } from '../../kit/seats.ts';
import type { Paint, Stage } from '../../view.ts';
import { lapClock } from '../rules/progress.ts';
import type { CoinKind, Kart, State } from '../rules/state.ts';
import { secondsToFinish } from './callouts.ts';
import { trackName } from './characters.ts';
import { sharedLayout, soloLayout } from './layout.ts';
import { COIN_LOOKS } from './looks.ts';
import { drawMap } from './map.ts';
import { drawNewsCard, hasNews } from './news-card.ts';
import type { Scene } from './scene.ts';
import { drawYielding } from './sightlines.ts';

type TimeRow = readonly [label: string, value: string, color?: string];

const COINS: readonly CoinKind[] = ['red', 'blue'];
const SMALL = { size: 18, plain: true, align: 'left' } as const;
const ROW_HEIGHT = 22;
const COIN_HEIGHT = 34;

function lapText({ settings }: State, { lapTimes, finishedAt }: Kart, t: Translate): string {
  if (finishedAt !== null) return t(msgAs('Home', 'past the finish line'));
  return t('Lap {lap}/{laps}', { lap: lapTimes.length + 1, laps: settings.laps });
}

const placeColor = ({ place }: Kart): string => (place === 1 ? COLOR.gold : COLOR.cream);

function timeRows({ best, t }: Stage, state: State, kart: Kart): TimeRow[] {
  const clock = (ticks: number): string => formatClock(ticks, 2, t);
  const [isDriving, hasLap] = [kart.finishedAt === null, kart.lapTimes.length > 0];
  const seconds = secondsToFinish(state);
  const rows: TimeRow[] = [];
  if (isDriving && seconds !== undefined) {
    rows.push([t('Finish in'), t('{seconds} s', { seconds }), COLOR.gold]);
  } else if (isDriving && hasLap) {
    rows.push([t('This lap'), clock(lapClock(state, kart))]);
  }
  if (hasLap) rows.push([t('Best lap'), clock(Math.min(...kart.lapTimes))]);
  if (state.mode === 'time-trial' && best !== undefined) rows.push([t('Record'), clock(best)]);
  return rows;
}

function drawTimes({ paint }: Stage, rect: Rect, rows: readonly TimeRow[]): void {
  const yOf = (row: number): number => rect.y + 15 + row * ROW_HEIGHT;
  paint.cached(`bumper-kart/times/${rows.map(([label]) => label).join()}`, rect, (still) => {
    still.panel(rect, PLATE, 12, 0);
    rows.forEach(([label, , color = COLOR.mist], row) => {
      still.text(label, rect.x + 10, yOf(row), { ...SMALL, color, maxWidth: 74 });
    });
  });
  rows.forEach(([, value, color], row) => {
    paint.text(value, rect.x + 88, yOf(row), { ...SMALL, color });
  });
}

function drawCorner({ paint, t }: Stage, rect: Rect, state: State, kart: Kart): void {
  const { x, y } = rect;
  const lap = lapText(state, kart, t);
  const drawStanding = (still: Paint): void => {
    still.panel(rect, PLATE, 14, 0);
    if (state.karts.length === 1) {
      still.icon('bumper-kart/flag', x + 48, y + 33, 50);
    } else {
      const style = { size: 46, color: placeColor(kart), plain: true, maxWidth: 88 };
      still.text(formatPlace(kart.place, t), x + 48, y + 33, style);
    }
    still.text(lap, x + 100, y + 21, { ...SMALL, size: 24, maxWidth: 94 });
  };
  const edition = `${kart.place}/${state.karts.length}/${lap}`;
  paint.cached('bumper-kart/corner', rect, drawStanding, { edition });
  const clock = formatClock(kart.finishedAt ?? state.clock, 2, t);
  paint.text(clock, x + 100, y + 47, { ...SMALL, size: 22, color: COLOR.mist });
}

export function drawSoloHud(
  stage: Stage,
  scene: Scene,
  state: State,
  kart: Kart,
  sights: readonly Point[],
): void {
  const { paint } = stage;
  const { corner, card, map } = soloLayout(stage);
  const rows = timeRows(stage, state, kart);
  const h = rows.length > 0 ? rows.length * ROW_HEIGHT + 8 : 0;
  const times = { x: corner.x, y: corner.y + corner.h + 4, w: 160, h };
  drawYielding(paint, sights, corner, () => drawCorner(stage, corner, state, kart));
  if (rows.length > 0) drawYielding(paint, sights, times, () => drawTimes(stage, times, rows));
  COINS.filter((kind) => kart.boosts[kind] > 0).forEach((kind, row) => {
    const rect = { x: times.x, y: times.y + h + 3 + row * COIN_HEIGHT, w: 134, h: COIN_HEIGHT };
    const share = kart.boosts[kind] / state.settings.coinTicks;
    drawYielding(paint, sights, rect, () => {
      drawMeter(paint, inset({ ...rect, x: rect.x + 12 }, 12, 9), share, COIN_LOOKS[kind].color);
      paint.icon(`bumper-kart/coin-${kind}`, rect.x + 17, centreOf(rect).y, 36);
    });
  });
  drawYielding(paint, sights, map, () => drawMap(paint, map, scene, state));
  drawYielding(paint, sights, card, () => drawNewsCard(stage, card, state));
}

function drawChip({ paint, t }: Stage, rect: Rect, state: State, kart: Kart, mood: Mood): void {
  const { x, y, w, h } = rect;
  const { seat } = kart;
  const isPerson = state.players.includes(seat);
  const lap = lapText(state, kart, t);
  const drawStanding = (still: Paint): void => {
    still.panel(rect, isPerson ? COLOR.ink : PLATE, 12, 0);
    still.traceBox(inset(rect, 2), 11);
    if (isPerson) still.strokePath(seatLook(seat).color, 4);
    drawSeatBadge(still, seat, { x: x + 18, y: y + 18 });
    const place = { ...SMALL, size: 26, color: placeColor(kart), maxWidth: 44 };
    still.text(formatPlace(kart.place, t), x + 33, y + 18, place);
    still.text(lap, x + 9, y + 41, { ...SMALL, color: COLOR.mist, maxWidth: 66 });
    const isTall = h > w;
    if (isTall) drawPortrait(still, seat, { x: x + 36, y: y + 75 }, 48, mood);
    else if (w >= 130) drawPortrait(still, seat, { x: x + w - 40, y: y + 28 }, 36, mood);
  };
  const edition = `${isPerson}/${kart.place}/${lap}/${mood}`;
  paint.cached(`bumper-kart/chip/${seat}`, inset(rect, -2), drawStanding, { edition });
  COINS.forEach((kind, row) => {
    const size = 26 * (0.6 + (0.4 * kart.boosts[kind]) / state.settings.coinTicks);
    const middle = y + h - 40 + row * 24;
    if (kart.boosts[kind] > 0) paint.icon(`bumper-kart/coin-${kind}`, x + w - 15, middle, size);
  });
}

function drawRaceClock({ paint, t }: Stage, rect: Rect, state: State): void {
  const { x, y } = centreOf(rect);
  const laps = state.karts.flatMap(({ lapTimes }) => lapTimes);
  const note =
    laps.length > 0
      ? t('Best lap {time}', { time: formatClock(Math.min(...laps), 2, t) })
      : trackName(state, t);
  const noteStyle = { size: 20, align: 'right', color: COLOR.mist, maxWidth: 160 } as const;
  paint.panel(rect, PLATE, 14, 0);
  paint.text(formatClock(state.clock, 1, t), x - 128, y, { ...SMALL, size: 32 });
  paint.text(note, x + 130, y, { ...SMALL, ...noteStyle });
}

export function drawSharedHud(stage: Stage, scene: Scene, state: State): void {
  const { chips, card, ends } = sharedLayout(stage);
  // Thumb controls are see-through, and would be lost among the scenery.
  for (const end of ends) stage.paint.panel(end, '#fff4dcd8', 30, 0);
  for (const kart of state.karts) {
    drawChip(stage, itemAt(chips, kart.seat), state, kart, scene.puppet(kart.seat).moodOf(kart));
  }
  if (hasNews(state)) drawNewsCard(stage, card, state);
  else drawRaceClock(stage, card, state);
}
