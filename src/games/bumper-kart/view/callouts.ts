// Large words about the race: the lights, warnings and the flag. They keep off the road ahead.
import { easeOutBack } from '../../../framework/ease.ts';
import { around, centreOf } from '../../../framework/rect.ts';
import { COLOR } from '../../../framework/theme.ts';
import { itemAt } from '../../../sim/list.ts';
import { TICKS_PER_SECOND } from '../../../sim/time.ts';
import type { Point } from '../../../sim/vector.ts';
import { toScreen } from '../../kit/camera.ts';
import { formatPlacing } from '../../kit/format.ts';
import type { Stage } from '../../view.ts';
import { roadSpot } from '../rules/course.ts';
import { courseOf } from '../rules/courses.ts';
import { spotOn } from '../rules/geometry.ts';
import { graceLeft } from '../rules/race.ts';
import type { ChaosKind, Kart, State } from '../rules/state.ts';
import { CHAOS, RACE, WORLD } from '../rules/tuning.ts';
import { CHAOS_LOOKS } from './looks.ts';
import type { Scene } from './scene.ts';

const GO_TICKS = 40;
/** Callouts are drawn about the origin, and keep within this many of the world's units of it. */
export const CALLOUT_REACH = 215;
const LIGHTS = [COLOR.red, COLOR.orange, COLOR.gold];
/** How far from the middle of the road the starting lights stand, for the follow camera. */
const BESIDE_GRID = 178;

function shout(stage: Stage, text: string, size: number, age: number, color?: string): void {
  const { paint, calm } = stage;
  const style = { size, color: color ?? COLOR.gold, maxWidth: 1.9 * CALLOUT_REACH };
  const bounds = around({ x: 0, y: 0 }, 2.1 * CALLOUT_REACH, 1.6 * size);
  paint.at(0, 0, { scale: calm ? 1 : easeOutBack(age / 10) }, () => {
    paint.cached('bumper-kart/shout', bounds, () => paint.text(text, 0, 0, style), {
      edition: text,
    });
  });
}

function drawLights(stage: Stage, age: number): void {
  const { paint, t } = stage;
  const number = Math.ceil((RACE.countdown - age) / TICKS_PER_SECOND);
  paint.panel({ x: -200, y: -72, w: 400, h: 144 }, COLOR.night, 72, 7);
  LIGHTS.forEach((color, index) => {
    const light = LIGHTS.length - index;
    paint.at((index - 1) * 126, 0, {}, () => {
      paint.oval(0, 0, 54, 54, number <= light ? color : COLOR.dusk, 5);
      if (number === light) shout(stage, t.number(light), 92, age % TICKS_PER_SECOND, COLOR.cream);
    });
  });
}

function drawWarning(stage: Stage, kind: ChaosKind, age: number): void {
  const { paint, calm, t } = stage;
  const { title, color } = CHAOS_LOOKS[kind];
  const rotation = calm ? 0 : Math.sin(age * 0.25) * 0.18;
  paint.icon(`bumper-kart/${kind}`, 0, -70, 220 * (calm ? 1 : easeOutBack(age / 10)), { rotation });
  paint.at(0, 70, {}, () => shout(stage, t(title), 72, age, color));
}

/** The seconds that the stragglers have left, once the winner is home. */
export function secondsToFinish(state: State): number | undefined {
  const ticks = state.phase.name === 'racing' ? graceLeft(state) : undefined;
  return ticks === undefined ? undefined : Math.ceil(ticks / TICKS_PER_SECOND);
}

function drawStart(stage: Stage, { phase, clock }: State): void {
  if (phase.name === 'countdown') drawLights(stage, phase.age);
  else if (clock < GO_TICKS) shout(stage, stage.t('GO!'), 190, clock, COLOR.lime);
}

function drawFlag(stage: Stage, { karts, phase }: State): void {
  const { t } = stage;
  const allHome = karts.every(({ finishedAt }) => finishedAt !== null);
  shout(stage, allHome ? t('Finish!') : t('Time up!'), 110, phase.age);
}

/** With the whole track in view, everything is said in the infield. */
function drawInInfield(stage: Stage, state: State): void {
  const { paint, t } = stage;
  const { phase, chaos } = state;
  const seconds = secondsToFinish(state);
  drawStart(stage, state);
  if (phase.name === 'flag') {
    drawFlag(stage, state);
  } else if (seconds !== undefined) {
    paint.icon('bumper-kart/flag', 0, -70, 170);
    paint.at(0, 70, {}, () => shout(stage, t('{seconds} s left', { seconds }), 84, Infinity));
  } else if (chaos.stage === 'warning') {
    drawWarning(stage, chaos.kind, CHAOS.warning - chaos.ticksLeft);
  }
}

/** Said only once the followed kart has no more road to watch. */
function drawEnding(stage: Stage, state: State, { finishedAt, place }: Kart): void {
  const { t } = stage;
  if (finishedAt === null) {
    if (state.phase.name === 'flag') drawFlag(stage, state);
    return;
  }
  const text = state.karts.length > 1 ? formatPlacing(place, t) : t('Finish!');
  shout(stage, text, 100, state.clock - finishedAt, place === 1 ? COLOR.gold : COLOR.cream);
}

export function drawCallouts(stage: Stage, scene: Scene, state: State, alpha: number): void {
  const camera = scene.camera(alpha);
  const at = ({ x, y }: Point, scale: number, draw: () => void): void => {
    stage.paint.at(x, y, { scale }, draw);
  };
  if (scene.followed === undefined) {
    const infield = toScreen(camera, scene.scenery.infield);
    at(infield, camera.scale, () => drawInInfield(stage, state));
    return;
  }
  const own = itemAt(state.karts, scene.followed);
  const grid = roadSpot(courseOf(state), -2 * RACE.gridGap);
  // They are wider than tall, so beside a grid that runs up the screen they stand further off.
  const aside = BESIDE_GRID + 70 * Math.abs(grid.dy);
  const inward = (WORLD.height / 2 - grid.y) * grid.dx - (WORLD.width / 2 - grid.x) * grid.dy;
  const lights = toScreen(camera, spotOn(grid, 0, inward < 0 ? -aside : aside));
  at(lights, 0.52, () => drawStart(stage, state));
  const centre = centreOf(stage.viewport.safe);
  const away = own.y > WORLD.height / 2 ? -1 : 1;
  at({ x: centre.x, y: centre.y + away * 125 }, 0.72, () => drawEnding(stage, state, own));
}
