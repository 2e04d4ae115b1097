import { easeInOut } from '../../../framework/ease.ts';
import { COLOR } from '../../../framework/theme.ts';
import { wholeOf } from '../../../framework/viewport.ts';
import type { Point } from '../../../sim/vector.ts';
import { Juice } from '../../kit/juice.ts';
import { drawThrough, followCamera, toScreen } from '../../maze/view/camera.ts';
import type { Stage, View } from '../../view.ts';
import type { Event, State } from '../rules/state.ts';
import { READY_TICKS } from '../rules/tuning.ts';
import { Cast, type Moment } from './cast.ts';
import { announceMessage, playAmbience, playEvent } from './effects.ts';
import { floorOf } from './floors.ts';
import { Ghost } from './ghost.ts';
import { drawHud, layOut } from './hud.ts';
import { drawRain } from './rain.ts';
import { drawScenery } from './scenery.ts';

/** Tiles in view on each side of the hero. */
const REACH = 5;
/** Attract mode may be a small card, where the characters matter more than the view ahead. */
const ATTRACT_REACH = 4;
const IRIS_TICKS = 15;

export function createView(stage: Stage, first: State): View<State, Event> {
  let juice = new Juice(stage);
  const ghost = new Ghost();
  let cast = new Cast(stage.paint, ghost, first);
  /** When each event last happened in this maze, by the juice's clock. */
  let times: Partial<Record<Event, number>> = { ready: 0 };
  announceMessage(stage, first);

  return {
    onEvent(event, state) {
      if (event === 'ready') {
        juice = new Juice(stage);
        cast = new Cast(stage.paint, ghost, state);
        times = {};
      }
      times[event] = juice.clock;
      playEvent(stage, juice, event, state);
    },
    tick(state, earlier) {
      juice.tick();
      cast.tick(state);
      ghost.tick(state, earlier);
      playAmbience(stage, juice, state);
    },
    draw(state, alpha) {
      const { paint, viewport, role } = stage;
      const clock = juice.clock + (juice.frozen ? 0 : alpha);
      const since = (event: Event): number => clock - (times[event] ?? -Infinity);
      const moment: Moment = { state, alpha, clock, since };
      const focus = cast.hero.at(alpha);
      const attracts = role === 'attract';
      const area = attracts ? wholeOf(viewport) : layOut(viewport).field;
      const shot = { viewport, area, size: state.maze.size, focus };
      const camera = followCamera(shot, attracts ? ATTRACT_REACH : REACH);
      drawThrough(paint, camera, juice.offset, () => {
        drawScenery(paint, state);
        juice.drawParticles(alpha);
        // Words go under the cast, so that they never hide the hero or the cat.
        if (!attracts) juice.drawFloaters(alpha);
        cast.draw(moment);
      });
      if (floorOf(state.level).beyond === 'sky') drawRain(stage, clock);
      drawIris(stage, toScreen(camera, focus), opennessOf(state, alpha));
      if (!attracts) drawHud(stage, camera, cast, moment);
    },
  };
}

/** From 0 at the moment when one maze gives way to the next, to 1. */
function opennessOf({ phase, time }: State, alpha: number): number {
  if (!('ticksLeft' in phase) || time === 0) return 1;
  const left = phase.ticksLeft - alpha;
  return easeInOut((phase.kind === 'ready' ? READY_TICKS - left : left) / IRIS_TICKS);
}

/** A keyhole that closes on the hero and opens on them again, so the eye never loses them. */
function drawIris({ paint, viewport, calm }: Stage, { x, y }: Point, openness: number): void {
  if (openness >= 1) return;
  const { ctx } = paint;
  const radius = calm ? 0 : openness ** 2 * Math.hypot(viewport.width, viewport.height);
  paint.at(0, 0, { alpha: calm ? 1 - openness : 1 }, () => {
    ctx.beginPath();
    ctx.rect(0, 0, viewport.width, viewport.height);
    ctx.moveTo(x + radius * 0.8, y + radius * 2.2);
    ctx.arc(x, y, radius, Math.PI * 0.36, Math.PI * 0.64, true);
    ctx.lineTo(x - radius * 0.8, y + radius * 2.2);
    paint.fillPath(COLOR.ink);
  });
}
