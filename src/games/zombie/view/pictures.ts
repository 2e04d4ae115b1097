import { PICTURE_SIZE, type Picture } from '../../game.ts';
import type { Paint } from '../../view.ts';
import { DAWN, drawBackdrop } from './backdrop.ts';
import { COSTUMES, type Costume } from './costumes.ts';
import type { Lens } from './lens.ts';
import { POUNCE, RAGE, WALK, type Posture } from './poses.ts';
import { drawScene, type Figure, type Scene } from './scene.ts';

const AREA = { x: 0, y: 0, w: PICTURE_SIZE, h: PICTURE_SIZE };
const { shambler, bride, skeleton, tackler, baron, digger } = COSTUMES;

function figure(
  costume: Costume,
  across: number,
  depth: number,
  posture: Posture,
  sunk = 0,
): Figure {
  return { costume, across, depth, posture, sunk, gait: 0.9 + depth, clock: 17 };
}

const PICTURES: Readonly<Record<Picture, { hour: number; lens: Lens; scene: Scene }>> = {
  poster: {
    hour: 0,
    lens: { x: 160, horizon: 165, reach: 250 },
    scene: {
      travel: 1,
      clock: 0,
      figures: [
        figure(shambler, 0, 0.3, { ...WALK, grab: 0.45, gape: 0.8 }),
        figure(bride, -0.84, 6, RAGE),
        figure(skeleton, 0.84, 6, RAGE),
      ],
    },
  },
  won: {
    hour: DAWN,
    lens: { x: 160, horizon: 160, reach: 250 },
    scene: {
      travel: 9,
      clock: -500,
      figures: [
        figure(shambler, 0, 1, { ...RAGE, raise: 1 }, 0.3),
        figure(baron, 0.9, 6, WALK, 0.36),
        figure(digger, -0.9, 6, WALK, 0.36),
      ],
    },
  },
  lost: {
    hour: 5,
    lens: { x: 160, horizon: 215, reach: 250 },
    scene: {
      travel: 20,
      clock: 0,
      figures: [
        figure(shambler, 0, -2.1, { ...POUNCE, raise: 0, grab: 0.7 }),
        figure(tackler, -0.5, -0.2, RAGE),
        figure(digger, 0.52, -0.1, RAGE),
      ],
    },
  },
};

export function drawPicture(paint: Paint, picture: Picture): void {
  const { hour, lens, scene } = PICTURES[picture];
  drawBackdrop(paint, AREA, lens, hour);
  drawScene(paint, AREA, lens, scene);
}
