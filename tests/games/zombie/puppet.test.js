import { expect, test } from 'vitest';
import { contains } from '../../../src/framework/rect.ts';
import { COSTUMES } from '../../../src/games/zombie/view/costumes.ts';
import { blend, POUNCE, RAGE, WALK } from '../../../src/games/zombie/view/poses.ts';
import { boundsAt, drawPuppet } from '../../../src/games/zombie/view/puppet.ts';
import { fakeStage } from '../../support/fake-stage.js';

const SPOT = { x: 0, y: 0, size: 100 };
const POSTURES = [RAGE, ...[0, 0.25, 0.5, 0.75, 1].map((hunger) => blend(WALK, POUNCE, hunger))];

test.each(Object.keys(COSTUMES))('a %s in the horde keeps within its cached picture', (kind) => {
  const { paint } = fakeStage();
  const corners = [];
  paint.ctx.drawImage = (...given) => {
    const [left, top, w, h] = given.slice(-4);
    const { a, b, c, d, e, f } = paint.ctx.getTransform();
    for (const x of [left, left + w]) {
      for (const y of [top, top + h]) corners.push({ x: a * x + c * y + e, y: b * x + d * y + f });
    }
  };
  for (const posture of POSTURES) {
    for (let gait = 0; gait < 6; gait++)
      drawPuppet(paint, SPOT, { costume: COSTUMES[kind], posture, gait, clock: gait * 9, sunk: 0 });
  }
  expect(corners.length).toBeGreaterThan(0);
  expect(corners.filter((corner) => !contains(boundsAt(SPOT), corner))).toEqual([]);
});
