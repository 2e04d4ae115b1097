import { itemAt } from '../../../../sim/list.ts';
import { drawThrough } from '../../../kit/camera.ts';
import { Juice } from '../../../kit/juice.ts';
import { Scoreboard } from '../../../kit/party/scoreboard.ts';
import type { Stage, View } from '../../../view.ts';
import { running, type Pack, type PackEvent } from '../../rules/party/state.ts';
import type { Car } from '../../rules/state.ts';
import { aimCamera } from '../camera.ts';
import { lightAt } from '../light.ts';
import { drawCalmTrack, drawLines, drawStreaks, drawTrack } from '../track.ts';
import { drawTraffic } from '../vehicles.ts';
import { driverAt, drawBalloon, drawTyres } from './balloons.ts';
import { playAmbience, playEvent } from './effects.ts';
import { layOutPack } from './layout.ts';
import { PackMotion } from './motion.ts';
import { drawNews, drawScores } from './news.ts';
import { drawGain, drawLights, drawRacer, drawWreck, type PackScene } from './racers.ts';
import { touchButtons } from './touch.ts';

/** The cream, purple and grey cars, which nobody can take for a seat's. */
const PLAIN_FRAMES = [3, 4, 5];

function plainPaint({ id }: Car): number {
  return itemAt(PLAIN_FRAMES, id % PLAIN_FRAMES.length);
}

export function createPackView(stage: Stage, first: Pack): View<Pack, PackEvent> {
  const juice = new Juice(stage);
  const motion = new PackMotion(first);
  const scoreboard = new Scoreboard(stage, first);

  return {
    onEvent(event, pack) {
      if (event.kind === 'wreck') itemAt(motion.racers, event.seat).wreckX = event.x;
      if (event.kind === 'points') itemAt(motion.racers, event.seat).win(event.points);
      playEvent(juice, event, pack);
    },
    tick(pack) {
      scoreboard.tick(pack);
      if (!juice.tick()) return;
      motion.tick(pack);
      playAmbience(juice, motion, pack);
    },
    draw(pack, between) {
      const { paint, viewport, calm, t, role, waiting } = stage;
      const { alpha, clock } = juice.moment(waiting ? 1 : between);
      const layout = layOutPack(stage);
      const camera = aimCamera(viewport, layout, role === 'attract' ? 1 : 0);
      const { lamps } = lightAt(pack.distance);
      const scene = { paint, t, camera, motion, alpha, clock, calm, lamps };
      drawThrough(paint, camera, juice.offset, () => {
        drawWorld(scene, juice, pack);
        if (role !== 'attract') drawGains(scene, pack);
      });
      if (role === 'attract') return;
      drawScores(stage, layout, scoreboard, pack);
      drawNews(stage, scene, pack);
    },
    touchButtons: (pack) => touchButtons(stage, pack),
  };
}

function drawWorld(scene: PackScene, juice: Juice, pack: Pack): void {
  const { paint, camera, motion, alpha, calm } = scene;
  const distance = motion.distanceAt(alpha);
  const cars = running(pack);
  const wrecked = pack.racers.filter((racer) => !cars.includes(racer));
  (calm ? drawCalmTrack : drawTrack)(paint, camera, distance);
  drawLines(paint, camera, distance, false);
  if (!calm) drawStreaks(scene, distance);
  for (const car of cars) drawLights(scene, pack, car);
  // Debris goes under the cars, so that it never hides one.
  juice.drawParticles(alpha);
  for (const racer of wrecked) drawWreck(scene, pack, racer);
  if (pack.phase.kind !== 'over') drawTraffic(scene, pack.traffic, plainPaint);
  drawTyres(scene, pack);
  for (const car of cars) drawRacer(scene, pack, car);
  for (const racer of wrecked) drawBalloon(scene, pack, racer);
}

/** Ahead of a car, and below a balloon. */
function drawGains(scene: PackScene, pack: Pack): void {
  for (const racer of pack.racers) {
    const { x, y } = driverAt(scene, pack, racer);
    drawGain(scene, racer.seat, { x, y: y + (racer.wreckedAt === null ? -58 : 80) });
  }
}
