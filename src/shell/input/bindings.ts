import { padButtonName } from '../../framework/input/pad-buttons.ts';
import type { Action } from '../../games/controls.ts';
import type { Game } from '../../games/game.ts';
import { itemAt } from '../../sim/list.ts';
import type { Save } from '../save/format.ts';

/** The controls of a lone player. Those of seat n in a shared game are layout n + 1. */
export const SOLO = 0;

export type Rebinding =
  | { readonly device: 'keys'; readonly code: string }
  | { readonly device: 'pad'; readonly button: number };

const slotOf = (game: Game, layout: number, action: Action): string =>
  `${game.id}/${layout}/${action.id}`;

/** A game's actions, with the keys and pad buttons that this player has given them. */
export function boundActions(game: Game, layout: number, save: Save): Action[] {
  const { actions, seatKeys } = game.controls;
  const keys = actions.map((action) => save.keys[slotOf(game, layout, action)]);
  const pads = actions.map((action) => save.pads[slotOf(game, layout, action)]);
  // A default that was given to another action no longer works for this one.
  const choose = <Input>(
    chosen: (Input | undefined)[],
    index: number,
    defaults: readonly Input[],
  ): Input[] => {
    const own = chosen[index];
    return own === undefined ? defaults.filter((input) => !chosen.includes(input)) : [own];
  };
  return actions.map((action, index) => {
    const seatKey = seatKeys?.[layout - 1]?.[index];
    return {
      ...action,
      keys: choose(keys, index, seatKey ? [seatKey] : action.keys),
      pad: choose(pads, index, action.pad),
    };
  });
}

export function layoutCount(game: Game): number {
  return 1 + (game.controls.seatKeys?.length ?? 0);
}

export function resetBindings(game: Game, save: Save): void {
  const isOtherGames = ([slot]: [string, unknown]): boolean => !slot.startsWith(`${game.id}/`);
  save.keys = Object.fromEntries(Object.entries(save.keys).filter(isOtherGames));
  save.pads = Object.fromEntries(Object.entries(save.pads).filter(isOtherGames));
}

const SHORTCUTS: Readonly<Record<string, string>> = { P: 'pauses', H: 'opens help', M: 'mutes' };

function whyRefused(
  game: Game,
  layout: number,
  to: Rebinding,
  name: string,
  save: Save,
): string | undefined {
  if (to.device === 'pad') return undefined;
  if (layout === SOLO) return SHORTCUTS[name] && `${name} ${SHORTCUTS[name]}, so it is kept free.`;
  for (let seat = 1; seat < layoutCount(game); seat++) {
    const owner = boundActions(game, seat, save).find(({ keys }) => keys.includes(to.code));
    if (owner && seat !== layout) return `${name} is Player ${seat}'s key for ${owner.label}.`;
  }
  return undefined;
}

/**
 * Gives an action a key or button, and says what happened. An action that would be left with none
 * takes this one's old key in exchange, so that every action can always be pressed.
 */
export function rebind(
  save: Save,
  { game, layout, action }: { game: Game; layout: number; action: number },
  to: Rebinding,
  labelOf: (code: string) => string,
): string {
  const actions = boundActions(game, layout, save);
  const target = itemAt(actions, action);
  const name = to.device === 'keys' ? labelOf(to.code) : padButtonName(to.button);
  const refusal = whyRefused(game, layout, to, name, save);
  if (refusal) return `${refusal} Nothing was changed.`;

  function assign<Input>(
    chosen: Record<string, Input>,
    input: Input,
    inputsOf: (action: Action) => readonly Input[],
    nameOf: (input: Input) => string,
  ): string {
    const done = `${target.label} is now ${name}.`;
    const owner = actions.find((other) => other !== target && inputsOf(other).includes(input));
    const [old] = inputsOf(target);
    chosen[slotOf(game, layout, target)] = input;
    if (!owner) return done;
    const spare = inputsOf(owner).find((other) => other !== input);
    if (spare === undefined && old !== undefined) chosen[slotOf(game, layout, owner)] = old;
    const left = spare ?? old;
    return `${done} It was in use for ${owner.label}${left === undefined ? '' : `, which is now ${nameOf(left)}`}.`;
  }
  return to.device === 'keys'
    ? assign(save.keys, to.code, ({ keys }) => keys, labelOf)
    : assign(save.pads, to.button, ({ pad }) => pad, padButtonName);
}
