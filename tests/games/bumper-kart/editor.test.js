import { expect, test } from 'vitest';
import { handlesOf, draftOf } from '../../../src/games/bumper-kart/editor/draft.ts';
import { EDITOR } from '../../../src/games/bumper-kart/editor/index.ts';
import { sketched } from '../../../src/games/bumper-kart/editor/sketch.ts';
import { STARTER } from '../../../src/games/bumper-kart/making/surprise.ts';
import { readCode } from '../../../src/games/bumper-kart/rules/design-code.ts';
import { wholeTrack } from '../../../src/games/bumper-kart/view/camera.ts';
import { toScreen } from '../../../src/games/kit/camera.ts';
import { between, createRandom, pick } from '../../../src/sim/random.ts';
import { fakeStage } from '../../support/fake-stage.js';

const SIDEWAYS = { x: 10, y: 80, w: 720, h: 372 };

function openBoard(area = SIDEWAYS) {
  const notices = [];
  const bench = { ...fakeStage(), area, notify: (text) => notices.push(text), freshSeed: () => 1 };
  const board = EDITOR.open(bench, EDITOR.starter);
  const at = ([x, y]) => toScreen(wholeTrack(area), { x, y });
  const choose = (id) =>
    [...board.tools(), ...board.commands(), ...board.actions()]
      .find((one) => one.id === id)
      .choose();
  function drag(from, ...through) {
    board.press(at(from));
    for (const point of through) board.move(at(point));
    board.release();
  }
  return { board, at, choose, drag, notices, design: () => readCode(board.code).design };
}

test.each([SIDEWAYS, { x: 80, y: 80, w: 372, h: 760 }])(
  'a corner follows a drag, in an area of $w by $h',
  (area) => {
    const { board, drag, design } = openBoard(area);
    expect(board.problems).toEqual([]);
    drag([1210, 570], [1310, 660]);
    expect(design().road[3]).toEqual([1300, 650, 260]);
  },
);

test('dragging a straight adds a corner, which can be rounded and removed', () => {
  const { choose, drag, design } = openBoard();
  drag([1750, 1080], [1750, 950]);
  choose('more');
  expect(design().road.at(-1)).toEqual([1750, 950, 338]);
  choose('remove');
  expect(design().road).toEqual(STARTER.road);
});

test('a problem shows in the middle of a drag, and a cancelled drag changes nothing', () => {
  const { board, at } = openBoard();
  board.press(at([2200, 170]));
  board.move(at([1700, 1100]));
  expect(board.problems).not.toEqual([]);
  board.cancel();
  expect([board.code, board.problems]).toEqual([EDITOR.starter, []]);
});

test.each(['pile', 'line', 'coins', 'bumper', 'turntable', 'belt', 'slick'])(
  'a %s goes where it is put, and stays as the road changes',
  (kind) => {
    const { board, choose, drag, design } = openBoard();
    const place = () => handlesOf(draftOf(design())).find(({ of }) => of === 'items');
    choose(kind);
    drag([2200, 620]);
    choose('shape');
    drag([1200, 560], [1200, 300]);
    choose('start');
    drag([700, 1080]);
    choose('change');
    expect(design().items.map((item) => item.kind)).toEqual([kind]);
    expect(Math.hypot(place().x - 2200, place().y - 620)).toBeLessThan(12);
    expect(draftOf(design()).course.road[0].dx).toBeCloseTo(-1);
    expect(board.problems).toEqual([]);
  },
);

test('a tap gives a shortcut that works, and a tap off the road says why it gives no pile', () => {
  const { board, choose, drag, design, notices } = openBoard();
  choose('shortcut');
  drag([1900, 800]);
  choose('pile');
  drag([650, 680]);
  expect([design().shortcut.length, design().items, board.problems]).toEqual([2, [], []]);
  expect(notices).toEqual(['Put it on the road.']);
});

const strokeOf = (shape, turns = 1) => {
  const random = createRandom(1, 'hand');
  return Array.from({ length: 80 * turns }, (_, step) => {
    const [x, y] = shape((step * Math.PI) / 40);
    return { x: 1200 + x + between(random, -14, 14), y: 620 + y + between(random, -14, 14) };
  });
};
const { sin, cos } = Math;

