import { beforeEach, expect, test } from 'vitest';
import { Buttons } from '../../src/framework/buttons.ts';

let buttons;
let fired;
const button = (id, x, y, extra) => ({
  id,
  rect: { x, y, w: 100, h: 100 },
  activate: () => fired.push(id),
  ...extra,
});
const finger = (x, y, id = 1) => ({ id, now: { x, y } });

beforeEach(() => {
  fired = [];
  buttons = new Buttons();
  buttons.shown = [
    button('a', 0, 0),
    button('b', 110, 0),
    button('c', 0, 110),
    button('left', 0, 400, { instant: true }),
    button('right', 100, 400, { instant: true }),
  ];
});

test('a button goes up, over, down, and fires on release inside', () => {
  const [a] = buttons.shown;
  expect(buttons.lookOf(a)).toBe('up');
  buttons.hover({ x: 5, y: 5 });
  expect(buttons.lookOf(a)).toBe('over');
  buttons.press(finger(5, 5));
  expect(buttons.lookOf(a)).toBe('down');
  expect(buttons.release(finger(90, 90), false)).toBe(a);
});

test.each([
  ['outside', finger(105, 5), false],
  ['on another button', finger(120, 5), false],
  ['cancelled', finger(5, 5), true],
])('a release %s fires nothing', (_, at, cancelled) => {
  buttons.press(finger(5, 5));
  buttons.move(at);
  expect(buttons.release(at, cancelled)).toBeUndefined();
  expect(buttons.isDown('a')).toBe(false);
});

test('a button that is no longer shown, or belongs to the next screen, cannot be hit', () => {
  buttons.press(finger(5, 5));
  buttons.reset('a');
  expect(buttons.release(finger(5, 5), false)).toBeUndefined();
  buttons.shown = [];
  buttons.press(finger(5, 405));
  expect(fired).toEqual([]);
});

test('controls fire on press, and a thumb slides from one to the next', () => {
  buttons.press(finger(50, 450));
  buttons.move(finger(60, 450));
  buttons.move(finger(150, 450));
  expect(fired).toEqual(['left', 'right']);
  expect([buttons.isDown('left'), buttons.isDown('right')]).toEqual([false, true]);
  buttons.move(finger(5, 5));
  expect(buttons.release(finger(5, 5), false)).toBeUndefined();
});

test('each finger holds its own control', () => {
  buttons.press(finger(50, 450, 1));
  buttons.press(finger(150, 450, 2));
  buttons.release(finger(50, 450, 1), false);
  expect([buttons.isDown('left'), buttons.isDown('right')]).toEqual([false, true]);
});

test('focus goes by position, wraps at the edges and skips controls', () => {
  const path = [
    [1, 0],
    [0, 1],
    [0, 1],
    [-1, 0],
  ];
  buttons.reset('a');
  const visited = path.map(([x, y]) => {
    buttons.moveFocus({ x, y });
    return buttons.focusId;
  });
  expect(visited).toEqual(['b', 'c', 'a', 'c']);
});
