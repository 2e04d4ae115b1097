// The view reads the state and never writes it.
import { easeOutBack } from '../../../../../src/framework/ease.ts';
import { inset } from '../../../../../src/framework/rect.ts';
import { COLOR } from '../../../../../src/framework/theme.ts';
import { wholeOf } from '../../../../../src/framework/viewport.ts';
import type { ViewDraft } from '../../../../../src/games/define.ts';
import type { Setup } from '../../../../../src/games/game.ts';
import { cameraOn, drawThrough } from '../../../../../src/games/kit/camera.ts';
import { playCue } from '../../../../../src/games/kit/cue.ts';
import { formatClock } from '../../../../../src/games/kit/format.ts';
import { drawReadout } from '../../../../../src/games/kit/hud.ts';
import { Juice } from '../../../../../src/games/kit/juice.ts';
import { drawSeatBadge } from '../../../../../src/games/kit/seats.ts';
import { Trail } from '../../../../../src/games/kit/trail.ts';
import type { Paint, Stage } from '../../../../../src/games/view.ts';
import { itemAt } from '../../../../../src/sim/list.ts';
import { TICKS_PER_SECOND } from '../../../../../src/sim/time.ts';
import type { Point } from '../../../../../src/sim/vector.ts';
import type { Event, Hero, Slime, State } from '../rules/state.ts';
import * as TUNING from '../rules/tuning.ts';
import { cueOf } from './cues.ts';
import { drawGarden, FIELD, SHADE, SHADOW } from './garden.ts';
import { APPLE, HEART, HERO, ROLLING, SLIME } from './sprites.ts';

export function createView(stage: Stage, _setup: Setup, first: State): ViewDraft<State, Event> {
  const { paint } = stage;
  const juice = new Juice(stage);
  // A display may show more frames than there are ticks. A trail gives the places in between.
  const trails = first.heroes.map((hero) => new Trail(hero));

  function drawWorld({ apple, slimes, heroes }: State, alpha: number): void {
    const clock = juice.clock + alpha;
    drawGarden(paint);
    paint.oval(apple.x, apple.y + 19, 15, 5, SHADOW);
    paint.icon(APPLE, apple.x, apple.y - 3 + 3 * Math.sin(clock / 9), 44, { tick: clock });
    for (const slime of slimes) drawSlime(paint, slime, alpha);
    for (const hero of heroes) {
      const trail = itemAt(trails, hero.seat);
      const at = trail.at(alpha);
      drawHero(paint, hero, at, clock, trail.speed > 0);
      if (heroes.length > 1) drawSeatBadge(paint, hero.seat, { x: at.x, y: at.y - 38 }, 26);
    }
    juice.drawParticles(alpha);
    juice.drawFloaters(alpha);
  }

  return {
    onEvent: (event) => playCue(juice, cueOf(event, stage.t)),
    tick({ heroes }) {
      juice.tick();
      for (const hero of heroes) itemAt(trails, hero.seat).follow(hero);
    },
    draw(state, alpha) {
      const camera = cameraOn(inset(FIELD, -18), stage.viewport.safe);
      paint.fill(wholeOf(stage.viewport), SHADE);
      drawThrough(paint, camera, juice.offset, () => drawWorld(state, alpha));
      if (stage.role !== 'attract') drawReadouts(stage, state);
    },
  };
}

function drawSlime(paint: Paint, { x, y, dx, dy, age }: Slime, alpha: number): void {
  const grown = age / TUNING.SLIME.growTicks;
  const wobble = 0.07 * Math.sin((age + alpha) / 4);
  paint.at(x + dx * (alpha - 1), y + dy * (alpha - 1), {}, () => {
    // A puddle gives fair warning of where one will rise.
    paint.oval(0, 16, 23 * Math.min(1, 4 * grown), 8, grown < 1 ? COLOR.plum : SHADOW);
    if (grown < 0.6) return;
    const risen = easeOutBack((grown - 0.6) / 0.4);
    const pose = { scaleX: (dx < 0 ? -1 : 1) + wobble, scaleY: 1 - wobble, anchorY: 1, tick: age };
    paint.icon(SLIME, 0, 21, 50 * risen, pose);
  });
}

function drawHero(paint: Paint, hero: Hero, at: Point, clock: number, isMoving: boolean): void {
  const { facing, hearts, canRoll, rollTicks, safeTicks } = hero;
  const scaleX = facing.x < 0 ? -1 : 1;
  const stride = isMoving ? Math.sin(clock / 2.5) : 0;
  const isDazed = rollTicks === 0 && safeTicks > TUNING.ROLL.grace;
  paint.at(at.x, at.y, { alpha: isDazed ? 0.65 : 1 }, () => {
    if (canRoll && hearts > 0) paint.oval(0, 19, 33, 13, COLOR.gold, 3);
    paint.oval(0, 20, 24, 7, SHADOW);
    if (hearts === 0) paint.icon(HERO, 0, 0, 64, { scaleX, scaleY: -1 });
    else if (rollTicks > 0) paint.icon(ROLLING, 0, 0, 60, { rotation: (scaleX * clock) / 2 });
    else paint.icon(HERO, 0, -4 * Math.abs(stride), 64, { scaleX, tick: isMoving ? clock : 0 });
  });
}

/** Down the left side, or above the lawn on an upright screen. The top right is the shell's. */
function drawReadouts({ paint, viewport: { safe, upright }, t }: Stage, state: State): void {
  const left = Math.max(0, TUNING.ROUND_TICKS - state.tick);
  const value = formatClock(left + TICKS_PER_SECOND - 1, 0, t);
  drawReadout(paint, { x: safe.x, y: safe.y, w: 130, h: 52 }, { value });
  for (const { seat, points, hearts } of state.heroes) {
    const x = safe.x + (upright ? 140 * (1 + (seat % 2)) : 0);
    const y = safe.y + (upright ? 96 * Math.floor(seat / 2) : 60 + 96 * seat);
    drawReadout(paint, { x, y, w: 130, h: 52 }, { icon: APPLE, value: t.number(points) });
    if (state.heroes.length > 1) drawSeatBadge(paint, seat, { x: x + 8, y: y + 46 });
    for (let heart = 0; heart < hearts; heart++) {
      paint.icon(HEART, x + 31 + 34 * heart, y + 72, 32);
    }
  }
}