test.each([
  ['an oval', strokeOf((a) => [900 * cos(a), 430 * sin(a)])],
  ['an oval that overshoots', strokeOf((a) => [900 * cos(a), 430 * sin(a)], 1.15)],
  ['an oval that is left open', strokeOf((a) => [900 * cos(a), 430 * sin(a)], 0.8)],
  ['a tiny circle', strokeOf((a) => [150 * cos(a), 150 * sin(a)])],
  ['a flat loop', strokeOf((a) => [900 * cos(a), 70 * sin(a)])],
  ['a loop over the edges', strokeOf((a) => [1400 * cos(a), 700 * sin(a)])],
  ['a figure of eight', strokeOf((a) => [1000 * cos(a), 430 * sin(2 * a)])],
  [
    'a heart',
    strokeOf((a) => [800 * sin(a) ** 3, -32 * (13 * cos(a) - 5 * cos(2 * a) - 2 * cos(3 * a))]),
  ],
  ['a star', strokeOf((a) => [cos(a) * 2, sin(a)].map((part) => part * (380 + 130 * cos(5 * a))))],
])('%s, drawn shakily, is a road without a problem', (_, stroke) => {
  expect(draftOf({ ...STARTER, ...sketched(stroke) }).problems).toEqual([]);
});

test('random presses never break the board, and its code always holds what it shows', () => {
  const { board, drag } = openBoard();
  const random = createRandom(7, 'monkey');
  const anywhere = () => [between(random, -50, 2450), between(random, -50, 1290)];
  for (let turn = 0; turn < 40; turn++) {
    pick(random, [...board.tools(), ...board.actions(), ...board.actions()]).choose();
    drag(anywhere(), ...Array.from({ length: turn % 4 }, anywhere));
    if (turn % 10 === 0) board.draw(board.problems, turn);
    expect(draftOf(readCode(board.code).design).problems).toEqual(board.problems);
  }
});

test('a nearly straight swipe is no loop', () => {
  const { board, choose, drag, notices } = openBoard();
  choose('sketch');
  drag([400, 600], [800, 680], [1200, 700], [1600, 660], [2000, 560]);
  expect(board.code).toBe(EDITOR.starter);
  expect(notices).toEqual(['Draw a whole loop, back to where you began.']);
});

test.each([
  ['a straight', [1750, 1080]],
  ['a corner', [2200, 1080]],
])('a loop that begins on %s is a sketch', (_, [x, y]) => {
  const loop = [
    [x, y],
    [x, 300],
    [500, 300],
    [500, y],
    [x - 60, y],
  ];
  const [shaped, drawn] = [openBoard(), openBoard()];
  drawn.choose('sketch');
  for (const { drag } of [shaped, drawn]) drag(...loop);
  expect(shaped.design()).toEqual(drawn.design());
  expect(shaped.design().road).not.toEqual(STARTER.road);
});

test('a corner dragged far out and back is no sketch', () => {
  const { drag, design } = openBoard();
  drag([1210, 570], [1700, 600], [2200, 600], [1700, 640], [1310, 660]);
  expect(design().road).toEqual(STARTER.road.with(3, [1300, 650, 260]));
});

test('only a whole new track comes without a name', () => {
  const { board, choose, drag, design } = openBoard();
  const nameAfter = (edit) => {
    board.load(EDITOR.rename(EDITOR.starter, 'Mine'));
    edit();
    return design().name;
  };
  expect(nameAfter(() => choose('furnish'))).toBe('Mine');
  expect(nameAfter(() => choose('surprise'))).toBe('');
  choose('sketch');
  expect(nameAfter(() => drag([400, 300], [2000, 300], [2000, 900], [400, 900], [400, 350]))).toBe(
    '',
  );
});

test("the bumper's tool is called Bumper", () => {
  expect(
    openBoard()
      .board.tools()
      .find(({ id }) => id === 'bumper').text,
  ).toBe('Bumper');
});
