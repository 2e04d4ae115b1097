import type { Controls } from '../../games/controls.ts';

/** A pad's seat follows it to a new index, even in the middle of a run: see `Seating`. */
interface PadSource {
  readonly device: 'pad';
  /** None while it is unplugged, since the browser may give its index to another pad. */
  pad: number | undefined;
}

/** What a seat listens to. A lone player may pick up anything at any time. */
export type Source = { readonly device: 'any' | 'keys' | 'touch' } | PadSource;

/** Who sits where: the source of each seat that a person takes. */
export type Party = ReadonlyMap<number, Source>;

export const ALONE: Party = new Map([[0, { device: 'any' }]]);

export function seatOfPad(party: Party, pad: number): number | undefined {
  return [...party].find(([, source]) => source.device === 'pad' && source.pad === pad)?.[0];
}

export function isUnplugged(source: Source | undefined): boolean {
  return source?.device === 'pad' && source.pad === undefined;
}

/** Whether its people took their seats in the lobby. */
export function isSeated(party: Party): boolean {
  return [...party.values()].some(({ device }) => device !== 'any');
}

/** Whether two touch seats get half of the screen each. A game places its own buttons as it likes. */
export function isHalved({ touch }: Controls): boolean {
  return touch === 'stick' || touch === 'drag';
}

/** Where two share the touch screen, the lower seat has its left. */
export function sideOf(party: Party, seat: number): 'left' | 'right' | undefined {
  const touching = [...party].flatMap(([one, { device }]) => (device === 'touch' ? [one] : []));
  if (touching.length < 2 || !touching.includes(seat)) return undefined;
  return seat === Math.min(...touching) ? 'left' : 'right';
}
