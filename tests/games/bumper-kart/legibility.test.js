import { describe, expect, test, vi } from 'vitest';
import { around, centreOf, overlaps } from '../../../src/framework/rect.ts';
import { measureViewport } from '../../../src/framework/viewport.ts';
import { BUMPER_KART } from '../../../src/games/bumper-kart/index.ts';
import { roadSpot, roomAt } from '../../../src/games/bumper-kart/rules/course.ts';
import { COURSES } from '../../../src/games/bumper-kart/rules/courses.ts';
import { TRACK_IDS } from '../../../src/games/bumper-kart/rules/tracks.ts';
import { KART, ROAD_HALF_WIDTH } from '../../../src/games/bumper-kart/rules/tuning.ts';
import { CALLOUT_REACH } from '../../../src/games/bumper-kart/view/callouts.ts';
import { wholeTrack } from '../../../src/games/bumper-kart/view/camera.ts';
import { sharedLayout } from '../../../src/games/bumper-kart/view/layout.ts';
import { spreadNumbers } from '../../../src/games/bumper-kart/view/numbers.ts';
import { Scene } from '../../../src/games/bumper-kart/view/scene.ts';
import { drawYielding, sightsOf } from '../../../src/games/bumper-kart/view/sightlines.ts';
import { sizesFor } from '../../../src/games/bumper-kart/view/sizes.ts';
import { siteOf } from '../../../src/games/bumper-kart/view/sites.ts';
import { toScreen } from '../../../src/games/kit/camera.ts';
import { Run, withBots } from '../../../src/games/run.ts';
import { hostCorner, shellCorner } from '../../../src/games/view.ts';
import { distance } from '../../../src/sim/vector.ts';
import { fakeStage } from '../../support/fake-stage.js';
import { put, setupOf, started } from './support.js';

describe.each([
  [360, 640],
  [640, 360],
  [390, 844],
  [750, 500],
  [802, 293],
  [960, 540],
])('at %i×%i', (width, height) => {
  const viewport = measureViewport(width, height, 2);
  const stages = [[], [0], [0, 1]].map((touchSeats) => fakeStage({ viewport, touchSeats }));

  test('nothing in the shared view lies over the road', () => {
    for (const stage of stages) {
      const { track, card, chips, ends } = sharedLayout(stage);
      const covers = [card, ...chips, ...ends, shellCorner(viewport), hostCorner(viewport)];
      const camera = wholeTrack(track);
      for (const course of Object.values(COURSES)) {
        const edges = Array.from({ length: 200 }, (_, index) =>
          roadSpot(course, (index * course.lapLength) / 200, ROAD_HALF_WIDTH * (index % 2 || -1)),
        );
        const hidden = edges
          .map((spot) => around(toScreen(camera, spot), 1, 1))
          .filter((dot) => covers.some((cover) => overlaps(cover, dot)));
        expect(hidden).toEqual([]);
      }
    }
  });

  test("a person's kart is the largest, and 28 CSS px long or more in either view", () => {
    for (const scale of [
      1,
      ...stages.map((stage) => wholeTrack(sharedLayout(stage).track).scale),
    ]) {
      const { person, bot } = sizesFor(viewport, scale);
      expect(KART.length * person * scale * viewport.cssScale).toBeGreaterThan(27.99);
      expect(person).toBeGreaterThan(bot);
    }
  });
});

test.each(TRACK_IDS)('words in the infield of %s keep off the road', (track) => {
  const { x, y } = siteOf(fakeStage().paint, COURSES[track]).infield;
  const room = Array.from({ length: 24 }, (_, step) => (step * Math.PI) / 12).map((angle) => {
    const [across, down] = [Math.cos(angle), Math.sin(angle)].map((part) => part * CALLOUT_REACH);
    return roomAt(COURSES[track], { x: x + across, y: y + down });
  });
  expect(Math.max(...room)).toBeLessThan(0);
});

function opacityOf(paint, draw) {
  const at = vi.spyOn(paint, 'at');
  draw();
  const { alpha } = at.mock.calls[0][2];
  at.mockRestore();
  return alpha;
}

test('a read-out fades over the road ahead, and not over the road behind', () => {
  const [state, stage] = [started({ mode: 'time-trial', track: 'dock' }), fakeStage()];
  put(state, 0, 300);
  const camera = new Scene(stage, state).camera(1);
  const over = (progress) => {
    const rect = around(toScreen(camera, roadSpot(COURSES.dock, progress)), 40, 40);
    const sights = sightsOf(camera, state, 0);
    return opacityOf(stage.paint, () => drawYielding(stage.paint, sights, rect, () => {}));
  };
  expect([over(550), over(50)]).toEqual([0.25, 1]);
});

test('a thumb control fades while a rival is beneath it', () => {
  const [state, stage] = [started(), fakeStage({ touchSeats: [0] })];
  const view = BUMPER_KART.createView(stage, setupOf(), state);
  const [button] = view.touchButtons(state);
  const opacity = () => {
    view.draw(state, 1);
    return opacityOf(stage.paint, () => button.draw('up'));
  };
  expect(opacity()).toBe(1);
  const origin = toScreen(new Scene(stage, state).camera(1), { x: 0, y: 0 });
  const { x, y } = centreOf(button.rect);
  Object.assign(state.karts[1], { x: x - origin.x, y: y - origin.y });
  expect(opacity()).toBe(0.25);
});

test('a view made in mid-race looks ahead at once, and repeats no cue', () => {
  const setup = setupOf({ options: { 'event-frequency': 'frantic' } });
  const run = new Run(BUMPER_KART, setup, withBots(BUMPER_KART, setup, 'expert'));
  while (run.tick < 1800) run.step();
  const { state } = run;
  const stage = fakeStage({ best: 1 });
  expect(run.score).toBeGreaterThan(stage.best);
  const view = BUMPER_KART.createView(stage, setup, state);
  view.tick(state);
  view.draw(state, 1);
  expect(stage.announced).toEqual([]);
  expect(stage.texts).toContain('Lap 2/3');
  const [{ x, y, vx, vy }] = state.karts;
  const { focus } = new Scene(stage, state).camera(1);
  expect((focus.x - x) * vx + (focus.y - y) * vy).toBeGreaterThan(0);
});

test('in a pile-up, numbers keep off the karts and off each other', () => {
  const karts = [
    [0, 0],
    [34, 4],
    [30, -26],
    [8, 30],
  ].map(([x, y]) => ({ x, y }));
  const spots = spreadNumbers(
    karts.map(({ x, y }) => ({ x: x - 32, y })),
    karts,
    32,
  );
  for (const spot of spots) {
    const nearest = (others) =>
      Math.min(...others.filter((other) => other !== spot).map((other) => distance(spot, other)));
    expect(nearest(karts)).toBeGreaterThan(28);
    expect(nearest(spots)).toBeGreaterThan(26);
  }
});
