// A driver with four keys. It knows where its own kart is heading, as a person does, but is late
// to notice events and rivals, is dazed by a hard knock, and never aims quite true.
import { actionBit, IDLE, NO_PRESS, toAxis, type Command } from '../../../sim/command.ts';
import { itemAt } from '../../../sim/list.ts';
import { wrap } from '../../../sim/math.ts';
import { between, chance, createRandom } from '../../../sim/random.ts';
import { createDelay, REACTION_TICKS, type Skill } from '../../../sim/skill.ts';
import { wrapAngle } from '../../../sim/trig.ts';
import { length, type Point } from '../../../sim/vector.ts';
import type { Bot } from '../../game.ts';
import { chooseSide } from './bot-line.ts';
import { roomAt, type Course } from './course.ts';
import { courseOf } from './courses.ts';
import { ACTION, DT, rollOf, slipOf, speedOf } from './driving.ts';
import { bearing, spotOn } from './geometry.ts';
import { isInShortcut, wayAhead } from './progress.ts';
import type { Kart, State } from './state.ts';
import { statsOf, type Stats } from './stats.ts';
import { KART } from './tuning.ts';

/**
 * `glance` is the ticks between its fingers' decisions, `wobble` its error of aim in radians,
 * `daring` its chance of going for the shortcut, and `muddle` of a wrong key when they are swapped.
 */
const HABITS = {
  novice: { glance: 7, wobble: 0.3, daring: 0.2, muddle: 0.2, care: 0.3, greed: 0.4 },
  regular: { glance: 5, wobble: 0.18, daring: 0.5, muddle: 0.1, care: 0.7, greed: 0.8 },
  expert: { glance: 3, wobble: 0.08, daring: 0.85, muddle: 0.04, care: 1, greed: 1.2 },
} as const;

/** A change of speed in one tick that leaves it frozen for its reaction time. */
const DAZING_JOLT = 220;
const lookAhead = (kart: Kart): number => 105 + speedOf(kart) * 0.24;

function keys(steer: number, pedal: number): Command {
  const held =
    (steer === 0 ? 0 : actionBit(steer < 0 ? ACTION.left : ACTION.right)) |
    (pedal === 0 ? 0 : actionBit(pedal < 0 ? ACTION.brake : ACTION.accelerate));
  return { held, press: NO_PRESS, x: toAxis(steer), y: 0 };
}

/** The steering and pedal that take a kart toward a heading, if its next look is `ticks` away. */
function handle(kart: Kart, heading: number, stats: Stats, ticks: number): [number, number] {
  const speed = speedOf(kart);
  const swing = kart.spin * 0.12 + kart.wheel * stats.turn * DT * 2;
  const drift = (0.55 * slipOf(kart)) / (speed + 100);
  const error = wrapAngle(heading - kart.angle - swing - drift);
  const steer = Math.abs(error) < stats.turn * DT * ticks * 0.45 ? 0 : Math.sign(error);
  const isOvershooting = stats.brakes && Math.abs(error) > 1 && rollOf(kart) > 220;
  return [steer, isOvershooting ? -1 : 1];
}

/** At the mouth of the shortcut, a bot that has missed the turn gives it up. */
function canCut(course: Course, kart: Kart): boolean {
  const aim = wayAhead(course, kart, lookAhead(kart), true);
  const halfway = { x: (kart.x + aim.x) / 2, y: (kart.y + aim.y) / 2 };
  const isPast = wrap(kart.progress, course.lapLength) > course.cut.from + 260;
  return !isPast && roomAt(course, halfway) > KART.radius / 2;
}

export function createBot(skill: Skill, seed: number, seat: number): Bot<State> {
  const habits = HABITS[skill];
  const reaction = REACTION_TICKS[skill];
  const random = createRandom(seed, 'bot', seat);
  const notice = createDelay<{ stats: Stats; rivals: Point[] }>(reaction);
  const plan = { side: 0, wobble: 0, cutting: false };
  let velocity = { x: 0, y: 0 };
  let command = IDLE;
  let nextLook = 0;
  let nextPlan = 0;

  function replan(state: State, course: Course, kart: Kart, rivals: Point[], stats: Stats): void {
    const toMouth = course.cut.from - wrap(kart.progress, course.lapLength);
    if (toMouth > lookAhead(kart)) plan.cutting = chance(random, habits.daring);
    const cutting = isInShortcut(course, kart) || plan.cutting;
    const near = wayAhead(course, kart, lookAhead(kart), cutting);
    const far = wayAhead(course, kart, lookAhead(kart) * 1.7, cutting);
    const spite = stats.kartKick > 0 ? 1 : between(random, -0.6, 0.5);
    const outlook = { near, far, rivals, side: plan.side };
    plan.side = chooseSide(state, course, kart, outlook, { ...habits, spite });
    plan.wobble = between(random, -habits.wobble, habits.wobble);
  }

  return (state) => {
    const kart = itemAt(state.karts, seat);
    const { clock } = state;
    if (state.phase.name !== 'racing' || kart.finishedAt !== null) {
      [nextLook, nextPlan, command, velocity] = [reaction, 0, IDLE, { x: 0, y: 0 }];
      return IDLE;
    }
    // It leads each rival by its own reaction time, as anyone does who watches a moving thing.
    const lead = reaction * DT;
    const { stats, rivals } = notice({
      stats: statsOf(kart, state.chaos),
      rivals: state.karts
        .filter((other) => other !== kart)
        .map(({ x, y, vx, vy }) => ({ x: x + vx * lead, y: y + vy * lead })),
    });
    const jolt = length(kart.vx - velocity.x, kart.vy - velocity.y);
    velocity = { x: kart.vx, y: kart.vy };
    if (jolt > DAZING_JOLT && nextLook <= clock + habits.glance) nextLook = clock + reaction;
    if (clock < nextLook) return command;
    nextLook = clock + habits.glance;

    const course = courseOf(state);
    if (clock >= nextPlan) {
      nextPlan = clock + reaction;
      replan(state, course, kart, rivals, stats);
    }
    const cutting = isInShortcut(course, kart) || (plan.cutting && canCut(course, kart));
    const aim = spotOn(wayAhead(course, kart, lookAhead(kart), cutting), 0, plan.side);
    const [steer, pedal] = handle(kart, bearing(kart, aim) + plan.wobble, stats, habits.glance);
    const swap = stats.inverted ? -1 : 1;
    const slip = stats.inverted && chance(random, habits.muddle) ? -1 : 1;
    command = keys(steer * swap * slip, pedal * swap);
    return command;
  };
}
