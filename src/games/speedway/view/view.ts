import { easeInOut } from '../../../framework/ease.ts';
import { drawThrough } from '../../kit/camera.ts';
import { drawThumbButton } from '../../kit/glyphs.ts';
import type { Stage, TouchButton, View } from '../../view.ts';
import type { Event, State } from '../rules/state.ts';
import { aimCamera } from './camera.ts';
import { CrashMarks } from './crash-marks.ts';
import { Effects, placeOf } from './effects.ts';
import { drawLandmarks } from './landmarks.ts';
import { layOut } from './layout.ts';
import { lightAt } from './light.ts';
import { isWrecked, Motion } from './motion.ts';
import { drawNews } from './news.ts';
import { drawReadouts } from './readouts.ts';
import type { Scene } from './scene.ts';
import { Steering } from './steering.ts';
import { drawCalmTrack, drawLines, drawOverhead, drawStreaks, drawTrack } from './track.ts';
import {
  drawCans,
  drawCanSigns,
  drawGhost,
  drawPlayer,
  drawRivals,
  drawTailMeter,
  drawTraffic,
} from './vehicles.ts';

const CRASH_PAN_TICKS = 30;

export function createView(stage: Stage, first: State): View<State, Event> {
  const motion = new Motion(first);
  const effects = new Effects(stage, motion, first);
  const steering = new Steering(stage);
  let crash: CrashMarks | undefined;
  const { juice } = effects;

  return {
    onEvent(event, state) {
      if (event.kind === 'crash') {
        crash = new CrashMarks(placeOf(event));
        motion.crashAge = 0;
      }
      effects.onEvent(event, state);
    },
    tick(state, ghost) {
      if (!juice.tick()) return;
      motion.tick(state, ghost);
      crash?.tick(motion, state.race !== null);
      effects.tick(state);
    },
    draw(state, between) {
      const { paint, viewport, calm, t, role, waiting } = stage;
      // Nothing else is called in a pause, where a thumb may wander or the phone be turned.
      steering.watchScreen();
      const { alpha, clock } = juice.moment(waiting ? 1 : between);
      const layout = layOut(stage);
      const camera = aimCamera(viewport, layout, centring(stage, state, motion.crashAge + alpha));
      const { lamps } = lightAt(state.player.distance);
      const scene = { paint, t, camera, motion, alpha, clock, calm, lamps };
      drawThrough(paint, camera, juice.offset, () => {
        drawGround(scene, state, crash);
        // Debris and words go under the cars, so that they never hide one.
        juice.drawParticles(alpha);
        juice.drawFloaters(alpha);
        drawVehicles(scene, state);
        crash?.drawBang(scene);
        if (role !== 'attract' && !state.endedBy) drawTailMeter(scene, state);
      });
      if (role === 'attract') return;
      drawReadouts(stage, layout, state, motion.speed);
      drawNews(stage, layout, state, effects);
    },
    touchButtons: () => (stage.touchSeats.length > 0 ? steeringButtons(stage) : []),
    resolve: (input, state) => steering.resolve(input, state),
  };
}

/** The title's buttons would cover a car near the bottom, and a wreck is best seen in the middle. */
function centring({ role, calm }: Stage, state: State, crashAge: number): number {
  if (role === 'attract') return 1;
  return isWrecked(state) && !calm ? easeInOut(crashAge / CRASH_PAN_TICKS) : 0;
}

function drawGround(scene: Scene, { race }: State, crash: CrashMarks | undefined): void {
  const { paint, camera, motion, alpha, calm } = scene;
  const { y: distance } = motion.player.at(alpha);
  (calm ? drawCalmTrack : drawTrack)(paint, camera, distance);
  if (!race) drawLandmarks(scene, distance);
  drawLines(paint, camera, distance, race !== null);
  crash?.drawSkids(scene, distance);
  if (!calm) drawStreaks(scene, distance);
}

/** What hangs over the road is drawn under the cars, and faintly again on top: they show through. */
function drawVehicles(scene: Scene, state: State): void {
  const { paint, motion, alpha } = scene;
  const { race } = state;
  const overhead = (): void => drawOverhead(scene, motion.player.at(alpha).y, race !== null);
  overhead();
  drawGhost(scene);
  drawCanSigns(scene, state);
  drawTraffic(scene, state.traffic);
  if (race) drawRivals(scene, race);
  drawCans(scene, state);
  drawPlayer(scene, state);
  paint.at(0, 0, { alpha: 0.3 }, overhead);
}

function steeringButtons(stage: Stage): TouchButton[] {
  return layOut(stage).buttons.map((rect, index) => {
    const face = { icon: 'ui/arrow', rotation: index === 0 ? Math.PI : 0 } as const;
    return {
      action: index === 0 ? 'left' : 'right',
      rect,
      draw: (look) => drawThumbButton(stage.paint, rect, look, face),
    };
  });
}
