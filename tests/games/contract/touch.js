import { overlaps } from '../../../src/framework/rect.ts';
import { wholeOf } from '../../../src/framework/viewport.ts';
import { controlsOf, createSetup } from '../../../src/games/setup.ts';
import { hostCorner, shellCorner } from '../../../src/games/view.ts';
import { actionBit, AXIS_MAX, IDLE, NO_PRESS } from '../../../src/sim/command.ts';
import { hashState } from '../../../src/sim/hash.ts';
import { seconds } from '../../../src/sim/time.ts';
import { fakeStage } from '../../support/fake-stage.js';
import { advance, PHONES, show, startRun } from './support.js';

const WAYS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };
const GESTURE_TICKS = 20;
/** Long enough to outlast any opening card or countdown. */
const TRIAL_TICKS = seconds(7);

function holding(actions, action, isNew) {
  const [x, y] = WAYS[actions[action].direction] ?? [0, 0];
  const press = isNew ? action : NO_PRESS;
  return { held: actionBit(action), press, x: x * AXIS_MAX, y: y * AXIS_MAX };
}

/** Each is what a thumb says in its `turn`th gesture, given the buttons that are on the screen. */
const THUMBS = {
  none: () => ({}),
  stick({ actions, turn, isNew }) {
    const steering = actions.flatMap(({ direction }, action) => (direction ? [action] : []));
    if (steering.length === 0) return {};
    return { command: holding(actions, steering[turn % steering.length], isNew) };
  },
  drag({ turn }) {
    const [x, y] = Object.values(WAYS)[turn % 4];
    const start = { x: 270, y: 600 };
    return { drag: { id: turn, start, now: { x: start.x + 80 * x, y: start.y + 80 * y } } };
  },
  buttons({ actions, buttons, turn, isNew }) {
    const action = actions.findIndex(({ id }) => id === buttons[turn % buttons.length]?.action);
    return action < 0 ? {} : { command: holding(actions, action, isNew) };
  },
};

/** Plays the opening of a mode by touch. Gives the state it comes to, and every button it saw. */
function playByThumb(game, mode, thumb, { seed = 1, ...stageOptions } = {}) {
  const { actions } = controlsOf(game, mode);
  const setup = createSetup(game, { seed, mode });
  const seen = new Map();
  const run = startRun(game, setup, (seat, state, tick) => {
    const buttons = view.touchButtons?.(state) ?? [];
    for (const button of buttons) seen.set(JSON.stringify([button.action, button.rect]), button);
    const turn = Math.floor(tick / GESTURE_TICKS);
    const said = thumb({ actions, buttons, turn, isNew: tick % GESTURE_TICKS === 0 });
    const input = { seat, command: IDLE, device: 'touch', autoThrottle: true, ...said };
    return view.resolve?.({ ...input, revealedLayout: false }, state) ?? input.command;
  });
  const stage = fakeStage({ viewport: PHONES[0], touchSeats: [0], ...stageOptions });
  const view = game.createView(stage, setup, run.state);
  advance(run, TRIAL_TICKS, (events) => show(view, events, run.state));
  return { hash: hashState(run.state), buttons: [...seen.values()] };
}

/** A thumb must change the run, and reach each action that steering does not. */
export function touchFaults(game, mode) {
  const { touch, actions } = controlsOf(game, mode);
  const untouched = playByThumb(game, mode, THUMBS.none);
  const thumb = THUMBS[touch === 'tap' ? 'buttons' : touch];
  // Several seeds, since a game may show a button only when it is wanted.
  const trials = [1, 2, 3].map((seed) => playByThumb(game, mode, thumb, { seed }));
  const buttons = trials.flatMap((trial) => trial.buttons);
  const ids = actions.map(({ id }) => id);
  const hasButton = (id) => buttons.some(({ action }) => action === id);
  // With a drag or with buttons, the view may work a pedal for the player.
  const needed =
    { tap: actions, stick: actions.filter(({ direction }) => !direction) }[touch] ?? [];
  return [
    ...(trials[0].hash === untouched.hash ? [`touch by ${touch} changes nothing`] : []),
    ...needed.filter(({ id }) => !hasButton(id)).map(({ id }) => `no button for ${id}`),
    ...buttons.filter(({ action }) => !ids.includes(action)).map((b) => `no action ${b.action}`),
  ];
}

function placeFaults({ action, rect }, viewport) {
  const screen = wholeOf(viewport);
  const margin = Math.min(rect.x, rect.y, screen.w - rect.x - rect.w, screen.h - rect.y - rect.h);
  return [
    Math.min(rect.w, rect.h) * viewport.cssScale < 44 && `${action} is under 44 px`,
    margin < 0 && `${action} is off the screen`,
    overlaps(rect, shellCorner(viewport)) && `${action} is in the shell's corner`,
    overlaps(rect, hostCorner(viewport)) && `${action} is in the host's corner`,
  ].filter(Boolean);
}

/** Upright and sideways, for either hand. Only a stick or a drag can do without buttons. */
export function touchLayoutFaults(game, mode) {
  const needsButtons = ['tap', 'buttons'].includes(controlsOf(game, mode).touch);
  const faults = PHONES.flatMap((viewport) =>
    [false, true].flatMap((leftHanded) => {
      const { buttons } = playByThumb(game, mode, THUMBS.none, { viewport, leftHanded });
      if (needsButtons && buttons.length === 0) return ['there are no buttons'];
      return buttons.flatMap((button) => placeFaults(button, viewport));
    }),
  );
  return [...new Set(faults)];
}
