// A bot sees the road as it was a reaction time ago, misjudges it a little, and steers by keys.
import { actionBit } from '../../../sim/command.ts';
import { between, chance, createRandom } from '../../../sim/random.ts';
import { createDelay, REACTION_TICKS, type Skill } from '../../../sim/skill.ts';
import type { Bot } from '../../game.ts';
import { reachOf, xAt, yAt } from './course.ts';
import { chooseLine, type Hazard } from './line.ts';
import { racerSeenBy } from './rivals.ts';
import { ACTION, type State } from './state.ts';
import { steerToward } from './steering.ts';
import { RACE, ROAD, STEERING_SPEED } from './tuning.ts';

interface Habits {
  readonly decideEveryTicks: number;
  /** Units by which it may overshoot or fall short of its line. */
  readonly aimError: number;
  /** The chance, at each decision, of looking away for a reaction time. */
  readonly lapseChance: number;
  readonly readsSignals: boolean;
  /** Where near misses pay. */
  readonly seeksNearMisses: boolean;
  /** The fuel left when it starts to go for cans. */
  readonly thirstyAt: number;
  /** It lifts off the pedal when it has to swerve this many units. */
  readonly liftsAt: number;
}

export const HABITS: Readonly<Record<Skill, Habits>> = {
  novice: {
    decideEveryTicks: 14,
    aimError: 16,
    lapseChance: 0.04,
    readsSignals: false,
    seeksNearMisses: false,
    thirstyAt: 0.4,
    liftsAt: 50,
  },
  regular: {
    decideEveryTicks: 10,
    aimError: 12,
    lapseChance: 0.025,
    readsSignals: true,
    seeksNearMisses: false,
    thirstyAt: 0.6,
    liftsAt: 110,
  },
  expert: {
    decideEveryTicks: 6,
    aimError: 8,
    lapseChance: 0.012,
    readsSignals: true,
    seeksNearMisses: true,
    thirstyAt: 0.8,
    liftsAt: 200,
  },
};
const MARGIN = { careful: 30, daring: 22 } as const;
const CAN_WEIGHT = 12;

interface Sight {
  readonly hazards: readonly Hazard[];
  readonly canX: number | undefined;
}

function look({ traffic, player, race }: State, habits: Habits): Sight {
  const { clock } = traffic;
  const beatsPerTick = race ? player.speed / RACE.topSpeed : 1;
  const cars = traffic.cars
    .filter((car) => car.showsAt <= clock && car.status === 'ahead')
    .map((car) => ({
      x: habits.readsSignals ? car.x : xAt(car, clock),
      y: yAt(car, clock),
      closing: car.closing * beatsPerTick,
      ...reachOf(car.kind),
    }));
  const rivals = (race?.rivals ?? [])
    .filter((rival) => rival.spinTicks === 0)
    .map((rival) => racerSeenBy(player, rival))
    .filter(({ y, along }) => y > -along && y < ROAD.ahead);
  // A sign at the top of the screen shows each can from the moment that it is dealt.
  const can = traffic.cans.find((one) => yAt(one, clock) > 0);
  const thirsty = race !== null && race.fuel < habits.thirstyAt;
  return { hazards: [...cars, ...rivals], canX: thirsty ? can?.x : undefined };
}

export function createBot(skill: Skill, seed: number): Bot<State> {
  const habits = HABITS[skill];
  const reaction = REACTION_TICKS[skill];
  const random = createRandom(seed, 'bot');
  const delayed = createDelay<Sight>(reaction);
  let target = 0;
  let wait = 0;
  let pedal = true;

  function decide(x: number, { hazards, canX }: Sight, daring: boolean): void {
    const guessed = hazards.map((seen) => ({ ...seen, y: seen.y - seen.closing * reaction }));
    const wish = canX === undefined ? { x: 0, weight: 2 } : { x: canX, weight: CAN_WEIGHT };
    const margin = daring ? MARGIN.daring : MARGIN.careful;
    const line = chooseLine({ x, steeringSpeed: STEERING_SPEED, margin, daring, wish }, guessed);
    const swerve = Math.abs(line - x);
    target = swerve < STEERING_SPEED ? x : line + between(random, -1, 1) * habits.aimError;
    pedal = swerve < habits.liftsAt;
    wait = habits.decideEveryTicks + (chance(random, habits.lapseChance) ? reaction : 0);
  }

  return (state) => {
    const { x } = state.player;
    const sight = delayed(look(state, habits));
    if (--wait <= 0) decide(x, sight, habits.seeksNearMisses && !state.race);
    const command = steerToward(target, x);
    return pedal && state.race
      ? { ...command, held: command.held | actionBit(ACTION.pedal) }
      : command;
  };
}
