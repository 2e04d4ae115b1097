// The numbers of Last one standing. Distances are in a runner's steps.
import { seconds } from '../../../../sim/time.ts';

/** A key's number is also its action's number in a command. */
export const PARTY_KEYS = ['left', 'up', 'right', 'down'] as const;

export const ROUND = {
  chases: 3,
  firstReadyTicks: seconds(3.4),
  readyTicks: seconds(2.4),
  gateTicks: seconds(2.2),
} as const;

export const HORDE = {
  startLead: 4.5,
  /** It is never farther than this behind the leader, who so drags it onto the rest. */
  maxLead: 8,
  /** Steps a second as a chase starts, and what each second and each earlier chase add. */
  pace: 0.9,
  pacePerSecond: 0.04,
  pacePerChase: 0.1,
  /** It takes the hindmost this long after the start, and this long after each catch. */
  firstGrabTicks: seconds(7),
  grabTicks: seconds(6),
  warningTicks: seconds(3),
  /** From being caught to being able to throw. */
  turningTicks: seconds(0.9),
} as const;

/** Keys do nothing while a runner is down, so trying them all is slow as well as costly. */
export const STUMBLE = { steps: 0.75, ticks: seconds(0.3) } as const;

/** Clean steps earn one, and it is bowled at the leader by the next step taken from behind. */
export const PUMPKIN = { charge: 5, flightTicks: seconds(0.4), steps: 1.25 } as const;

export const MUD = {
  /** Lit keys that scoop a handful. */
  charge: 3,
  flightTicks: seconds(0.55),
  /** Presses of any key that clear it. */
  wipes: 3,
  /** After the last wipe, a wrong key is free for this long, since mashing cannot stop dead. */
  graceTicks: seconds(0.35),
} as const;

/** For each rival outlasted, and each handful that lands. The last chase pays double. */
export const PARTY_POINTS = { outlast: 5, splat: 1, lastChase: 2 } as const;
