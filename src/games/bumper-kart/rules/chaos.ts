import { itemAt } from '../../../sim/list.ts';
import { between, createRandom, shuffled, type Random } from '../../../sim/random.ts';
import type { Settings } from './options.ts';
import type { Chaos, ChaosKind, KartEvent, State } from './state.ts';
import { CHAOS } from './tuning.ts';

export const CHAOS_KINDS: readonly ChaosKind[] = [
  'crazy-carnival',
  'jet-speed',
  'oily-hands',
  'assassination',
  'no-brakes',
  'eyes-crossed',
  'total-chaos',
];

export function isActive(chaos: Chaos, kind: ChaosKind): boolean {
  return chaos.stage === 'active' && (chaos.kind === kind || chaos.kind === 'total-chaos');
}

export function calmSpell({ calmTicks }: Settings, timing: Random): Chaos {
  if (calmTicks === 0) return { stage: 'off' };
  const share = between(timing, 1 - CHAOS.calmSpread, 1 + CHAOS.calmSpread);
  return { stage: 'calm', ticksLeft: Math.ceil(calmTicks * share) };
}

/** Events are dealt from shuffled decks, so a cup shows all seven before any comes again. */
function deal({ seed, figures }: State): ChaosKind {
  const dealt = figures.events.length;
  const random = createRandom(seed, 'event deck', Math.floor(dealt / CHAOS_KINDS.length));
  return itemAt(shuffled(random, CHAOS_KINDS), dealt % CHAOS_KINDS.length);
}

export function stepChaos(state: State, events: KartEvent[]): void {
  const { chaos, settings } = state;
  if (chaos.stage === 'off' || --chaos.ticksLeft > 0) return;
  if (chaos.stage === 'calm') {
    const kind = deal(state);
    state.chaos = { stage: 'warning', kind, ticksLeft: CHAOS.warning };
    events.push({ kind: 'chaos', stage: 'warning', chaos: kind });
  } else if (chaos.stage === 'warning') {
    state.chaos = { stage: 'active', kind: chaos.kind, ticksLeft: settings.eventTicks };
    state.figures.events.push(chaos.kind);
    events.push({ kind: 'chaos', stage: 'active', chaos: chaos.kind });
  } else {
    state.chaos = calmSpell(settings, state.timing);
    events.push({ kind: 'chaos', stage: 'calm', chaos: chaos.kind });
  }
}
