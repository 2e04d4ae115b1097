// Words over the race: the countdown, warnings and the flag.
import { easeOutBack } from '../../../framework/ease.ts';
import { around, centreOf } from '../../../framework/rect.ts';
import { COLOR } from '../../../framework/theme.ts';
import { itemAt } from '../../../sim/list.ts';
import { progress } from '../../../sim/math.ts';
import { seconds, TICKS_PER_SECOND } from '../../../sim/time.ts';
import type { Point } from '../../../sim/vector.ts';
import { ordinal } from '../../kit/format.ts';
import { drawBanner } from '../../kit/hud.ts';
import type { Stage } from '../../view.ts';
import { COURSES } from '../rules/course.ts';
import { graceLeft } from '../rules/race.ts';
import type { ChaosKind, State } from '../rules/state.ts';
import { CHAOS, RACE } from '../rules/tuning.ts';
import { toScreen } from './camera.ts';
import { CHAOS_LOOKS } from './cast.ts';
import type { Scene } from './scene.ts';
import { THEMES } from './themes.ts';

const GO_TICKS = 40;
const TITLE_TICKS = seconds(2.4);

/** Large words with no card behind them, so that the road stays in sight. */
function shout(
  stage: Stage,
  text: string,
  at: Point,
  size: number,
  age: number,
  color: string = COLOR.gold,
): void {
  const { paint, calm } = stage;
  paint.at(at.x, at.y, { scale: calm ? 1 : easeOutBack(age / 10) }, () => {
    paint.text(text, 0, 0, { size, color });
  });
}

function drawCountdown(stage: Stage, scene: Scene, state: State): void {
  const { paint, viewport } = stage;
  const { phase, track, round, tracks } = state;
  const title = COURSES[track].plan.label;
  const banner = {
    title: tracks.length > 1 ? `Race ${round + 1}: ${title}` : title,
    detail: THEMES[track].hint,
  };
  // The banner and lights take the half of the screen that the grid does not.
  const centre = centreOf(viewport.safe);
  const away = toScreen(scene.shot(1), itemAt(state.karts, 0)).y <= centre.y ? 1 : -1;
  const y = centre.y + away * (viewport.upright ? 270 : scene.followed === undefined ? 100 : 190);
  const number = Math.ceil((RACE.countdown - phase.age) / TICKS_PER_SECOND);
  if (phase.age < TITLE_TICKS) drawBanner(stage, banner, y, phase.age + 6, TITLE_TICKS - phase.age);
  if (number > 3) return;
  const lightsY = y - away * 96 * progress(phase.age, TITLE_TICKS + 10, TITLE_TICKS);
  paint.panel(around({ x: centre.x, y: lightsY }, 236, 84), COLOR.night, 42);
  [3, 2, 1].forEach((light, index) => {
    const x = centre.x + (index - 1) * 74;
    const color = itemAt([COLOR.red, COLOR.orange, COLOR.gold], index);
    paint.oval(x, lightsY, 31, 31, number <= light ? color : COLOR.dusk, 3);
    if (number !== light) return;
    shout(stage, String(light), { x, y: lightsY }, 52, phase.age % TICKS_PER_SECOND, COLOR.cream);
  });
}

function drawWarning(stage: Stage, kind: ChaosKind, at: Point, age: number): void {
  const { title, detail, color } = CHAOS_LOOKS[kind];
  const rotation = stage.calm ? 0 : Math.sin(age * 0.25) * 0.18;
  stage.paint.at(0, 0, { alpha: Math.min(1, (CHAOS.warning * 0.8 - age) / 12) }, () => {
    stage.paint.icon(`bumper-kart/${kind}`, at.x, at.y - 44, 62 * easeOutBack(age / 10), {
      rotation,
    });
    shout(stage, title, at, 36, age, color);
    shout(stage, detail, { x: at.x, y: at.y + 32 }, 20, age, COLOR.cream);
  });
}

export function drawCallouts(stage: Stage, scene: Scene, state: State): void {
  const { paint, viewport } = stage;
  const { phase, chaos, clock, karts } = state;
  const centre = centreOf(viewport.safe);
  const high = { x: centre.x, y: centre.y - (viewport.upright ? 170 : 105) };
  const own = scene.followed === undefined ? undefined : itemAt(karts, scene.followed);
  const homeAt = own?.finishedAt ?? null;
  const grace = graceLeft(state);
  const [, x, y] = itemAt(THEMES[state.track].landmarks, 0);
  const infield = toScreen(scene.shot(1), { x, y: y + 110 });

  if (phase.name === 'countdown') {
    drawCountdown(stage, scene, state);
  } else if (own && homeAt !== null) {
    const text = karts.length > 1 ? `${ordinal(own.place)} place!` : 'Finish!';
    shout(stage, text, high, 72, clock - homeAt);
  } else if (phase.name === 'flag') {
    const allHome = karts.every(({ finishedAt }) => finishedAt !== null);
    shout(stage, allHome ? 'Finish!' : 'Time up!', high, 72, phase.age);
  } else if (clock < GO_TICKS) {
    shout(stage, 'GO!', high, 110, clock, COLOR.lime);
  } else if (grace !== undefined) {
    const at = own ? { x: centre.x, y: centre.y + 215 } : infield;
    paint.text(`${Math.ceil(grace / TICKS_PER_SECOND)} s to finish`, at.x, at.y, { size: 30 });
  } else if (!own && chaos.stage === 'warning') {
    drawWarning(stage, chaos.kind, infield, CHAOS.warning - chaos.ticksLeft);
  }
}
