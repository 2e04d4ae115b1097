// Lengths are in road units, with x from the centre line and y ahead of the player's car.
// Traffic keeps time in beats: a beat is a tick, except in a race, where it is a tick flat out.
import { seconds } from '../../../sim/time.ts';

export const ROAD = {
  halfWidth: 180,
  /** How far from the centre line a racing car can go. */
  reach: 150,
  /** What every window shows. */
  ahead: 660,
  /** Things are removed this far behind, which is below even a very tall window. */
  behind: 620,
  lap: 3600,
} as const;

/** Units a tick, on every device. */
export const STEERING_SPEED = 6.5;

/** Hit boxes. Each is a few units smaller than its picture. */
export const BODY = {
  racer: { halfWidth: 20, halfLength: 35 },
  car: { halfWidth: 22, halfLength: 38 },
  van: { halfWidth: 23, halfLength: 44 },
  truck: { halfWidth: 27, halfLength: 86 },
  can: { halfWidth: 26, halfLength: 26 },
} as const;

/** Pairs are the values at the bottom and the top of the ramp. */
export const TRAFFIC = {
  clearBeats: seconds(3),
  /** A car is placed this long before it shows, so that rivals up the road can steer round it. */
  leadBeats: 40,
  /** Units a beat at which a car comes down the screen. */
  closing: [5.6, 10],
  closingSpread: 0.07,
  truckClosing: 1.1,
  gapBeats: [44, 16],
  gapSpread: 0.35,
  /** The wait when no place on the road is fair. */
  retryBeats: 4,
  pairChance: [0.1, 0.3],
  vanChance: 0.25,
  trucks: { fromLevel: 0.18, chance: 0.16 },
  changers: { fromLevel: 0.3, chance: 0.24, shift: 72, startY: 430, endY: 190 },
  /** Dealt like cards. Each deal leaves no line down the road untouched. */
  slots: [-150, -100, -50, 0, 50, 100, 150],
  slotSpread: 14,
  /** Units kept between one car and another. */
  spacing: 16,
} as const;

/** The driver for whom there must always be a way through. */
export const FAIRNESS = {
  reactionBeats: seconds(0.45),
  /** One column a slice is about three quarters of the real steering speed. */
  columnWidth: 10,
  sliceBeats: 2,
  /** Units to spare on each side. */
  margin: 13,
} as const;

export const ENDLESS = {
  rampTicks: seconds(130),
  /** Units a tick. */
  speed: [10, 18],
  /** Units a tick, each tick. */
  acceleration: 0.2,
  firstPointsTick: seconds(0.5),
  pointsEveryTicks: seconds(0.25),
  points: 4,
} as const;

export const NEAR_MISS = {
  /** Units between hit boxes. */
  gap: 19,
  /** Multiplied by the combo. */
  points: 10,
  maxCombo: 8,
  comboTicks: seconds(2.5),
} as const;

export const RACE = {
  ticks: seconds(110),
  lapPoints: 10,
  /** Paid at each flag, from 1st to 7th. */
  placePoints: [60, 45, 30, 20, 10, 5, 0],
  extendAt: 280,
  /** Units a tick: a lap in 4 s. */
  topSpeed: 15,
  cruiseSpeed: 8,
  crawlSpeed: 5,
  spinSpeed: 1,
  /** Units a tick, each tick. */
  acceleration: 0.15,
  braking: 0.2,
  spinBraking: 0.5,
  spinTicks: seconds(2.6),
  /** After a spin nothing can be hit for this long. */
  graceTicks: seconds(1.5),
  /** How far up the endless ramp the traffic stands, at the start and after `rampBeats`. */
  level: [0.5, 0.95],
  rampBeats: seconds(200),
  /** Multiplies the gaps in the traffic, to leave room for the rivals. */
  sparseness: 1.45,
} as const;

/** A full tank is 1. */
export const FUEL = {
  /** A tank lasts this long flat out. Thirst goes with the square of speed. */
  tankTicks: seconds(20),
  can: 0.45,
  canEveryBeats: seconds(5),
  low: 0.25,
} as const;

export const RIVALS = {
  /** Shares of the player's top speed, from the back of the grid to pole position. */
  paces: [0.86, 0.89, 0.92, 0.945, 0.965, 0.98],
  /** Each surges and fades by this share, once in a period of its own. */
  surge: 0.1,
  surgeTicks: [seconds(9), seconds(16)],
  gridGap: 88,
  gridX: 80,
  steeringSpeed: 7,
  thinkEveryTicks: 3,
  /** Units of room that they like to leave. */
  margin: 22,
  /** Beyond its leash a leader eases off and a straggler keeps up, so the pack stays in the race. */
  leash: 750,
  leashStep: 260,
  easedPace: 0.66,
  /** The player's slipstream keeps the quick ones attacking, until the run to the flag. */
  tow: { pace: 0.08, beyond: 40, untilTicksLeft: seconds(25) },
  /** They do not steer across the player's line within this many units. */
  courtesy: 190,
  spinTicks: seconds(1),
  spinPace: 0.4,
  /** Units a tick at which the player may be closing on a rival that recovers close ahead. */
  gentleClosing: 2,
} as const;
