// Models of a person's hands. A bot decides; the hands work a real `Seat` and the game's own
// `resolve`, with a person's uneven timing and tremble.
import { heldActions } from '../../scripts/drive/bot-hands.ts';
import { measureViewport } from '../../src/framework/viewport.ts';
import { controlsOf } from '../../src/games/setup.ts';
import { Seat, trimmed } from '../../src/shell/input/seat.ts';
import { RecordedRun } from '../../src/shell/runs/recorded-run.ts';
import { AXIS_MAX, IDLE } from '../../src/sim/command.ts';
import { between, createRandom, nextInt } from '../../src/sim/random.ts';
import { seconds } from '../../src/sim/time.ts';
import { fakeStage } from './fake-stage.js';

const CENTRE = { x: 0, y: 0 };

/** Fingers answer every 2 to 6 ticks, and a tapped key stays down for 4 to 8. */
function fingers(seat, actions, random) {
  const until = new Map();
  let [held, nextLook] = [[], 0];
  return (wish, tick) => {
    const before = held;
    if (tick >= nextLook)
      [held, nextLook] = [heldActions(actions, wish), tick + 2 + nextInt(random, 5)];
    const tapped = actions[wish.press];
    const fresh = [
      ...held.filter((one) => !before.includes(one)),
      ...(tapped?.direction ? [] : [tapped]),
    ];
    for (const action of new Set(fresh.filter(Boolean))) {
      seat.press(actions.indexOf(action));
      until.set(action, tick + 4 + nextInt(random, 5));
    }
    return {
      touches: (action) => held.includes(action) || until.get(action) > tick,
      stick: CENTRE,
    };
  };
}

/** A thumb covers a third of the way to where it is wanted each tick, and shakes by 4%. */
function thumb(seat, actions, random, isFloating) {
  const buttons = fingers(seat, actions, random);
  let at = CENTRE;
  return (wish, tick) => {
    const follow = (axis) =>
      at[axis] + (wish[axis] / AXIS_MAX - at[axis]) / 3 + between(random, -0.04, 0.04);
    at = { x: follow('x'), y: follow('y') };
    const reach = Math.hypot(at.x, at.y);
    const scale =
      reach < 0.25 ? 0 : isFloating ? 1 / reach : Math.min(1, (reach - 0.25) / 0.7) / reach;
    const held = actions.reduce(
      (bits, { direction }, index) => (direction ? bits & ~(1 << index) : bits),
      wish.held,
    );
    const others = buttons({ ...wish, held, x: 0, y: 0 }, tick);
    return { ...others, stick: { x: at.x * scale, y: at.y * scale } };
  };
}

function dragging(random) {
  const start = { x: 270, y: 700 };
  let x = start.x;
  return (wish) => {
    x += (wish.x / AXIS_MAX) * 6;
    const drag = { id: 1, start, now: { x: x + between(random, -1.5, 1.5), y: start.y } };
    return { touches: () => false, stick: CENTRE, drag };
  };
}

/** Plays up to five minutes on `keys`, `pad` or `touch`. */
export function playByHand(terms, device, skill = 'expert', ticks = seconds(300)) {
  const { game, setup } = terms;
  const controls = controlsOf(game, setup.mode);
  const { actions, touch } = controls;
  const random = createRandom(setup.seed, 'hands');
  const seat = new Seat({ device: 'any' }, actions, device, controls.fourWay);
  const bot = game.createBot(skill, setup.seed, 0);
  let hands = fingers(seat, actions, random);
  if (device === 'pad' || (device === 'touch' && touch === 'stick'))
    hands = thumb(seat, actions, random, device === 'touch');
  if (device === 'touch' && touch === 'drag') hands = dragging(random);

  const played = new RecordedRun(terms, () => IDLE);
  const stage = fakeStage({ viewport: measureViewport(390, 844, 1) });
  const view = game.createView(stage, setup, played.run.state);
  played.people = (index, state, tick) => {
    const { drag, ...held } = hands(bot(state), tick);
    const said = seat.read({ keys: new Set(), pads: new Map(), ...held });
    const input = { ...said, seat: index, device, drag, autoThrottle: device === 'touch' };
    return trimmed(view.resolve?.(input, state) ?? said.command, controls);
  };
  while (!played.run.outcome && played.run.tick < ticks) played.step();
  return played;
}
