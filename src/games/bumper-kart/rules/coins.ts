import { itemAt } from '../../../sim/list.ts';
import { distance } from '../../../sim/vector.ts';
import type { KartEvent, State } from './state.ts';
import { COIN } from './tuning.ts';

export function stepCoins({ karts, coins, settings, tallies }: State, events: KartEvent[]): void {
  for (const { boosts } of karts) {
    if (boosts.red > 0) boosts.red--;
    if (boosts.blue > 0) boosts.blue--;
  }
  for (const coin of coins) {
    if (coin.backIn > 0 && --coin.backIn > 0) continue;
    const taker = karts.find(
      (kart) => kart.finishedAt === null && distance(kart, coin) < COIN.reach,
    );
    if (!taker) continue;
    coin.backIn = settings.respawnTicks;
    taker.boosts[coin.kind] = settings.coinTicks;
    itemAt(tallies, taker.seat).coins++;
    events.push({ kind: 'coin', seat: taker.seat, coin: coin.kind });
  }
}
