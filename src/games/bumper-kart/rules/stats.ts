import { isActive } from './chaos.ts';
import type { Chaos, Kart } from './state.ts';
import { BOUNCE, CHAOS, COIN, KART } from './tuning.ts';

export interface Stats {
  readonly drive: number;
  readonly turn: number;
  readonly grip: number;
  readonly wallBounce: number;
  readonly wallKick: number;
  readonly kartBounce: number;
  readonly kartKick: number;
  readonly brakes: boolean;
  readonly inverted: boolean;
}

const when = (applies: boolean, amount: number): number => (applies ? amount : 0);

/** Worked out afresh each tick and never stored, so no effect can outlast its coin or event. */
export function statsOf({ boosts }: Pick<Kart, 'boosts'>, chaos: Chaos): Stats {
  const [red, blue] = [boosts.red > 0, boosts.blue > 0];
  const jet = isActive(chaos, 'jet-speed');
  const carnival = isActive(chaos, 'crazy-carnival');
  const assassins = isActive(chaos, 'assassination');
  return {
    drive: KART.drive + when(blue, COIN.blueDrive) + when(jet, CHAOS.jetDrive),
    turn: KART.turn + when(red, COIN.redTurn) + when(isActive(chaos, 'oily-hands'), CHAOS.oilyTurn),
    grip: KART.grip + when(red, COIN.redGrip) + when(jet, CHAOS.jetGrip),
    wallBounce: BOUNCE.wall + when(carnival, CHAOS.carnivalBounce),
    wallKick: when(carnival, CHAOS.carnivalKick),
    kartBounce: BOUNCE.kart + when(assassins, CHAOS.assassinBounce),
    kartKick: when(assassins, CHAOS.assassinKick),
    brakes: !isActive(chaos, 'no-brakes'),
    inverted: isActive(chaos, 'eyes-crossed'),
  };
}
