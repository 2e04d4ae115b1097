import { easeInOut } from '../../../framework/ease.ts';
import { progress, wrap } from '../../../sim/math.ts';
import type { Stage, View } from '../../view.ts';
import type { Event, State } from '../rules/state.ts';
import { ROAD } from '../rules/tuning.ts';
import { frame } from './camera.ts';
import { Effects } from './effects.ts';
import { drawHud } from './hud.ts';
import { drawLandmarks } from './landmarks.ts';
import { lightAt } from './light.ts';
import { drawMessages } from './messages.ts';
import { Motion } from './motion.ts';
import { createResolver, steeringButtons } from './thumb.ts';
import { drawBunting, drawCalmTrack, drawGantries, drawLines, drawTrack } from './track.ts';
import {
  drawCans,
  drawGhost,
  drawPlayer,
  drawRivals,
  drawTailMeter,
  drawTraffic,
  type Scene,
} from './vehicles.ts';

const STREAKS = 10;
const CRASH_PAN_TICKS = 30;

export function createView(stage: Stage, initial: State): View<State, Event> {
  const motion = new Motion(initial);
  const effects = new Effects(stage, motion);
  const { juice } = effects;

  function drawWorld(scene: Scene, state: State): void {
    const { paint, camera, alpha, calm } = scene;
    const { race } = state;
    const { y: distance } = motion.player.at(alpha);
    (calm ? drawCalmTrack : drawTrack)(paint, camera, distance);
    if (!race) drawLandmarks(paint, camera, distance);
    drawLines(paint, camera, distance, race !== null);
    effects.skids.draw(paint, distance);
    if (!calm) drawStreaks(scene, distance);
    drawGhost(scene);
    drawTraffic(scene, state);
    if (race) drawRivals(scene, race);
    drawCans(scene, state);
    drawPlayer(scene, state);
    juice.drawParticles(alpha);
    effects.drawBang();
    if (!calm) drawBunting(paint, camera, distance);
    drawGantries(paint, camera, distance, race !== null);
    if (stage.role !== 'attract' && !state.endedBy) drawTailMeter(scene, state);
    juice.drawFloaters(alpha);
  }

  /** The title's buttons would cover a car at the bottom, and a wreck there is half out of sight. */
  function centring({ race, endedBy }: State, alpha: number): number {
    if (stage.role === 'attract') return 1;
    if (race || !endedBy || stage.calm) return 0;
    return easeInOut((motion.crashAge + alpha) / CRASH_PAN_TICKS);
  }

  return {
    onEvent: (event, state) => effects.onEvent(event, state),
    tick(state, ghost) {
      const { frozen } = juice;
      juice.tick();
      if (frozen) return;
      motion.tick(state, ghost);
      effects.tick(state);
    },
    draw(state, between) {
      const { paint, viewport, calm } = stage;
      const alpha = juice.frozen ? 1 : between;
      const camera = frame(viewport, centring(state, alpha));
      const scene = {
        paint,
        camera,
        motion,
        alpha,
        calm,
        clock: juice.clock + alpha,
        lamps: lightAt(state.player.distance).lamps,
      };
      const { x, y } = juice.offset;
      paint.at(camera.x + x, camera.y + y, { scale: camera.scale }, () => {
        paint.snap();
        drawWorld(scene, state);
      });
      if (stage.role === 'attract') return;
      drawHud(stage, camera, state, motion.speed);
      drawMessages(stage, camera, state, effects);
    },
    touchButtons: () => steeringButtons(stage),
    resolve: createResolver(stage),
  };
}

/** Wind lines along the verges, which outrun the road and lengthen with speed. */
function drawStreaks({ paint, camera, motion }: Scene, distance: number): void {
  const strength = progress(motion.effort, 0.6, 1.15);
  if (strength === 0) return;
  const span = 1.6 * (ROAD.ahead + camera.behind);
  paint.at(0, 0, { alpha: 0.15 + 0.3 * strength }, () => {
    for (let streak = 0; streak < STREAKS; streak++) {
      const x = (streak % 2 === 0 ? -1 : 1) * (ROAD.reach - 10 + ((streak * 37) % 90));
      const y = wrap(distance * (1.5 + streak / 20) + streak * 431, span) - ROAD.ahead;
      paint.fill({ x, y, w: 2.5, h: -220 * strength }, '#ffffff');
    }
  });
}
