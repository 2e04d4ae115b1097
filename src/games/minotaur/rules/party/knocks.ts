// Who runs into whom. Every knock of a tick is found before any is dealt, so order decides nothing.
import { distance } from '../../../../sim/vector.ts';
import { daze, fairest, isTouching, isUp } from '../../../maze/rules/rivals.ts';
import { scatter } from './food.ts';
import { isPrey, setMind } from './guest.ts';
import type { RushEvent, RushState, RushWaiter } from './state.ts';
import { CATCH, GUEST, SPILL } from './tuning.ts';

/** Of two waiters who touch, the fuller tray spills. Equal trays both do. */
export function bump(state: RushState, events: RushEvent[]): void {
  const { waiters, lots } = state;
  const bumps = waiters.flatMap((victim) => {
    if (victim.tray.length === 0 || victim.steadyTicks > 0) return [];
    const lighter = waiters.filter(
      (other) =>
        other !== victim &&
        isUp(other) &&
        other.tray.length <= victim.tray.length &&
        isTouching(other, victim),
    );
    const bumper = fairest(lots, lighter, (other) => distance(other, victim));
    return bumper ? [{ victim, by: bumper.seat }] : [];
  });
  for (const { victim, by } of bumps) {
    knockDown(state, victim, SPILL.dazeTicks);
    state.counts.bumps++;
    events.push({ kind: 'bumped', seat: victim.seat, by });
  }
}

/** He is harmless only while he gloats. */
export function trample(state: RushState, events: RushEvent[]): void {
  const { waiters, minotaur, counts } = state;
  if (minotaur.mind.kind === 'gloating') return;
  const caught = waiters.filter((waiter) => isPrey(waiter) && isTouching(waiter, minotaur));
  if (caught.length === 0) return;
  const by = lurerOf(state, caught);
  for (const waiter of caught) {
    knockDown(state, waiter, CATCH.outTicks);
    waiter.isOut = true;
    counts.catches++;
    if (by !== null) counts.lures++;
    events.push({ kind: 'caught', seat: waiter.seat, by });
  }
  // Nothing comes between him and his dinner.
  const { kind } = minotaur.mind;
  if (kind !== 'eating' && kind !== 'fetching') setMind(minotaur, 'gloating', GUEST.gloatTicks);
}

/** Whoever he was after just now, and who got away. */
function lurerOf({ waiters, lots }: RushState, caught: readonly RushWaiter[]): number | null {
  const ago = ({ chasedAgo }: RushWaiter): number => chasedAgo ?? Infinity;
  const escaped = waiters.filter(
    (waiter) => !waiter.isOut && !caught.includes(waiter) && ago(waiter) <= CATCH.lureTicks,
  );
  return fairest(lots, escaped, ago)?.seat ?? null;
}

function knockDown(state: RushState, waiter: RushWaiter, ticks: number): void {
  scatter(state, waiter.tray.splice(0), waiter);
  daze(waiter, ticks);
}
