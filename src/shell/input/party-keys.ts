// The controls that a seat is shown, and is known by, outside a run.
import { PAD } from '../../framework/input/pad-buttons.ts';
import type { Action, Controls, Direction } from '../../games/controls.ts';
import { seatKeysFor } from '../../games/kit/seats.ts';
import { controlsOf } from '../../games/setup.ts';
import { itemAt } from '../../sim/list.ts';
import type { Terms } from '../runs/tape.ts';
import type { Save } from '../save/format.ts';
import { boundActions, SOLO } from './bindings.ts';
import type { Source } from './party.ts';

const WAYS: readonly Direction[] = ['up', 'left', 'down', 'right'];

/** A seat's four keys, before any game has said what they do. */
const CLUSTER: Controls = {
  actions: WAYS.map((id) => ({ id, label: '', keys: [], pad: [PAD[id]], direction: id })),
  diagram: [
    [null, 'up', null],
    ['left', 'down', 'right'],
  ],
  touch: 'tap',
  captions: { keys: '', pad: '', touch: '' },
};

export interface SeatControls {
  readonly controls: Controls;
  readonly actions: readonly Action[];
}

const clusterOf = (seat: number): string[] => seatKeysFor(WAYS)[seat] ?? [];

/** Without `terms`, the seat's four keys stand for every game's. */
export function seatControls(
  save: Save,
  terms: Terms | undefined,
  seat: number,
  source?: Source,
): SeatControls {
  if (!terms) {
    const actions = CLUSTER.actions.map((action, index) => {
      return { ...action, keys: [itemAt(clusterOf(seat), index)] };
    });
    return { controls: CLUSTER, actions };
  }
  const controls = controlsOf(terms.game, terms.setup.mode);
  const layout = source?.device === 'any' ? SOLO : seat + 1;
  return { controls, actions: boundActions({ game: terms.game, controls, layout }, save) };
}

/** Each seat's keys: those that it plays with, and any of its four that nobody plays with. */
export function keysOfSeats(save: Save, terms: Terms | undefined, count: number): string[][] {
  const bound = Array.from({ length: count }, (_, seat) =>
    seatControls(save, terms, seat).actions.flatMap(({ keys }) => keys),
  );
  const isIdle = (code: string): boolean => !bound.flat().includes(code);
  return bound.map((keys, seat) => [...keys, ...clusterOf(seat).filter(isIdle)]);
}
