import { easeOutBack } from '../../../framework/ease.ts';
import type { Rect } from '../../../framework/rect.ts';
import { COLOR } from '../../../framework/theme.ts';
import { wholeOf } from '../../../framework/viewport.ts';
import { distance } from '../../../sim/vector.ts';
import {
  drawThrough,
  fitCamera,
  followCamera,
  toWorld,
  worldBounds,
} from '../../maze/view/camera.ts';
import type { Stage, View } from '../../view.ts';
import { isLit } from '../rules/senses.ts';
import type { Event, Offering, State } from '../rules/state.ts';
import { WAITER } from '../rules/tuning.ts';
import { Cast } from './cast.ts';
import { Darkness } from './darkness.ts';
import { Effects } from './effects.ts';
import { drawBearings, drawPrompts } from './guides.ts';
import { drawCard, drawDisplay } from './hud.ts';
import { layOut } from './layout.ts';
import { drawPalace } from './palace.ts';
import {
  drawAltar,
  drawDishes,
  drawGaze,
  drawGlow,
  drawOffering,
  drawRoute,
  drawSpotlight,
  drawSteam,
  drawSuspicion,
} from './props.ts';
import { hallOf, paintMaze, paintSconces, sconcesOf } from './scenery.ts';
import { SOUNDS } from './sounds.ts';

const POP_TICKS = 14;
const FADE_TICKS = 15;
/** Tiles. The attract mode is a close-up, to show off the cast. */
const ATTRACT_REACH = 4;
/** Tiles around the Minotaur, in the close-up of a catch. */
const CATCH_REACH = 3;

export function createView(stage: Stage, first: State): View<State, Event> {
  const effects = new Effects(stage);
  const { juice } = effects;
  const darkness = new Darkness(first);
  let cast = new Cast(first);
  let sconces = sconcesOf(first.maze);
  let newest: { offering: Offering; since: number } | undefined;
  let refused: Offering | undefined;

  /** Walking over an offering with no room for it should not pass in silence. */
  function noticeFullTray({ player, offerings }: State): void {
    const underfoot = offerings.find((offering) => distance(player, offering) <= WAITER.reach);
    if (underfoot && !refused && player.tray.length === WAITER.traySize) {
      stage.sound.play(SOUNDS.trayFull);
      juice.float(toWorld(underfoot), 'Tray full', 26, COLOR.cream);
    }
    refused = underfoot;
  }

  function drawWorld(state: State, alpha: number): void {
    const { paint, calm } = stage;
    const { maze, level, minotaur, offerings, explored, phase } = state;
    const clock = juice.clock + (juice.frozen ? 0 : alpha);
    const ambient = calm ? 0 : clock;
    const waiter = toWorld(cast.waiter.at(alpha));

    paint.cached(
      `minotaur/${level}/${explored ? 'dark' : 'lit'}/${maze.rows.join('')}`,
      worldBounds(maze.size),
      (still, area) => {
        paintMaze(still, maze, hallOf(level), area);
        if (!explored) paintSconces(still, maze);
      },
    );
    if (!explored) {
      for (const { x, y } of sconces)
        paint.icon('minotaur/flame', x, y - 11, 22, { frame: ambient / 8 + x });
    }
    if (isLit(state, minotaur)) {
      drawGaze(paint, state, cast.minotaur.at(alpha), ambient);
      drawSuspicion(paint, state);
    }
    if (!explored) drawRoute(paint, state, ambient);
    drawGlow(paint, waiter, explored ? 3.4 : 1.5, 0.7);
    if (explored && phase.kind !== 'caught')
      darkness.draw(paint, state, waiter, Math.sin(ambient / 9) * 2);

    drawAltar(paint, state, ambient);
    for (const offering of offerings) {
      const age = offering === newest?.offering ? clock - newest.since : POP_TICKS;
      if (isLit(state, offering))
        drawOffering(paint, offering, easeOutBack(age / POP_TICKS), ambient);
      else drawSteam(paint, offering, ambient);
    }
    if (phase.kind === 'caught') drawSpotlight(paint, state, cast.fallenTicks);
    cast.draw(paint, state, alpha, clock);
    drawDishes(paint, state, effects.airborne);
    cast.drawSign(paint, state, alpha);

    if (stage.role !== 'attract') drawPrompts(paint, state, waiter, ambient);
    effects.draw(alpha);
    if (phase.kind === 'card' && level > 1 && phase.ticks < FADE_TICKS) {
      const fade = { alpha: 1 - phase.ticks / FADE_TICKS };
      paint.at(0, 0, fade, () => paint.fill(worldBounds(maze.size), COLOR.night));
    }
  }

  /** A cut rather than a zoom, since each new scale paints the maze again. */
  function drawCloseUp(state: State, alpha: number, area: Rect): void {
    const { paint, viewport } = stage;
    const shot = { viewport, area, size: state.maze.size, focus: state.minotaur };
    paint.at(0, 0, {}, () => {
      paint.traceBox(area, 0);
      paint.ctx.clip();
      drawThrough(paint, followCamera(shot, CATCH_REACH), juice.offset, () =>
        drawWorld(state, alpha),
      );
    });
    paint.traceBox(area, 0);
    paint.strokePath(COLOR.ink, 6);
  }

  return {
    onEvent(event, state) {
      if (event.kind === 'level') {
        cast = new Cast(state);
        sconces = sconcesOf(state.maze);
        darkness.reset(state);
      }
      if (event.kind === 'appeared') newest = { offering: event.offering, since: juice.clock };
      effects.show(event, state);
    },

    tick(state) {
      effects.tick();
      cast.tick(state, juice);
      darkness.tick(state);
      noticeFullTray(state);
    },

    draw(state, alpha) {
      const { paint, viewport, role } = stage;
      const screen = wholeOf(viewport);
      const layout = layOut(viewport);
      const shot = { viewport, size: state.maze.size, focus: cast.waiter.at(alpha) };
      const camera =
        role === 'attract'
          ? followCamera({ ...shot, area: screen }, ATTRACT_REACH)
          : fitCamera({ ...shot, area: layout.maze });
      drawPalace(paint, screen, camera.showsAll ? camera : undefined);
      const isCloseUp = cast.fallenTicks > 0 && camera.showsAll && !stage.calm;
      if (isCloseUp) drawCloseUp(state, alpha, camera.frame);
      else drawThrough(paint, camera, juice.offset, () => drawWorld(state, alpha));
      if (role === 'attract') return;
      if (!camera.showsAll) drawBearings(paint, state, camera, layout.maze);
      drawDisplay(paint, layout, state);
      drawCard(stage, layout.maze, state, cast.fallenTicks);
    },
  };
}
