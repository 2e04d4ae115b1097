import { PICTURE_SIZE, type Picture } from '../../game.ts';
import type { Paint } from '../../view.ts';
import type { NightState, ZombieState } from '../rules/state.ts';
import { withCrowd } from './animator.ts';
import { DAWN, drawBackdrop } from './backdrop.ts';
import { chaseOf, hourOf, isDawn } from './chase.ts';
import { COSTUMES, type Costume } from './costumes.ts';
import type { Lens } from './lens.ts';
import { drawMist } from './overlays.ts';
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

interface Shot {
  readonly hour: number;
  readonly lens: Lens;
  readonly scene: Scene;
}

const PICTURES: Readonly<Record<Picture, Shot>> = {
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

/** How a pursuer stands over its catch, for each way of making one. */
const CATCHES: Readonly<Record<NonNullable<NightState['caughtBy']>, Posture>> = {
  pace: { ...POUNCE, raise: 0, grab: 0.7 },
  stumble: { ...RAGE, raise: 1, crouch: 0.3 },
  lunge: { ...POUNCE, crouch: 0.5 },
  mud: { ...POUNCE, raise: 0 },
  veil: { ...RAGE, raise: 0.5 },
  sprint: { ...POUNCE, grab: 0.5, crouch: 0.2 },
};
/** Where mud or the stars of a stumble lie around the pursuer's face, and how large. */
const SPLATS = [
  [78, 104, 58],
  [246, 84, 44],
  [232, 232, 76],
  [84, 246, 48],
] as const;

/** This run's last pursuer, under this run's sky: upon the player, behind a gate, or still coming. */
function shotOf(state: ZombieState): Shot {
  if (isDawn(state)) return PICTURES.won;
  const { kind } = state.phase;
  const stand = (chase: number, depth: number, posture: Posture): Figure[] =>
    withCrowd(chase, { depth, posture, sunk: 0, gait: 0.9, clock: 17 });
  const hour = hourOf(state);
  const road = { travel: state.steps, clock: 0 };
  if (kind === 'caught') {
    const figures = stand(chaseOf(state), -1.3, CATCHES[causeOf(state)]);
    return { hour, lens: { x: 160, horizon: 200, reach: 250 }, scene: { ...road, figures } };
  }
  const { lens } = PICTURES.poster;
  if (kind === 'chase')
    return { hour, lens, scene: { ...road, figures: stand(chaseOf(state), 2, WALK) } };
  const figures = stand(Math.max(0, chaseOf(state) - 1), 2.2, RAGE);
  return { hour, lens, scene: { ...road, figures, gate: { depth: 1.5, shut: 1 } } };
}

function causeOf(state: ZombieState): keyof typeof CATCHES {
  return (state.mode === 'night' && state.caughtBy) || 'pace';
}

export function drawPicture(paint: Paint, picture: Picture, state?: ZombieState): void {
  const run = picture === 'poster' ? undefined : state;
  const { hour, lens, scene } = run ? shotOf(run) : PICTURES[picture];
  const cause = run && causeOf(run);
  drawBackdrop(paint, AREA, lens, hour);
  drawScene(paint, AREA, lens, scene);
  if (cause === 'veil') drawMist(paint, AREA, lens, 90, 1);
  for (const [x, y, size] of SPLATS) {
    if (cause === 'mud') paint.icon('zombie/mud', x, y, size, { rotation: x });
    if (cause === 'stumble') paint.icon('ui/star', x, y, size * 0.6, { rotation: x });
  }
}
