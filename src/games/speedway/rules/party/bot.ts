// A bot in the pack drives as it does alone, shoves when it sees a chance, and bombs the leader.
import { IDLE } from '../../../../sim/command.ts';
import { cheapest, itemAt } from '../../../../sim/list.ts';
import { clamp } from '../../../../sim/math.ts';
import { between, chance, createRandom } from '../../../../sim/random.ts';
import { createDelay, REACTION_TICKS, type Skill } from '../../../../sim/skill.ts';
import type { Bot } from '../../../game.ts';
import { HABITS } from '../bot.ts';
import { reachOf, xAt, yAt } from '../course.ts';
import { chooseLine, type Hazard } from '../line.ts';
import { holding, steerToward } from '../steering.ts';
import { ROAD, STEERING_SPEED } from '../tuning.ts';
import { isAloft, PACK_ACTION, running, type Pack, type Racer } from './state.ts';
import { TYRES, VIEW } from './tuning.ts';

/** The chances, at each decision, of taking a good shove and of trying one for the fun of it. */
const TEMPERS: Readonly<Record<Skill, { readonly seizes: number; readonly wild: number }>> = {
  novice: { seizes: 0.15, wild: 0.08 },
  regular: { seizes: 0.4, wild: 0.03 },
  expert: { seizes: 0.8, wild: 0 },
};
const MARGIN = 30;
/** As a driver judges them: how near a rival must be to shove, and how far that sends it. */
const SHOVE_RANGE = 85;
const SHOVE_CARRY = 70;
/** A danger this many ticks away leaves a shoved rival no time to get clear. */
const NO_ESCAPE_TICKS = 26;
const DROP_WITHIN = 30;

type Reach = Pick<Hazard, 'across' | 'along'>;

interface Sight {
  readonly hazards: readonly Hazard[];
  readonly rivals: readonly { readonly x: number; readonly points: number }[];
}

/** Hazards are placed where they will be after `reaction` ticks, which is when this is acted on. */
function look(pack: Pack, own: Racer, readsSignals: boolean, reaction: number): Sight {
  const { traffic, pace, points } = pack;
  const hazard = (x: number, y: number, perBeat: number, reach: Reach): Hazard => {
    const closing = perBeat * pace;
    const { across, along } = reach;
    return { x, y: y - own.y - closing * reaction, closing, across, along };
  };
  const cars = traffic.cars
    .filter((car) => car.status === 'ahead' && yAt(car, traffic.clock) < VIEW.ahead)
    .map((car) => {
      const x = readsSignals ? car.x : xAt(car, traffic.clock);
      return hazard(x, yAt(car, traffic.clock), car.closing, reachOf(car.kind));
    });
  return {
    hazards: cars.concat(pack.tyres.map(({ x, y }) => hazard(x, y, TYRES.closing, TYRES))),
    rivals: running(pack)
      .filter((rival) => rival !== own)
      .sort((a, b) => a.slot - b.slot)
      .map(({ x, seat }) => ({ x, points: itemAt(points, seat) })),
  };
}

function isDoomed(x: number, hazards: readonly Hazard[]): boolean {
  return hazards.some(
    ({ x: at, y, across, along, closing }) =>
      Math.abs(at - x) < across && y > -along && y - along < closing * NO_ESCAPE_TICKS,
  );
}

/** The side of a rival that is in the way of a needed swerve, or can be sent into something. */
function goodShove(x: number, line: number, { hazards, rivals }: Sight): number | undefined {
  const victim = rivals.find((rival) => {
    const side = Math.sign(rival.x - x);
    if (Math.abs(rival.x - x) > SHOVE_RANGE) return false;
    const landing = clamp(rival.x + side * SHOVE_CARRY, -ROAD.reach, ROAD.reach);
    if (isDoomed(x, hazards)) return Math.sign(line - x) === side;
    return isDoomed(landing, hazards) && !isDoomed((x + rival.x) / 2, hazards);
  });
  return victim && Math.sign(victim.x - x);
}

export function createPackBot(skill: Skill, seed: number, seat: number): Bot<Pack> {
  const [habits, temper, reaction] = [HABITS[skill], TEMPERS[skill], REACTION_TICKS[skill]];
  const random = createRandom(seed, 'pack bot', seat);
  const delayed = createDelay<Sight>(reaction);
  let target = 0;
  let wait = 0;

  /** Gives the side to shove to, if it shoves. */
  function race({ x }: Racer, sight: Sight): number | undefined {
    const driving = { x, steeringSpeed: STEERING_SPEED, margin: MARGIN, wish: { x: 0, weight: 2 } };
    const line = chooseLine(driving, sight.hazards);
    const isThere = Math.abs(line - x) < STEERING_SPEED;
    target = isThere ? x : line + between(random, -1, 1) * habits.aimError;
    if (chance(random, temper.wild)) return 0;
    return chance(random, temper.seizes) ? goodShove(x, line, sight) : undefined;
  }

  function bomb({ x }: Racer, { rivals }: Sight): number | undefined {
    const leader = cheapest(rivals, ({ points }) => -points);
    target = (leader?.x ?? x) + between(random, -1, 1) * habits.aimError;
    return Math.abs(target - x) < DROP_WITHIN ? 0 : undefined;
  }

  return (pack) => {
    const own = itemAt(pack.racers, seat);
    const sight = delayed(look(pack, own, habits.readsSignals, reaction));
    const isRunning = own.wreckedAt === null;
    if (pack.phase.kind === 'grid' || !(isRunning || isAloft(own, pack.tick))) {
      target = own.x;
      return IDLE;
    }
    // It takes a reaction time to find its car again after a blow.
    if (isRunning && own.shoved && pack.tick - own.shoved.at < reaction) return IDLE;
    if (--wait <= 0) {
      const side = isRunning ? race(own, sight) : bomb(own, sight);
      wait = habits.decideEveryTicks + (chance(random, habits.lapseChance) ? reaction : 0);
      if (side !== undefined && own.rechargeTicks === 0)
        return { ...holding(side), press: PACK_ACTION.shove };
    }
    return steerToward(target, own.x);
  };
}
