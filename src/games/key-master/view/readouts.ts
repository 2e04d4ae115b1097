import { arc } from '../../../framework/ease.ts';
import { cell, centreOf, inset, type Rect } from '../../../framework/rect.ts';
import { COLOR } from '../../../framework/theme.ts';
import { TICKS_PER_SECOND } from '../../../sim/time.ts';
import { formatClock } from '../../kit/format.ts';
import { drawKeycap, drawPadButton } from '../../kit/glyphs.ts';
import { drawMeter, drawReadout, PLATE } from '../../kit/hud.ts';
import type { Paint, SpriteName, Stage } from '../../view.ts';
import { totalOf, type ClassicState } from '../rules/classic/state.ts';
import { LEVELS } from '../rules/classic/tuning.ts';
import { dashCharge } from '../rules/gauntlet/dash.ts';
import type { GauntletState } from '../rules/gauntlet/state.ts';
import { CANDLE_LOW_TICKS, CANDLE_TICKS, CHAIN, LIVES } from '../rules/gauntlet/tuning.ts';
import { GAP, ROW } from './layout.ts';
import type { Moment } from './moment.ts';

function rowOf(area: Rect, index: number): Rect {
  return { ...area, y: area.y + index * (ROW + GAP), h: ROW };
}

/** Opaque, so that no corridor is half seen through the display. */
export function drawBoard(paint: Paint, board: Rect): void {
  paint.fill(inset(board, -3), COLOR.ink);
  paint.fill(board, COLOR.night);
}

export function drawClassicReadouts({ paint, t }: Stage, area: Rect, state: ClassicState): void {
  const { level, time } = state;
  const value = t('Level {level}/{levels}', { level, levels: LEVELS.length });
  drawReadout(paint, rowOf(area, 0), { value, color: COLOR.gold });
  drawReadout(paint, rowOf(area, 1), { icon: 'key-master/watch', value: formatClock(time, 1, t) });
  const deaths = t.number(totalOf(state, 'deaths'));
  drawReadout(paint, rowOf(area, 2), { icon: 'key-master/mouse-dizzy', value: deaths });
}

type Places = Record<'score' | 'floor' | 'lives' | 'chain' | 'candle' | 'dash', Rect>;

function placesIn(area: Rect): Places {
  const part = (row: number, index: number, of: number): Rect =>
    cell(rowOf(area, row), of, 1, index, GAP);
  return area.w > area.h
    ? {
        score: part(0, 0, 3),
        floor: part(0, 1, 3),
        lives: part(0, 2, 3),
        candle: part(1, 0, 1),
        chain: part(2, 0, 2),
        dash: part(2, 1, 2),
      }
    : {
        score: part(0, 0, 1),
        floor: part(1, 0, 2),
        lives: part(1, 1, 2),
        candle: part(2, 0, 1),
        chain: part(3, 0, 1),
        dash: part(4, 0, 1),
      };
}

export function drawGauntletReadouts(
  stage: Stage,
  area: Rect,
  moment: Moment<GauntletState>,
): void {
  const { paint, t, calm } = stage;
  const { state, since } = moment;
  const { score, level, lives, chain, candleTicks, dash } = state;
  const places = placesIn(area);
  drawReadout(paint, places.score, { value: t.number(score), color: COLOR.gold });
  drawReadout(paint, places.floor, { icon: 'key-master/door', value: t.number(level) });
  drawLives(paint, places.lives, lives);

  const links = t('×{links}', { links: Math.max(1, chain.links) });
  drawGauge(paint, places.chain, {
    icon: 'key-master/cheese',
    label: t('Chain'),
    share: chain.ticksLeft / CHAIN.ticks,
    color: COLOR.gold,
    spare: 50,
  });
  const pop = calm ? 1 : 1 + 0.3 * arc(since('cheese') / 10);
  const end = (rect: Rect): { x: number; y: number } => ({
    x: rect.x + rect.w - 32,
    y: centreOf(rect).y,
  });
  paint.at(end(places.chain).x, end(places.chain).y, { scale: pop }, () => {
    const color = chain.links > 1 ? COLOR.gold : COLOR.mist;
    paint.text(links, 0, 0, { size: 28, color, plain: true, maxWidth: 54 });
  });

  drawGauge(paint, places.candle, {
    icon: 'key-master/candle',
    label: t('Candle: {seconds} s', { seconds: Math.ceil(candleTicks / TICKS_PER_SECOND) }),
    share: candleTicks / CANDLE_TICKS,
    color: candleTicks > CANDLE_LOW_TICKS ? COLOR.cream : COLOR.red,
    spare: 0,
  });

  const { device, key, pad } = stage.binding('dash');
  const showsKey = stage.role === 'play' && device !== 'touch';
  drawGauge(paint, places.dash, {
    icon: 'key-master/dash',
    label: t('Dash'),
    share: dashCharge(dash),
    color: COLOR.sky,
    spare: showsKey ? 50 : 0,
  });
  if (showsKey && device === 'pad') drawPadButton(paint, pad, end(places.dash), 38);
  else if (showsKey) drawKeycap(paint, key, end(places.dash), 42);
}

interface Gauge {
  readonly icon: SpriteName;
  readonly label: string;
  readonly share: number;
  readonly color: string;
  /** The width left free at the right. */
  readonly spare: number;
}

function drawGauge(paint: Paint, rect: Rect, { icon, label, share, color, spare }: Gauge): void {
  paint.panel(rect, PLATE, 14, 0);
  paint.icon(icon, rect.x + 23, centreOf(rect).y, 32);
  const bar = { x: rect.x + 44, y: rect.y + 25, w: rect.w - 52 - spare, h: 14 };
  paint.text(label, centreOf(bar).x, rect.y + 13, {
    size: 18,
    color,
    plain: true,
    maxWidth: bar.w,
  });
  paint.panel(inset(bar, -1), COLOR.slate, 8, 0);
  drawMeter(paint, bar, share, color);
}

function drawLives(paint: Paint, rect: Rect, lives: number): void {
  const { x, y } = centreOf(rect);
  const pitch = Math.min(36, (rect.w - 8) / LIVES);
  paint.panel(rect, PLATE, 14, 0);
  for (let life = 0; life < LIVES; life++) {
    const at = x + (life - (LIVES - 1) / 2) * pitch;
    paint.icon('key-master/mouse-down', at, y, pitch + 2, { alpha: life < lives ? 1 : 0.18 });
  }
}
