import type { Translate } from '../../../../framework/language.ts';
import { drawThrough } from '../../../kit/camera.ts';
import { playCue } from '../../../kit/cue.ts';
import { Juice } from '../../../kit/juice.ts';
import { READY_TICKS } from '../../../maze/rules/round.ts';
import { ArenaDisplay, type Status } from '../../../maze/view/arena-display.ts';
import { arenaCamera } from '../../../maze/view/arena-layout.ts';
import { toWorld } from '../../../maze/view/camera.ts';
import { panAt } from '../../../maze/view/rival-marks.ts';
import type { Stage, View } from '../../../view.ts';
import { carrierOf, type OneKeyEvent, type OneKeyState } from '../../rules/party/state.ts';
import { BELL_TICK, LAST_TICK } from '../../rules/party/tuning.ts';
import { DUST, PAW_DUST, SLIPSTREAM } from '../bursts.ts';
import { drawFloor } from '../scenery.ts';
import { PAWSTEP } from '../sounds.ts';
import { Characters } from './characters.ts';
import { cueOf } from './cues.ts';
import { Doors, drawHeldKey, drawLooseKey, drawWay } from './props.ts';

export function createOneKeyView(stage: Stage, first: OneKeyState): View<OneKeyState, OneKeyEvent> {
  const juice = new Juice(stage);
  const display = new ArenaDisplay(juice, statusOf(first, stage.t));
  const characters = new Characters(first);
  const doors = new Doors();

  /** Words go under the figures, so that they never hide one. */
  function drawWorld(state: OneKeyState, alpha: number, clock: number): void {
    const { paint } = stage;
    const { maze, floor } = state;
    const ambient = stage.calm ? 0 : clock;
    const carrier = carrierOf(state);
    drawFloor(paint, `key-master/party/${floor}/${maze.rows.join('')}`, { maze, level: floor });
    drawWay(paint, state, ambient);
    doors.draw(paint, state, ambient);
    juice.drawFloaters(alpha);
    characters.drawCat(paint, state, alpha, clock);
    characters.drawMice(paint, state, alpha, clock);
    if (carrier)
      drawHeldKey(paint, carrier.heading, characters.spotOf(carrier.seat, alpha), ambient);
    else drawLooseKey(paint, state, alpha, ambient);
    juice.drawParticles(alpha);
  }

  return {
    onEvent(event, state) {
      if (event.kind === 'door-moved') doors.leave(event.from, false);
      if (event.kind === 'opened') {
        doors.leave(event.door, true);
        characters.cheer(event.seat);
      }
      playCue(juice, cueOf(event, state, stage.t));
    },
    tick(state) {
      juice.tick();
      characters.tick(state);
      doors.tick();
      display.tick(statusOf(state, stage.t));
      if (!stage.waiting) kickUpDust(juice, state);
    },
    draw(state, between) {
      const { alpha, clock } = juice.moment(between);
      drawThrough(stage.paint, arenaCamera(stage), juice.offset, () =>
        drawWorld(state, alpha, clock),
      );
      if (stage.role !== 'attract') display.draw(statusOf(state, stage.t));
    },
  };
}

function kickUpDust(juice: Juice, { mice, cat, key }: OneKeyState): void {
  for (const { x, y, moving, seat } of mice) {
    const feet = toWorld({ x, y: y + 0.3 });
    if (moving && seat === key.carrier && key.boltTicks > 0) juice.burst(feet, SLIPSTREAM);
    else if (moving && juice.clock % 8 === seat) juice.burst(feet, DUST);
  }
  if (!cat.moving || cat.mind !== 'hunting' || juice.clock % 12 !== 0) return;
  const bursts = [PAW_DUST];
  const at = toWorld({ x: cat.x, y: cat.y + 0.3 });
  playCue(juice, { sound: PAWSTEP, volume: 0.6, pan: panAt(cat), bursts, at });
}

function statusOf(state: OneKeyState, t: Translate): Status {
  const { tick, mice, phase } = state;
  const isTieBreak = phase === 'tie-break';
  return {
    round: state,
    ticksLeft: (isTieBreak ? LAST_TICK : BELL_TICK) - Math.max(tick, READY_TICKS),
    rivals: mice,
    isOver: phase === 'over',
    notice: isTieBreak ? t('Tie-break') : undefined,
  };
}
