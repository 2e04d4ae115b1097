import { PAD } from '../framework/input/pad-buttons.ts';
import { msg } from '../sim/message.ts';
import type { Action, Controls, Direction } from './controls.ts';
import { directionAction } from './kit/actions.ts';
import { seatKeysFor } from './kit/seats.ts';

/** A direction, or a button, which takes the next free keys unless it names its own. */
export type ActionDraft = Direction | (Pick<Action, 'id' | 'label'> & Partial<Action>);

/** The actions alone, or with whatever else should differ from the defaults. */
export type ControlsDraft =
  | readonly ActionDraft[]
  | (Partial<Omit<Controls, 'actions'>> & { readonly actions: readonly ActionDraft[] });

/** For the first three buttons. `seats` has a key beside each seat's four. */
const BUTTONS = [
  { keys: ['Space', 'KeyZ'], pad: [PAD.south], seats: ['KeyE', 'Period', 'KeyO', 'KeyY'] },
  { keys: ['KeyX'], pad: [PAD.east], seats: ['KeyQ', 'Comma', 'KeyU', 'KeyR'] },
  { keys: ['KeyC'], pad: [PAD.west], seats: ['KeyZ', 'Slash', 'KeyN', 'KeyV'] },
] as const;

export function completeControls(draft: ControlsDraft, seats: number): Controls {
  const given = 'actions' in draft ? draft : { actions: draft };
  const named = given.actions.map((one) => (typeof one === 'string' ? directionAction(one) : one));
  const buttons = named.filter(({ direction }) => !direction);
  const idOf = (way: Direction): string | null =>
    named.find(({ direction }) => direction === way)?.id ?? null;

  function usualFor(action: (typeof named)[number]): Pick<Action, 'keys' | 'pad'> & {
    readonly seats: readonly string[];
  } {
    const { id, direction } = action;
    const usual = direction
      ? { ...directionAction(direction), seats: seatKeysFor([direction]).flat() }
      : BUTTONS[buttons.indexOf(action)];
    if (usual) return usual;
    throw new Error(`Only three buttons have default keys: "${id}" needs keys, pad and seatKeys.`);
  }

  const steers = buttons.length < named.length;
  const move = steers ? msg('Move') : '';
  const [up, below] = [idOf('up'), [idOf('left'), idOf('down'), idOf('right')]];
  const rows = [[up], up ? below : below.filter(Boolean), buttons.map(({ id }) => id)];
  const keysOf = (seat: number): string[] => named.map((one) => usualFor(one).seats[seat] ?? '');
  return {
    diagram: rows.filter((row) => row.some(Boolean)),
    touch: steers ? 'stick' : 'tap',
    captions: { keys: move, pad: move, touch: move && msg('Drag to move') },
    namesButtons: !given.captions,
    ...given,
    seatKeys:
      given.seatKeys ??
      (seats > 1 ? Array.from({ length: seats }, (_, seat) => keysOf(seat)) : undefined),
    actions: named.map((one) => ({
      ...one,
      keys: one.keys ?? usualFor(one).keys,
      pad: one.pad ?? usualFor(one).pad,
    })),
  };
}
