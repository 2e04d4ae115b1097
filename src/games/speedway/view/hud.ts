// The display. Upright, the top of the screen is road, so cars show through what stands there.
import { around, inset, type Rect } from '../../../framework/rect.ts';
import { COLOR, MIN_TEXT } from '../../../framework/theme.ts';
import { lerp } from '../../../sim/math.ts';
import { TICKS_PER_SECOND } from '../../../sim/time.ts';
import type { Point } from '../../../sim/vector.ts';
import { formatClock, formatPoints, ordinal } from '../../kit/format.ts';
import { drawBanner, drawMeter, drawReadout, type Banner } from '../../kit/hud.ts';
import type { Paint, Stage } from '../../view.ts';
import { placePoints } from '../rules/race.ts';
import { scoreOf, type Race, type State } from '../rules/state.ts';
import { FUEL, RACE } from '../rules/tuning.ts';
import type { Camera } from './camera.ts';
import { COUNTDOWN_TICKS, type Effects } from './effects.ts';
import { fuelColor } from './vehicles.ts';

const BANNER_TICKS = 110;
/** Interface units that an upright window needs below the car to show these there. */
const ROOM_BELOW = { dial: 290, banner: 330 } as const;
const TARGET_WORDS = {
  none: `EXTEND AT ${RACE.extendAt}`,
  earned: 'EXTENSION WON',
  running: 'EXTENDED PLAY',
} as const;
const COLUMN = 156;
const MPH_PER_UNIT = 10;
const DIAL = { radius: 56, maxMph: 200, sweep: 2.2, marks: 10 } as const;

interface Figure {
  readonly label: string;
  readonly value: string;
  readonly color?: string;
}

export function drawHud(
  stage: Stage,
  camera: Camera,
  state: State,
  effects: Effects,
  speed: number,
): void {
  const { paint, viewport } = stage;
  const { safe, upright } = viewport;
  const { race } = state;
  const score = scoreOf(state);
  const best = stage.best ?? 0;
  const own: Figure = { label: 'SCORE', value: formatPoints(score) };
  const high: Figure = {
    label: 'HIGH SCORE',
    value: formatPoints(Math.max(best, score)),
    color: score > best ? COLOR.lime : COLOR.gold,
  };
  const middle = safe.x + safe.w / 2;
  const bottom = safe.y + safe.h;

  if (upright) {
    drawUprightScores(paint, safe, own, high);

    if (race) drawUprightRace(paint, race, middle, safe.y);
    if (race)
      drawTarget(paint, around({ x: middle, y: bottom - 26 }, COLUMN + 14, 52), race, score);
    const lift = race ? 60 : 0;
    if (viewport.height - camera.y > ROOM_BELOW.dial)
      drawDial(paint, { x: middle, y: bottom - lift - DIAL.radius - 4 }, speed);
  } else {
    const row = (x: number, index: number): Rect => ({
      x,
      y: safe.y + index * 72,
      w: COLUMN,
      h: 66,
    });
    [own, high].forEach((figure, index) => drawFigure(paint, row(safe.x, index), figure));
    const right = safe.x + safe.w - 88 - COLUMN;
    if (race) {
      raceFigures(race).forEach((figure, index) => drawFigure(paint, row(right, index), figure));
      drawTarget(paint, { ...row(safe.x, 2), h: 52 }, race, score);
      drawGauge(paint, { ...row(safe.x, 2.8), h: 52 }, 'FUEL', race.fuel, fuelColor(race));
    }
    drawDial(paint, { x: right + COLUMN / 2, y: safe.y + (race ? 146 : 2) + DIAL.radius }, speed);
  }

  const { banner, juice } = effects;
  const age = juice.clock - (banner?.since ?? -Infinity);
  if (banner && age < BANNER_TICKS)
    drawNews(stage, camera, banner.card, age, state.endedBy !== null);
  else if (race && !state.endedBy) drawHint(stage, camera, state, race);
}

