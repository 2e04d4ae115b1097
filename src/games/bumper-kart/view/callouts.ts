// Words over the race: the countdown, name tags, warnings and the flag.
import { easeOutBack } from '../../../framework/ease.ts';
import { around, centreOf } from '../../../framework/rect.ts';
import { COLOR } from '../../../framework/theme.ts';
import { itemAt } from '../../../sim/list.ts';
import { clamp } from '../../../sim/math.ts';
import { TICKS_PER_SECOND } from '../../../sim/time.ts';
import type { Point } from '../../../sim/vector.ts';
import { ordinal } from '../../kit/format.ts';
import { drawBanner } from '../../kit/hud.ts';
import type { Stage } from '../../view.ts';
import { COURSES } from '../rules/course.ts';
import { downTheTrack, isWrongWay } from '../rules/progress.ts';
import { graceLeft } from '../rules/race.ts';
import type { Kart, State } from '../rules/state.ts';
import { CHAOS, RACE } from '../rules/tuning.ts';
import { toScreen, type Shot } from './camera.ts';
import { CHAOS_LOOKS, drawBadge, seatColor, seatName } from './cast.ts';
import type { Scene } from './scene.ts';
import { THEMES } from './themes.ts';

const GO_TICKS = 40;

/** Grid slots alternate sides, and each tag goes on its kart's outer side, clear of the others. */
function drawNameTag({ paint }: Stage, shot: Shot, at: Point, state: State, kart: Kart): void {
  const name = seatName(state, kart.seat);
  const w = paint.textWidth(name, 18) + 10;
  const side = kart.place % 2 ? -1 : 1;
  const gap = 30 * shot.scale + 3;
  const tag =
    shot.turn === 0
      ? { x: at.x, y: at.y + side * (gap + 12) }
      : { x: at.x - side * (gap + w / 2), y: at.y };
  paint.panel(around(tag, w, 22), seatColor(kart.seat), 8, 2.5);
  paint.text(name, tag.x, tag.y, { size: 18, color: COLOR.ink, plain: true });
}

function drawWrongWay(
  { paint, viewport }: Stage,
  shot: Shot,
  at: Point,
  state: State,
  kart: Kart,
): void {
  const rotation = downTheTrack(COURSES[state.track], kart) + shot.turn;
  const reach = 60 * shot.scale + 16;
  const [x, y] = [at.x + Math.cos(rotation) * reach, at.y + Math.sin(rotation) * reach];
  paint.oval(x, y, 17, 17, COLOR.gold, 3);
  paint.icon('ui/arrow', x, y, 22, { rotation });
  const size = Math.max(18, Math.round(38 * shot.scale));
  paint.text('Wrong way!', clamp(at.x, 60, viewport.width - 60), at.y - reach - 30, { size });
}

export function drawTags(stage: Stage, scene: Scene, state: State, alpha: number): void {
  const shot = scene.shot(alpha);
  for (const kart of state.karts) {
    const at = toScreen(shot, scene.puppet(kart.seat).at(1 - alpha));
    const isPerson = state.players.includes(kart.seat);
    if (state.phase.name === 'countdown') drawNameTag(stage, shot, at, state, kart);
    else drawBadge(stage.paint, kart.seat, at.x, at.y - 34 * shot.scale - 12);
    if (isPerson && isWrongWay(kart) && state.phase.name === 'racing') {
      drawWrongWay(stage, shot, at, state, kart);
    }
  }
}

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

function drawCountdown(stage: Stage, state: State, centre: Point, isShared: boolean): void {
  const { paint, viewport } = stage;
  const { phase, track, round, tracks } = state;
  const title = COURSES[track].plan.label;
  const banner = {
    title: tracks.length > 1 ? `Race ${round + 1}: ${title}` : title,
    detail: THEMES[track].hint,
  };
  // The banner and lights keep clear of the grid, which the close camera has in the middle.
  const isGridHigh = itemAt(state.karts, 0).y < 400;
  const away = viewport.upright ? -250 : isGridHigh ? 190 : -190;
  const y = centre.y + (isShared ? -40 : away);
  const number = Math.ceil((RACE.countdown - phase.age) / TICKS_PER_SECOND);
  if (number > 2) {
    drawBanner(stage, banner, y, phase.age + 6, RACE.countdown - 2 * TICKS_PER_SECOND - phase.age);
  }
  if (number > 3) return;
  const lightsY = number > 2 ? y + (isGridHigh && !isShared && !viewport.upright ? -96 : 96) : y;
  paint.panel(around({ x: centre.x, y: lightsY }, 236, 84), COLOR.night, 42);
  [3, 2, 1].forEach((light, index) => {
    const x = centre.x + (index - 1) * 74;
    const color = itemAt([COLOR.red, COLOR.orange, COLOR.gold], index);
    paint.oval(x, lightsY, 31, 31, number <= light ? color : COLOR.dusk, 3);
    if (number !== light) return;
    shout(stage, String(light), { x, y: lightsY }, 52, phase.age % TICKS_PER_SECOND, COLOR.cream);
  });
}

export function drawCallouts(stage: Stage, scene: Scene, state: State): void {
  const { paint, viewport } = stage;
  const { phase, chaos, clock, karts } = state;
  const centre = centreOf(viewport.safe);
  const high = { x: centre.x, y: centre.y - (viewport.upright ? 230 : 140) };
  const own = scene.followed === undefined ? undefined : itemAt(karts, scene.followed);
  const homeAt = own?.finishedAt ?? null;
  const grace = graceLeft(state);

  if (phase.name === 'countdown') {
    drawCountdown(stage, state, centre, !own);
  } else if (own && homeAt !== null) {
    const text = karts.length > 1 ? `${ordinal(own.place)} place!` : 'Finish!';
    shout(stage, text, high, 72, clock - homeAt);
  } else if (phase.name === 'flag') {
    const allHome = karts.every(({ finishedAt }) => finishedAt !== null);
    shout(stage, allHome ? 'Finish!' : 'Time up!', high, 72, phase.age);
  } else if (clock < GO_TICKS) {
    shout(stage, 'GO!', high, 110, clock, COLOR.lime);
  } else if (chaos.stage === 'warning') {
    const { title, color } = CHAOS_LOOKS[chaos.kind];
    const age = CHAOS.warning - chaos.ticksLeft;
    const left = high.x - paint.textWidth(title, 54) / 2;
    shout(stage, title, { ...high, x: high.x + 42 }, 54, age, color);
    paint.icon(`bumper-kart/${chaos.kind}`, left - 6, high.y, 84 * Math.min(1, age / 6));
  }
  if (phase.name === 'racing' && grace !== undefined && homeAt === null) {
    const text = `${Math.ceil(grace / TICKS_PER_SECOND)} s to finish`;
    paint.text(text, centre.x, high.y + 62, { size: 30 });
  }
}
