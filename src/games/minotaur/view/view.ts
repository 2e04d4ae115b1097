import { easeOutBack } from '../../../framework/ease.ts';
import { COLOR } from '../../../framework/theme.ts';
import { wholeOf } from '../../../framework/viewport.ts';
import { distance, type Point } from '../../../sim/vector.ts';
import {
  drawThrough,
  fitCamera,
  followCamera,
  toScreen,
  toWorld,
  worldBounds,
} from '../../maze/view/camera.ts';
import type { Camera } from '../../maze/view/camera.ts';
import { drawMarker } from '../../maze/view/markers.ts';
import { drawMinimap, type MapMark } from '../../maze/view/minimap.ts';
import type { Stage, View } from '../../view.ts';
import { isLit } from '../rules/senses.ts';
import type { Event, Offering, State } from '../rules/state.ts';
import { WAITER } from '../rules/tuning.ts';
import { Cast } from './cast.ts';
import { Darkness } from './darkness.ts';
import { Effects } from './effects.ts';
import { drawCard, drawDisplay } from './hud.ts';
import { layOut } from './layout.ts';
import {
  drawAltar,
  drawDishes,
  drawGaze,
  drawOffering,
  drawRoute,
  drawSpotlight,
  drawSteam,
  drawSuspicion,
} from './props.ts';
import { hallOf, paintMaze, paintPalace, paintSconces, sconcesOf } from './scenery.ts';
import { SOUNDS } from './sounds.ts';

const POP_TICKS = 14;
const FADE_TICKS = 15;
/** Tiles. The attract mode is a close-up, to show off the cast. */
const ATTRACT_REACH = 4;
const MINIMAP_SIDE = 110;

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
    if (!explored) drawRoute(paint, state);
    paint.sprite('minotaur/glow', waiter.x, waiter.y, { scale: explored ? 3.4 : 1.5, alpha: 0.7 });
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
    drawDishes(paint, state);
    cast.drawSign(paint, state, alpha);

    if (stage.role !== 'attract') {
      const bounce = Math.abs(Math.sin(ambient / 10)) * 7;
      const altar = toWorld(state.altar);
      if (phase.kind === 'card') drawLabel('You', waiter, bounce);
      const isAltarFree = distance(minotaur, state.altar) > 1.5 || !isLit(state, minotaur);
      if (phase.kind === 'serving' && state.player.tray.length > 0 && isAltarFree) {
        if (level === 1) drawLabel('Serve here', altar, bounce);
        else paint.sprite('minotaur/pointer', altar.x, altar.y - 54 - bounce);
      }
    }
    effects.draw(alpha);
    if (phase.kind === 'card' && level > 1 && phase.ticks < FADE_TICKS) {
      const fade = { alpha: 1 - phase.ticks / FADE_TICKS };
      paint.at(0, 0, fade, () => paint.fill(worldBounds(maze.size), COLOR.night));
    }
  }

  /** An arrow with a word on it: above its subject, or below where there is no room. */
  function drawLabel(text: string, { x, y }: Point, bounce: number): void {
    const { paint } = stage;
    const side = y < 130 ? 1 : -1;
    const tip = y + (side > 0 ? 34 : -56) + side * bounce;
    paint.sprite('minotaur/pointer', x, tip, { scaleY: -side });
    paint.text(text, x, tip + side * 26, { size: 26, color: COLOR.gold });
  }

  /** Only a frame too small for the whole maze needs these. */
  function drawBearings(state: State, camera: Camera): void {
    const { paint, viewport } = stage;
    const { maze, altar, player, minotaur, offerings, explored } = state;
    const area = layOut(viewport).maze;
    const map = { x: area.x + 8, y: area.y + 8, w: MINIMAP_SIDE, h: MINIMAP_SIDE };
    const marks: MapMark[] = [{ at: altar, icon: 'minotaur/altar', size: 18 }];
    if (isLit(state, minotaur)) marks.push({ at: minotaur, icon: 'minotaur/head-angry', size: 22 });
    const field = { area, from: toScreen(camera, player), avoid: [map] };
    for (const { at, icon } of marks) {
      drawMarker(paint, field, { target: toScreen(camera, at), icon, color: COLOR.gold });
    }
    marks.push(...offerings.map((at): MapMark => ({ at, icon: 'minotaur/star', size: 12 })));
    marks.push({ at: player, icon: 'minotaur/waiter-calm', size: 18 });
    const isKnown = explored
      ? (x: number, y: number) => explored[y * maze.size + x] === true
      : undefined;
    drawMinimap(paint, map, { maze, floorColor: COLOR.slate, marks, isKnown });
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
      const covered = camera.showsAll ? camera.frame : screen;
      paint.cached(`minotaur/palace/${covered.x}/${covered.y}`, screen, (still) => {
        paintPalace(still, screen, covered);
      });
      drawThrough(paint, camera, juice.offset, () => drawWorld(state, alpha));
      if (role === 'attract') return;
      if (!camera.showsAll) drawBearings(state, camera);
      drawDisplay(paint, layout, state);
      drawCard(stage, layout.maze, state, cast.fallenTicks);
    },
  };
}