/** A card must not hide the road ahead. With no room for it behind the car, its words stand alone. */
function drawNews(stage: Stage, camera: Camera, card: Banner, age: number, over: boolean): void {
  const { paint, viewport } = stage;
  const left = BANNER_TICKS - age;
  if (over || viewport.height - camera.y > ROOM_BELOW.banner) {
    drawBanner(stage, card, over ? camera.y / 2 : camera.y + 140, age, left);
    return;
  }
  paint.at(camera.x, camera.y / 2, { alpha: Math.min(1, age / 6, left / 10) }, () => {
    paint.text(card.title, 0, 0, { size: 36, color: card.color ?? COLOR.gold });
    if (card.detail) paint.text(card.detail, 0, 34, { size: 22 });
  });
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
      label: `PLACE  +${placePoints(place)}`,
      value: ordinal(place),
      color: place === 1 ? COLOR.gold : COLOR.sky,
    },
  ];
}

function drawUprightScores(paint: Paint, { x, y }: Point, own: Figure, high: Figure): void {
  const record = `HIGH ${high.value}`;
  // Widened in steps, so that it does not quiver as the digits change.
  const w = 24 + Math.max(own.value.length * 25, record.length * 12);
  paint.panel({ x: x - 6, y: y - 4, w, h: 78 }, '#1b1530a8', 14, 0);
  paint.text(own.value, x + 4, y + 22, { align: 'left', size: 44 });
  paint.text(record, x + 4, y + 57, { align: 'left', size: 22, color: high.color });
}

function drawUprightRace(paint: Paint, race: Race, middle: number, top: number): void {
  raceFigures(race).forEach(({ label, value, color }, index) => {
    const x = middle + index * 118;
    paint.text(value, x, top + 20, { size: 40, color });
    paint.text(label, x, top + 52, { size: MIN_TEXT });
  });
}

function drawGauge(paint: Paint, rect: Rect, label: string, share: number, color: string): void {
  drawPlate(paint, rect);
  paint.text(label, rect.x + rect.w / 2, rect.y + 16, { size: MIN_TEXT, plain: true });
  drawMeter(paint, { x: rect.x + 10, y: rect.y + 30, w: rect.w - 20, h: 14 }, share, color);
}

function drawTarget(paint: Paint, rect: Rect, { extension }: Race, score: number): void {
  const color = extension === 'none' ? COLOR.gold : COLOR.lime;
  drawGauge(paint, rect, TARGET_WORDS[extension], score / RACE.extendAt, color);
}

function drawHint(stage: Stage, camera: Camera, { player, tick }: State, { fuel }: Race): void {
  const { paint } = stage;
  const y = camera.y - 150 * camera.scale;
  if (fuel <= FUEL.low) {
    paint.text(fuel > 0 ? 'LOW FUEL' : 'NO FUEL', camera.x, y, { size: 24, color: COLOR.orange });
  } else if (
    stage.role === 'play' &&
    player.speed === RACE.cruiseSpeed &&
    player.phase.kind === 'driving' &&
    tick < 12 * TICKS_PER_SECOND
  ) {
    const { device, key } = stage.binding('pedal');
    const what = { keys: key, pad: 'a trigger', touch: 'your thumb down' }[device];
    paint.text(`Hold ${what} to go faster`, camera.x, y, { size: 24 });
  }
}

function drawDial(paint: Paint, at: Point, speed: number): void {
  const { radius, maxMph, sweep, marks } = DIAL;
  const mph = speed * MPH_PER_UNIT;
  paint.at(at.x, at.y, {}, () => {
    paint.cached(
      'speedway/dial',
      around({ x: 0, y: 0 }, 2 * radius + 6, 2 * radius + 6),
      (still) => {
        still.oval(0, 0, radius, radius, COLOR.mist, 3);
        still.oval(0, 0, radius - 6, radius - 6, COLOR.night, 2);
        for (let mark = 0; mark <= marks; mark++) {
          still.at(0, 0, { rotation: lerp(-sweep, sweep, mark / marks) }, () => {
            still.fill(
              { x: -1.5, y: 10 - radius, w: 3, h: mark % 2 ? 6 : 10 },
              mark > 7 ? COLOR.red : COLOR.cream,
            );
          });
        }
      },
    );
    paint.at(0, 0, { rotation: lerp(-sweep, sweep, mph / maxMph) }, () => {
      paint.panel({ x: -2.5, y: 14 - radius, w: 5, h: radius - 8 }, COLOR.orange, 2.5, 0);
    });
    paint.oval(0, 0, 6, 6, COLOR.cream);
    paint.text(String(Math.round(mph)), 0, 30, { size: 22, plain: true });
  });
}
