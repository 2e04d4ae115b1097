import { describe, expect, test } from 'vitest';
import { Gamepads } from '../../src/framework/input/gamepads.ts';
import { PAD, padButtonName } from '../../src/framework/input/pad-buttons.ts';

const AT_REST = { held: new Set(), stick: { x: 0, y: 0 }, flicked: new Set() };
const EIGHT_AXES = [0, 0, -1, 0, 0, -1, 0, 0];

/** `poll` takes one entry for each slot: `{ down, count, axes, mapping, id }`, or null. */
function setUp() {
  const [presses, unplugged, rumbled] = [[], [], []];
  let slots = [];
  const pads = new Gamepads(
    { getGamepads: () => slots },
    {
      press: ({ pad, button }) => presses.push(`${pad} ${padButtonName(button)}`),
      unplug: (pad) => unplugged.push(pad),
    },
  );
  const entry = ({ down = [], count = 17, ...rest }, index) => ({
    ...{ index, id: '', connected: true, mapping: 'standard', axes: [0, 0, 0, 0], ...rest },
    buttons: Array.from({ length: count }, (_, button) => ({ pressed: down.includes(button) })),
    vibrationActuator: { playEffect: async () => rumbled.push(index) },
  });
  function poll(...entries) {
    slots = entries.map((each, index) => each && entry(each, index));
    pads.poll();
  }
  function wait(polls, ...entries) {
    for (let count = 0; count < polls; count++) poll(...entries);
  }
  return { pads, poll, wait, presses, unplugged, rumbled };
}

const down = (...buttons) => ({ down: buttons });

describe('one pad listed twice', () => {
  test.each([0, 1, 3])('is one pad, with either entry %i polls behind', (lag) => {
    const { pads, poll, wait, presses, unplugged } = setUp();
    function press(input, swapped) {
      const pair = (ahead, behind) => (swapped ? [behind, ahead] : [ahead, behind]);
      wait(lag, ...pair(input, {}));
      wait(4, input, input);
      wait(lag, ...pair({}, input));
      wait(10, {}, {});
    }
    press(down(PAD.start), false);
    press(down(PAD.south), true);
    press({ axes: [1, 0] }, true);
    press(down(PAD.start), false);
    expect(presses).toEqual(['0 Start', '0 A', '0 Right', '0 Start']);
    expect([...pads.states.keys()]).toEqual([0]);
    poll(null, null);
    expect(unplugged).toEqual([0]);
  });

  test('raw and mapped, the mapped entry is the one that counts', () => {
    const { wait, presses } = setUp();
    const raw = (...buttons) => ({ mapping: '', down: buttons });
    wait(1, raw(), {});
    for (const [own, standard] of [
      [1, PAD.south],
      [2, PAD.east],
    ]) {
      wait(10, raw(own), down(standard));
      wait(10, raw(), {});
    }
    expect(presses).toEqual(['1 A', '1 B']);
  });

  test('when one entry goes, the other takes over', () => {
    const { poll, presses } = setUp();
    poll(down(PAD.south), down(PAD.south));
    poll(null, {});
    poll(null, down(PAD.east));
    expect(presses).toEqual(['0 A', '1 B']);
  });

  test('two people who begin at the same moment are told apart by the next press, for good', () => {
    const { pads, wait, presses } = setUp();
    wait(5, down(PAD.south), down(PAD.south));
    wait(10, {}, {});
    wait(5, {}, down(PAD.south));
    wait(10, {}, {});
    wait(5, down(PAD.east), down(PAD.east));
    expect(presses).toEqual(['0 A', '1 A', '0 B', '1 B']);
    expect([...pads.states.keys()]).toEqual([0, 1]);
  });

  test('an unmapped pad that began with a mapped one is heard while that one holds its throttle', () => {
    const { wait, presses } = setUp();
    const raw = (...buttons) => ({ down: buttons, mapping: '' });
    wait(5, {}, raw());
    wait(20, down(PAD.south), raw(PAD.south));
    wait(10, down(PAD.south), raw());
    wait(10, down(PAD.south), raw(PAD.east));
    expect(presses).toEqual(['0 A', '1 B']);
  });

  test('a second person may join with the button that the first is holding', () => {
    const { wait, presses } = setUp();
    wait(20, down(PAD.south), {});
    wait(1, down(PAD.south), down(PAD.south));
    expect(presses).toEqual(['0 A', '1 A']);
  });
});

