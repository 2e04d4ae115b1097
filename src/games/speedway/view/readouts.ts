import { centreOf, inset, type Rect } from '../../../framework/rect.ts';
import { COLOR, MIN_TEXT } from '../../../framework/theme.ts';
import { seconds, TICKS_PER_SECOND } from '../../../sim/time.ts';
import { formatClock, formatPlace } from '../../kit/format.ts';
import { drawReadout, type Readout as Figure } from '../../kit/hud.ts';
import type { Paint, Stage } from '../../view.ts';
import { placePoints } from '../rules/race.ts';
import { scoreOf, type Race, type State } from '../rules/state.ts';
import { RACE } from '../rules/tuning.ts';
import { drawDial } from './dial.ts';
import { placeReadouts, type Layout, type Readout } from './layout.ts';
import { fuelColor } from './vehicles.ts';

const HURRY_TICKS = seconds(10);

interface Gauge {
  readonly label: string;
  readonly share: number;
  /** A further share that is not yet certain, and shows faintly. */
  readonly promised?: number;
  readonly color: string;
}

type Readings = Partial<Record<Readout, Figure | Gauge>>;

export function drawReadouts(stage: Stage, layout: Layout, state: State, speed: number): void {
  const { paint, viewport, t } = stage;
  const { race } = state;
  const score = scoreOf(state);
  const readings = { ...readScores(stage, score), ...(race && readRace(stage, race, score)) };
  if (layout.top > 0) drawBoard(paint, { x: 0, y: 0, w: viewport.width, h: layout.top });
  for (const [readout, rect] of placeReadouts(stage, layout, race !== null)) {
    const reading = readings[readout];
    // The flag's banner may need the dial's room.
    if (readout === 'dial' && state.endedBy !== 'flag') drawDial(paint, centreOf(rect), speed, t);
    if (!reading) continue;
    drawPlate(paint, rect);
    if ('share' in reading) drawGauge(paint, rect, reading);
    else drawReadout(paint, rect, reading);
  }
}

/** Without a record to beat there is no high score to show, however the run goes. */
function readScores({ t, best }: Stage, score: number): Readings {
  const own = { score: { label: t('SCORE'), value: t.number(score) } };
  if (best === undefined) return own;
  const color = score > best ? COLOR.lime : COLOR.gold;
  return {
    ...own,
    best: { label: t('HIGH SCORE'), value: t.number(Math.max(best, score)), color },
  };
}

function readRace({ t }: Stage, race: Race, score: number): Readings {
  const { ticksLeft, place, extension, fuel } = race;
  const points = placePoints(place);
  return {
    time: {
      label: extension === 'running' ? t('EXTRA') : t('TIME'),
      value: formatClock(ticksLeft + TICKS_PER_SECOND - 1, 0, t),
      color: ticksLeft <= HURRY_TICKS ? COLOR.orange : COLOR.cream,
    },
    place: {
      label: points > 0 ? t('PAYS +{points}', { points }) : t('PLACE'),
      value: formatPlace(place, t),
      color: place === 1 ? COLOR.gold : COLOR.sky,
    },
    fuel: { label: t('FUEL'), share: fuel, color: fuelColor(race) },
    target: {
      label:
        extension === 'none' ? t('TARGET {points}', { points: RACE.extendAt }) : t('TARGET MET'),
      share: score / RACE.extendAt,
      // Laps alone cannot fill it, so it shows what the present place will pay, until it has paid.
      promised: ticksLeft > 0 ? points / RACE.extendAt : 0,
      color: extension === 'none' ? COLOR.gold : COLOR.lime,
    },
  };
}

function drawBoard(paint: Paint, rect: Rect): void {
  paint.fill(rect, COLOR.dusk);
  paint.fill({ ...rect, y: rect.h - 3, h: 3 }, COLOR.ink);
}

/** Opaque, for a crowd that streams behind a figure makes it hard to read. */
function drawPlate(paint: Paint, rect: Rect): void {
  paint.cached('speedway/plate', inset(rect, -2), (still) => still.panel(rect, COLOR.ink, 14, 3));
}

function drawGauge(paint: Paint, rect: Rect, { label, share, promised = 0, color }: Gauge): void {
  const bar = { x: rect.x + 10, y: rect.y + rect.h - 22, w: rect.w - 20, h: 12 };
  const style = { size: MIN_TEXT, color: COLOR.mist, plain: true, maxWidth: bar.w };
  paint.text(label, centreOf(rect).x, rect.y + 15, style);
  const fill = (filled: number, ink: string): void =>
    paint.panel({ ...bar, w: bar.w * Math.min(1, filled) }, ink, bar.h / 2, 0);
  fill(1, COLOR.dusk);
  fill(share + promised, `${color}66`);
  fill(share, color);
}
