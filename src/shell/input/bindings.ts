import { labelInWords } from '../../framework/input/key-names.ts';
import { padButtonName } from '../../framework/input/pad-buttons.ts';
import type { Translate } from '../../framework/language.ts';
import type { Action, Controls } from '../../games/controls.ts';
import type { Game } from '../../games/game.ts';
import { itemAt } from '../../sim/list.ts';
import { msg } from '../../sim/message.ts';
import type { Save } from '../save/format.ts';

/** The controls of a lone player. Those of seat n in a shared game are layout n + 1. */
export const SOLO = 0;

/** One set of actions, in one person's hands. */
export interface Scheme {
  readonly game: Game;
  readonly controls: Controls;
  readonly layout: number;
}

type Bindings = Pick<Save, 'keys' | 'pads'>;

type Rebinding =
  | { readonly device: 'keys'; readonly code: string }
  | { readonly device: 'pad'; readonly button: number };

/** A party mode played alone has other actions beside the usual ones, so it is remapped apart. */
function slotOf({ game, controls, layout }: Scheme, action: Action): string {
  const isApart = layout === SOLO && controls !== game.controls && !!controls.seatKeys;
  return `${game.id}/${layout}/${isApart ? 'party.' : ''}${action.id}`;
}

/** The actions, with the keys and pad buttons that this player has given them. */
export function boundActions(scheme: Scheme, save: Bindings): Action[] {
  const { actions, seatKeys } = scheme.controls;
  const keys = actions.map((action) => save.keys[slotOf(scheme, action)]);
  const pads = actions.map((action) => save.pads[slotOf(scheme, action)]);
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
    const seatKey = seatKeys?.[scheme.layout - 1]?.[index];
    return {
      ...action,
      keys: choose(keys, index, seatKey ? [seatKey] : action.keys),
      pad: choose(pads, index, action.pad),
    };
  });
}

/** All that can be remapped. Where one mode's actions are a part of another's, they go together. */
export function schemesOf(game: Game): Scheme[] {
  const all = game.modes
    .map(({ controls = game.controls }) => controls)
    .flatMap((controls) =>
      Array.from({ length: 1 + (controls.seatKeys?.length ?? 0) }, (_, layout) => {
        return { game, controls, layout };
      }),
    )
    .sort(
      (a, b) =>
        a.layout - b.layout ||
        Number(!!a.controls.seatKeys) - Number(!!b.controls.seatKeys) ||
        b.controls.actions.length - a.controls.actions.length,
    );
  const slotsOf = (scheme: Scheme): string[] =>
    scheme.controls.actions.map((action) => slotOf(scheme, action));
  const covers = (wide: Scheme, scheme: Scheme): boolean =>
    slotsOf(scheme).every((slot) => slotsOf(wide).includes(slot));
  return all.filter((scheme) => all.find((wide) => covers(wide, scheme)) === scheme);
}

export function resetBindings(game: Game, save: Bindings): void {
  const isOtherGames = ([slot]: [string, unknown]): boolean => !slot.startsWith(`${game.id}/`);
  save.keys = Object.fromEntries(Object.entries(save.keys).filter(isOtherGames));
  save.pads = Object.fromEntries(Object.entries(save.pads).filter(isOtherGames));
}

const SHORTCUTS: Readonly<Record<string, string>> = {
  P: msg('P pauses, so it is kept free. Nothing was changed.'),
  H: msg('H opens help, so it is kept free. Nothing was changed.'),
  M: msg('M mutes, so it is kept free. Nothing was changed.'),
};

interface Words {
  readonly t: Translate;
  readonly labelOf: (code: string) => string;
}

function whyRefused(
  save: Bindings,
  scheme: Scheme,
  code: string,
  words: Words,
): string | undefined {
  const { t } = words;
  const key = words.labelOf(code);
  if (scheme.layout === SOLO) return SHORTCUTS[key] && t(SHORTCUTS[key]);
  for (let seat = 1; seat <= (scheme.controls.seatKeys?.length ?? 0); seat++) {
    const owner = boundActions({ ...scheme, layout: seat }, save).find(({ keys }) =>
      keys.includes(code),
    );
    if (!owner || seat === scheme.layout) continue;
    const values = { key, seat, action: t(owner.label) };
    return t("{key} is Player {seat}'s key for {action}. Nothing was changed.", values);
  }
  return undefined;
}

/**
 * Gives an action a key or button, and says what happened. An action that would be left with none
 * takes this one's old key in exchange, so that every action can always be pressed.
 */
export function rebind(
  save: Bindings,
  scheme: Scheme,
  action: number,
  to: Rebinding,
  words: Words,
): string {
  const { t, labelOf } = words;
  const actions = boundActions(scheme, save);
  const target = itemAt(actions, action);
  const refusal = to.device === 'keys' && whyRefused(save, scheme, to.code, words);
  if (refusal) return refusal;

  function assign<Input>(
    chosen: Record<string, Input>,
    input: Input,
    inputsOf: (action: Action) => readonly Input[],
    nameOf: (input: Input) => string,
  ): string {
    const owner = actions.find((other) => other !== target && inputsOf(other).includes(input));
    const [old] = inputsOf(target);
    const spare = owner && inputsOf(owner).find((other) => other !== input);
    const left = spare ?? old;
    const values = { action: t(target.label), key: nameOf(input) };
    chosen[slotOf(scheme, target)] = input;
    if (!owner || left === undefined) return t('{action} is now {key}.', values);
    if (spare === undefined) chosen[slotOf(scheme, owner)] = left;
    return t('{action} is now {key}. It was in use for {other}, which is now {otherKey}.', {
      ...values,
      other: t(owner.label),
      otherKey: nameOf(left),
    });
  }
  return to.device === 'keys'
    ? assign(save.keys, to.code, ({ keys }) => keys, labelOf)
    : assign(
        save.pads,
        to.button,
        ({ pad }) => pad,
        (button) => labelInWords(t, padButtonName(button)),
      );
}
