// The display. Upright, the top of the screen is road, so cars show through what stands there.
import { around, inset, type Rect } from '../../../framework/rect.ts';
import { COLOR, MIN_TEXT } from '../../../framework/theme.ts';
import { TICKS_PER_SECOND } from '../../../sim/time.ts';
import type { Point } from '../../../sim/vector.ts';
import { formatClock, formatPoints, ordinal } from '../../kit/format.ts';
import { drawMeter, drawReadout } from '../../kit/hud.ts';
import type { Paint, Stage } from '../../view.ts';
import { placePoints } from '../rules/race.ts';
import { scoreOf, type Race, type State } from '../rules/state.ts';
import { RACE, ROAD } from '../rules/tuning.ts';
import type { Camera } from './camera.ts';
import { DIAL, drawDial } from './dial.ts';
import { COUNTDOWN_TICKS } from './effects.ts';
import { fuelColor } from './vehicles.ts';

/** Interface units that an upright window needs below the car to show the dial there. */
const ROOM_FOR_DIAL = 290;
const TARGET_WORDS = {
  none: `TARGET ${RACE.extendAt}`,
  earned: 'TARGET MET',
  running: 'EXTENDED PLAY',
} as const;
const COLUMN = 156;
const GAUGE = 52;
const VEIL = '#1b1530a8';

interface Figure {
  readonly label: string;
  readonly value: string;
  readonly color?: string;
}

export function drawHud(stage: Stage, camera: Camera, state: State, speed: number): void {
  if (stage.viewport.upright) drawUpright(stage, camera, state, speed);
  else drawSideways(stage, state, speed);
}

function drawSideways(
  { paint, viewport: { safe }, best }: Stage,
  state: State,
  speed: number,
): void {
  const { race } = state;
  const row = (x: number, index: number): Rect => ({ x, y: safe.y + index * 72, w: COLUMN, h: 66 });
  const right = safe.x + safe.w - 88 - COLUMN;
  scoreFigures(state, best).forEach((figure, index) =>
    drawFigure(paint, row(safe.x, index), figure),
  );
  if (race) {
    raceFigures(race).forEach((figure, index) => drawFigure(paint, row(right, index), figure));
    drawTarget(paint, { ...row(safe.x, 2), h: GAUGE }, race, scoreOf(state));
    drawGauge(paint, { ...row(safe.x, 2.8), h: GAUGE }, 'FUEL', race.fuel, fuelColor(race));
  }
  drawDial(paint, { x: right + COLUMN / 2, y: safe.y + (race ? 146 : 2) + DIAL.radius }, speed);
}

function drawUpright(
  { paint, viewport, best }: Stage,
  camera: Camera,
  state: State,
  speed: number,
): void {
  const { safe } = viewport;
  const { race } = state;
  const [x, bottom] = [safe.x + safe.w / 2, safe.y + safe.h];
  drawUprightScores(paint, safe, ...scoreFigures(state, best));
  if (race) {
    drawUprightRace(paint, race, x, safe.y);
    drawTarget(
      paint,
      around({ x, y: bottom - GAUGE / 2 }, COLUMN + 14, GAUGE),
      race,
      scoreOf(state),
    );
  }
  if (viewport.height - ROAD.ahead * camera.scale > ROOM_FOR_DIAL)
    drawDial(paint, { x, y: bottom - (race ? GAUGE + 8 : 0) - DIAL.radius - 4 }, speed);
}

function scoreFigures(state: State, best = 0): readonly [own: Figure, high: Figure] {
  const score = scoreOf(state);
  return [
    { label: 'SCORE', value: formatPoints(score) },
    {
      label: 'HIGH SCORE',
      value: formatPoints(Math.max(best, score)),
      color: score > best ? COLOR.lime : COLOR.gold,
    },
  ];
}

/** Opaque, for a crowd that streams behind a figure makes it hard to read. */
function drawPlate(paint: Paint, rect: Rect): void {
  paint.cached('speedway/plate', inset(rect, -2), (still) => {
    still.panel(rect, COLOR.night, 14, 0);
    still.strokePath(COLOR.mist, 2.5);
  });
}

function drawFigure(paint: Paint, rect: Rect, figure: Figure): void {
  drawPlate(paint, rect);
  drawReadout(paint, inset(rect, 2), figure);
}

function raceFigures({
  ticksLeft,
  place,
  extension,
}: Race): readonly [time: Figure, place: Figure] {
  return [
    {
      label: extension === 'running' ? 'EXTRA' : 'TIME',
      value: formatClock(ticksLeft + TICKS_PER_SECOND - 1, 0),
      color: ticksLeft <= 2 * COUNTDOWN_TICKS ? COLOR.orange : COLOR.cream,
    },
    {
      label: placePoints(place) > 0 ? `PAYS +${placePoints(place)}` : 'PLACE',
      value: ordinal(place),
      color: place === 1 ? COLOR.gold : COLOR.sky,
    },
  ];
}

function drawUprightScores(paint: Paint, { x, y }: Point, own: Figure, high: Figure): void {
  const record = `HIGH ${high.value}`;
  // Widened in steps, so that it does not quiver as the digits change.
  const w = 24 + Math.max(own.value.length * 25, record.length * 12);
  paint.panel({ x: x - 6, y: y - 4, w, h: 78 }, VEIL, 14, 0);
  paint.text(own.value, x + 4, y + 22, { align: 'left', size: 44 });
  paint.text(record, x + 4, y + 57, { align: 'left', size: 22, color: high.color });
}

function drawUprightRace(paint: Paint, race: Race, middle: number, top: number): void {
  paint.panel({ x: middle - 56, y: top - 4, w: 216, h: 78 }, VEIL, 14, 0);
  raceFigures(race).forEach(({ label, value, color }, index) => {
    const x = middle + index * 106;
    paint.text(value, x, top + 22, { size: 40, color });
    paint.text(label, x, top + 57, { size: MIN_TEXT });
  });
}

/** `promised` is a further share that is not yet certain, and shows faintly. */
function drawGauge(
  paint: Paint,
  rect: Rect,
  label: string,
  share: number,
  color: string,
  promised = 0,
): void {
  const bar = { x: rect.x + 10, y: rect.y + 30, w: rect.w - 20, h: 14 };
  drawPlate(paint, rect);
  paint.text(label, rect.x + rect.w / 2, rect.y + 16, { size: MIN_TEXT, plain: true });
  drawMeter(paint, bar, share + promised, `${color}66`);
  const certain = inset(bar, 3);
  paint.panel({ ...certain, w: certain.w * Math.min(1, share) }, color, certain.h / 2, 0);
}

/** Laps alone cannot fill it, so it also shows what the present place will pay at the flag. */
function drawTarget(paint: Paint, rect: Rect, { extension, place }: Race, score: number): void {
  const color = extension === 'none' ? COLOR.gold : COLOR.lime;
  const promised = placePoints(place) / RACE.extendAt;
  drawGauge(paint, rect, TARGET_WORDS[extension], score / RACE.extendAt, color, promised);
}
