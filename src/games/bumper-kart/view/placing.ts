// Where a cue is heard, read and felt, which depends on the camera.
import { itemAt } from '../../../sim/list.ts';
import { clamp } from '../../../sim/math.ts';
import type { Point } from '../../../sim/vector.ts';
import { toScreen } from '../../kit/camera.ts';
import { heardFrom, panOf, type Cue, type Words } from '../../kit/cue.ts';
import type { State } from '../rules/state.ts';
import type { Scene } from './scene.ts';

const EARSHOT = { near: 100, far: 750 };

/** Quieter with distance from the followed kart; in the shared view, panned across the screen. */
export function heardAt(scene: Scene, state: State, at: Point, strength = 1): Cue {
  if (scene.followed === undefined) {
    const camera = scene.camera(1);
    const across = toScreen(camera, at).x - camera.centre.x;
    return { volume: strength, pan: panOf(across, scene.stage.viewport.width * 0.8) };
  }
  const { volume, pan } = heardFrom(at, itemAt(state.karts, scene.followed), EARSHOT);
  return { volume: volume * strength, pan };
}

/** Where words float up from a kart: on its far side from the road ahead. */
export function besideKart(scene: Scene, state: State, seat: number): Point {
  const [camera, kart] = [scene.camera(1), itemAt(state.karts, seat)];
  const { x, y } = toScreen(camera, kart);
  const clear = 44 + 34 * camera.scale;
  const isHeadingUp = Math.sin(kart.angle + camera.turn) < -0.4;
  return {
    x: clamp(x, 90, scene.stage.viewport.width - 90),
    y: isHeadingUp ? y + clear * 1.6 : y - clear,
  };
}

/** People's karts only: four karts' worth of words would hide the road. */
export function say(
  scene: Scene,
  state: State,
  seat: number,
  text: string,
  color?: string,
): Words | undefined {
  if (!state.players.includes(seat)) return undefined;
  const size = scene.followed === undefined ? 18 : 26;
  return { text, color, size, at: besideKart(scene, state, seat) };
}

export function jolt({ followed }: Scene, seats: readonly number[], strength: number): Cue {
  if (followed === undefined || !seats.includes(followed)) return {};
  return { shake: strength * 8, vibrate: strength > 0.4 ? Math.round(strength * 40) : 0 };
}