describe('a device that nobody uses', () => {
  test.each([
    ['pedals', { mapping: '', count: 0, axes: [-1, -1, -1] }],
    ['a virtual joystick', { mapping: '', count: 8, axes: Array(8).fill(-1) }],
    ['a headset with a switch on', { mapping: '', count: 3, axes: [], down: [0] }],
    ['a pad whose stick is bent', { axes: [0.7, 0.1] }],
    ['a pad whose axes are stuck in a corner', { axes: [-1, -1] }],
  ])('does nothing: %s', (_, device) => {
    const { pads, poll, wait, presses, unplugged, rumbled } = setUp();
    for (const polls of [1, 300]) {
      wait(polls, device);
      expect([...pads.states.values()]).toEqual(device.mapping === '' ? [] : [AT_REST]);
    }
    pads.rumble(100, () => true);
    poll(null);
    expect([presses, unplugged, rumbled]).toEqual([[], [], []]);
  });

  test('may drift past the dead zone, which counts only once it is picked up', () => {
    const { pads, poll } = setUp();
    poll({});
    poll({ axes: [0.4, 0] });
    expect(pads.states.get(0)).toEqual(AT_REST);
    poll({ axes: [0.4, 0], down: [PAD.south] });
    expect(pads.states.get(0).stick.x).toBeGreaterThan(0);
  });

  test('is let go of, if it looked like a press and then never changed', () => {
    const { pads, poll, wait, presses } = setUp();
    wait(120, { axes: [1, 0], down: [PAD.left] });
    expect(pads.states.get(0)).toEqual(AT_REST);
    presses.length = 0;
    poll({});
    wait(500, { axes: [1, 0], down: [PAD.left] });
    expect(presses).toEqual(['0 Left', '0 Right']);
    expect(pads.states.get(0).held).toEqual(new Set([PAD.left]));
  });

  test('but the press that shows an unmapped pad counts when it is let go', () => {
    const { poll, wait, presses } = setUp();
    wait(5, { mapping: '', down: [0] });
    poll({ mapping: '' });
    expect(presses).toEqual(['0 A']);
  });
});

describe('an unmapped pad with eight axes', () => {
  test.each([
    ['045e-028e-Microsoft X-Box 360 pad', 11, 'A B X Y LB RB Select Start B16 L3 R3'],
    [
      '045e-0719-Xbox 360 Wireless Receiver',
      15,
      'A B X Y LB RB Select Start B16 L3 R3 Left Right Up Down',
    ],
    ['045e-0b13-Xbox Wireless Controller', 15, 'A B - X Y - LB RB - - Select Start B16 L3 R3'],
    ['054c-09cc-Wireless Controller', 13, 'A B Y X LB RB LT RT Select Start B16 L3 R3'],
    ['054c-0ce6-Wireless Controller', 15, 'X A B Y LB RB LT RT Select Start L3 R3 B16 - -'],
  ])('%s with %i buttons', (id, count, expected) => {
    const { poll, presses } = setUp();
    const pad = { id, count, mapping: '', axes: Array(8).fill(0) };
    poll(pad);
    const names = Array.from({ length: count }, (_, button) => {
      poll({ ...pad, down: [button] });
      return presses.pop()?.slice(2) ?? '-';
    });
    expect(names.join(' ')).toBe(expected);
  });

  test('has its triggers on axes', () => {
    const { poll, presses } = setUp();
    for (const axes of [EIGHT_AXES, EIGHT_AXES.with(5, 1), EIGHT_AXES.with(2, 1)]) {
      poll({ mapping: '', count: 11, axes });
    }
    expect(presses).toEqual(['0 RT', '0 LT']);
  });
});
