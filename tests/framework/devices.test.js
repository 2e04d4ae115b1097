import { describe, expect, test } from 'vitest';
import { Gamepads } from '../../src/framework/input/gamepads.ts';
import { KeyLabels } from '../../src/framework/input/key-labels.ts';
import { PAD } from '../../src/framework/input/pad-buttons.ts';

describe('key labels', () => {
  const six = (labels) => [...'QWEASD'].map((letter) => labels.of(`Key${letter}`)).join('');

  test.each([
    ['KeyA', 'q', 'AZEQSD'],
    ['KeyW', 'Z', 'AZEQSD'],
    ['KeyX', 'q', "',.AOE"],
    ['KeyS', 'r', 'QWFARS'],
    ['KeyQ', 'й', 'ЙЦУФЫВ'],
    ['KeyE', 'ε', 'QWΕASD'],
  ])('%s typing %s gives %s', (code, typed, expected) => {
    const labels = new KeyLabels();
    expect(labels.learn(code, typed)).toBe(true);
    expect(six(labels)).toBe(expected);
    expect(labels.learn(code, typed)).toBe(false);
  });

  test.each([
    ['Spanish', '-'],
    ['Turkish', '.'],
  ])('a mark on a %s keyboard leaves its letters as they are', (_, typed) => {
    const labels = new KeyLabels();
    labels.learn('Slash', typed);
    expect([labels.of('Slash'), labels.of('KeyZ')]).toEqual([typed, 'Z']);
  });

  test('Caps Lock and dead keys reveal nothing', () => {
    const labels = new KeyLabels();
    expect([labels.learn('KeyQ', 'Q'), labels.learn('KeyQ', 'Dead')]).toEqual([false, false]);
  });

  test('switching back to a layout is followed too', () => {
    const labels = new KeyLabels();
    labels.learn('KeyQ', 'a');
    labels.learn('KeyQ', 'q');
    expect(six(labels)).toBe('QWEASD');
  });
});

describe('gamepads', () => {
  function setUp() {
    const [pressed, unplugged] = [[], []];
    let slots = [];
    const pads = new Gamepads(
      { getGamepads: () => slots },
      { press: ({ button }) => pressed.push(button), unplug: (pad) => unplugged.push(pad) },
    );
    function poll(pad) {
      const resting = { index: 1, connected: true, mapping: 'standard', buttons: [], axes: [0, 0] };
      slots = [null, pad && { ...resting, ...pad }];
      pads.poll();
    }
    return { pads, poll, pressed, unplugged };
  }

  test('a held button is one press, and unplugging is noticed', () => {
    const { poll, pressed, unplugged } = setUp();
    poll({ buttons: [{ pressed: true }] });
    poll({ buttons: [{ pressed: true }] });
    poll(null);
    expect([pressed, unplugged]).toEqual([[PAD.south], [1]]);
  });

  test('drift is ignored, and a stick trembling at the threshold is one flick', () => {
    const { pads, poll, pressed } = setUp();
    poll({ axes: [0.15, -0.15] });
    expect(pads.states.get(1).stick).toEqual({ x: 0, y: 0 });
    for (const x of [0.56, 0.5, 0.6, 1]) poll({ axes: [x, 0] });
    expect(pressed).toEqual([PAD.right]);
    expect(pads.states.get(1).stick.x).toBe(1);
  });

  test.each([
    ['axes 6 and 7', [0, 0, -1, 0, 0, -1, -1, 0], [PAD.left]],
    ['a hat pointing down', [0, 0, 0, 0, 0, 0, 0, 0, 0, 1 / 7], [PAD.down]],
    ['a hat at rest', [0, 0, 0, 0, 0, 0, 0, 0, 0, 9 / 7], []],
    ['a hat that has not reported yet', [0, 0, 0, 0, 0, 0, 0, 0, 0, 0], []],
  ])('an odd mapping with %s', (_, axes, expected) => {
    const { poll, pressed } = setUp();
    poll({ mapping: '', axes });
    expect(pressed).toEqual(expected);
  });
});
