// Lets one of the game's own bots work the page's real controls.
import type { Action } from '../../src/games/controls.ts';
import type { Game } from '../../src/games/game.ts';
import type { Snapshot } from '../../src/shell/snapshot.ts';
import { actionBit, AXIS_MAX, NO_PRESS, type Command } from '../../src/sim/command.ts';
import type { Skill } from '../../src/sim/skill.ts';
import { WAYS } from '../../src/shell/input/press.ts';
import type { Driver } from './driver.ts';

/** Carries out one command on some device. */
export type Hands = (command: Command) => Promise<void>;

/** Keys and buttons cannot be half pressed: this much of an axis holds one. */
const AXIS_HOLDS = AXIS_MAX * 0.3;

export function heldActions(actions: readonly Action[], { held, x, y }: Command): Action[] {
  return actions.filter(({ direction }, index) => {
    const push = direction ? x * WAYS[direction].x + y * WAYS[direction].y : 0;
    return (held & actionBit(index)) !== 0 || push > AXIS_HOLDS;
  });
}

/** `keys` has a code for each action; the game's own unless given. */
export function byKeys(driver: Driver, game: Game, keys?: readonly string[]): Hands {
  const { actions } = game.controls;
  const codeOf = (action: Action): string =>
    keys?.[actions.indexOf(action)] ?? action.keys[0] ?? '';
  return async (command) => {
    const held = heldActions(actions, command);
    const pressed = actions[command.press];
    // A press needs a fresh stroke, even of a key that is down.
    if (pressed) {
      await driver.hold(...held.filter((action) => action !== pressed).map(codeOf));
      await driver.hold(...[...held, pressed].map(codeOf));
    }
    await driver.hold(...held.map(codeOf));
  };
}

/** By the floating stick where the game has one, or else by its `touch-ACTION` buttons. */
export function byTouch(driver: Driver, game: Game): Hands {
  const { actions, touch } = game.controls;
  if (touch === 'stick') return byStick(driver);
  let down: Action[] = [];
  return async (command) => {
    const pressed = actions[command.press];
    const wanted = [...new Set([...heldActions(actions, command), ...(pressed ? [pressed] : [])])];
    const kept = down.filter((action) => wanted.includes(action) && action !== pressed);
    for (const action of down)
      if (!kept.includes(action)) await driver.lift(actions.indexOf(action));
    down = kept;
    for (const action of wanted.filter((one) => !kept.includes(one))) {
      // Not every action has a button: the throttle is automatic on touch.
      const place = await driver.centreOf(`touch-${action.id}`).catch(() => undefined);
      if (place) await driver.touch(place, actions.indexOf(action));
      down.push(action);
    }
  };
}

function byStick(driver: Driver): Hands {
  let pushed = '0,0';
  return async ({ x, y }) => {
    if (pushed === `${x},${y}`) return;
    pushed = `${x},${y}`;
    await driver.lift();
    if (x === 0 && y === 0) return;
    const base = { x: 150, y: 220 };
    await driver.touch(base);
    await driver.touch({ x: base.x + (x / AXIS_MAX) * 40, y: base.y + (y / AXIS_MAX) * 40 });
  };
}

/** Ticks between the frames that are drawn while a bot plays. */
const DRAW_EVERY = 90;

export interface BotPlay {
  readonly skill?: Skill;
  /** Ticks between looks at the page. More is quicker, and plays worse. */
  readonly stride?: number;
  /** Stops early once this holds. */
  readonly until?: (now: Snapshot) => boolean;
}

/** Plays the current run until it has an outcome, then lets go of everything. */
export async function playAsBot(
  driver: Driver,
  game: Game,
  hands: Hands,
  { skill = 'expert', stride = 3, until }: BotPlay = {},
): Promise<Snapshot> {
  let now = await driver.until(({ tick }) => tick > 0, 1, 600);
  const bot = game.createBot(skill, now.seed ?? 0, 0);
  let asked = now.tick - 1;
  let command: Command = { held: 0, press: NO_PRESS, x: 0, y: 0 };
  while (now.screen === 'play' && !now.outcome && !until?.(now)) {
    // The bot counts time in calls, so it is asked once for every tick that has passed.
    let press = NO_PRESS;
    for (; asked < now.tick; asked++) {
      command = bot(now.state);
      if (command.press !== NO_PRESS) press = command.press;
    }
    await hands({ ...command, press });
    now = await driver.advance(stride, now.tick % DRAW_EVERY < stride);
  }
  await hands({ held: 0, press: NO_PRESS, x: 0, y: 0 });
  return now;
}
