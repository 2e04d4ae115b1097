import type { SpriteName } from '../../view.ts';
import type { KartEvent } from '../rules/state.ts';

/** A race's big moments: a change of lead, Total Chaos, and the first kart home. */
export function markOf(event: KartEvent): SpriteName | undefined {
  if (event.kind === 'lead') return 'bumper-kart/flame';
  if (event.kind === 'finish' && event.isFirst) return 'bumper-kart/flag';
  if (event.kind !== 'chaos' || event.stage !== 'active') return undefined;
  return event.chaos === 'total-chaos' ? 'bumper-kart/total-chaos' : undefined;
}
