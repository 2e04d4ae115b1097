import type { Game } from '../../games/game.ts';
import { msg } from '../../sim/message.ts';
import { noSuchGame } from '../contests/arrivals.ts';
import { Refusal } from '../refusal.ts';
import { readAddress } from '../sharing/address.ts';

/** The game that `?game=ID&lock=1` keeps the page to, or why there is none. Undefined if unlocked. */
export function lockAt(href: string, games: readonly Game[]): Game | Refusal | undefined {
  if ((new URL(href).searchParams.get('lock') ?? '0') === '0') return undefined;
  const id = readAddress(href).game?.trim().toLowerCase();
  if (!id) return new Refusal(msg('The address has lock=1, but names no game.'));
  return games.find((game) => game.id === id) ?? noSuchGame(id);
}
