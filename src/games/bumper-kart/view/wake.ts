// What a kart gives off as it goes: tyre marks, smoke, drips and the note of its engine.
import { COLOR } from '../../../framework/theme.ts';
import type { Stage } from '../../view.ts';
import { isActive } from '../rules/chaos.ts';
import { isSliding, rollOf, speedOf } from '../rules/driving.ts';
import { towOf } from '../rules/race.ts';
import type { Kart, State } from '../rules/state.ts';
import { SLIDE, TOW } from '../rules/tuning.ts';
import { showsBoard } from './boards.ts';
import type { Scene } from './scene.ts';
import { SOUNDS } from './sounds.ts';
import { themeOf } from './themes.ts';

/** Ticks between puffs. */
const EVERY = 4;

function puff(stage: Stage, scene: Scene, state: State, kart: Kart): void {
  const { juice } = scene;
  const { x, y, angle, seat } = kart;
  const tail = { x: x - Math.cos(angle) * 34, y: y - Math.sin(angle) * 34 };
  const behind = { count: 1, direction: angle + Math.PI, spread: 1.2, speed: 1.6, life: 22 };
  const isBraking = kart.pedal < 0 && rollOf(kart) > 60;
  const skids = isBraking || isSliding(kart);
  scene.skids.trace(seat, kart, angle, skids);
  if (kart.charge >= SLIDE.charge) {
    juice.burst(tail, {
      ...behind,
      count: 3,
      colors: [COLOR.gold, COLOR.orange],
      size: 16,
      speed: 4,
    });
  } else if (skids || (kart.pedal > 0 && speedOf(kart) < 200)) {
    juice.burst(tail, { ...behind, colors: [themeOf(state).dust], size: 26 });
  } else if (kart.pedal > 0 && towOf(state, kart) > TOW.near.drive) {
    juice.burst(tail, { ...behind, colors: [COLOR.cream], size: 9, spread: 3 });
  }
  if (isActive(state.chaos, 'oily-hands')) {
    juice.burst(tail, { ...behind, colors: [COLOR.ink, COLOR.plum], size: 17, life: 34 });
  }
  if (isActive(state.chaos, 'no-brakes')) {
    juice.burst(tail, { ...behind, colors: [COLOR.red, COLOR.cream], size: 11, speed: 4 });
  }
  if (skids && seat === scene.followed && juice.clock % (2 * EVERY) < EVERY) {
    stage.sound.play(SOUNDS.skid);
  }
}

export function leaveWakes(stage: Stage, scene: Scene, state: State): void {
  const { players, karts, over } = state;
  if (over || showsBoard(state)) return;
  for (const kart of karts) {
    if ((scene.juice.clock + kart.seat) % EVERY === 0) puff(stage, scene, state, kart);
    if (!players.includes(kart.seat)) continue;
    stage.sound.hum(`kart ${kart.seat}`, {
      wave: 'sawtooth',
      pitch: 52 + kart.seat * 5 + speedOf(kart) * 0.24 + Math.abs(kart.pedal) * 8,
      volume: (kart.pedal === 0 ? 0.04 : 0.075) / Math.sqrt(players.length),
      lowpass: 620,
    });
  }
}
