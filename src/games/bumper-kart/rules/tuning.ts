// Distances are world units (a kart is 68 long), speeds are per second and durations are ticks.
import { seconds } from '../../../sim/time.ts';
import { radians } from '../../../sim/trig.ts';

export const WORLD = { width: 2400, height: 1240 } as const;
export const ROAD_HALF_WIDTH = 104;
export const SHORTCUT_HALF_WIDTH = 62;

/** "Down the track" is toward the centre line this far ahead. */
export const LOOK_AHEAD = 190;

export const KART = {
  length: 68,
  radius: 28,
  /** Units/s². */
  drive: 550,
  brake: 900,
  reverseShare: 2 / 3,
  /** The share of its speed lost each second. Top speed is drive over drag. */
  drag: 1.9,
  /** A kart that coasts more slowly than this stops. */
  restSpeed: 4,
  /** Radians/s at full lock. */
  turn: radians(165),
  /** Units/s² of sideways grip. A full-lock turn at top speed asks for more, and so slides. */
  grip: 620,
  /** The share of the speed scrubbed off in a slide that is handed back as forward speed. */
  slideReturn: 0.75,
  /** The share of full lock that the wheel moves in a tick, so that a tap is a small turn. */
  wheelRate: 0.2,
  /** Steering has its full effect from this speed, and `standingTurn` of it at rest. */
  fullTurnSpeed: 140,
  standingTurn: 0.55,
  /** The share of a knock's spin that is left a tick later. */
  spinKept: 0.9,
  /** Radians/s. */
  maxSpin: 14,
} as const;

/** A slide held for `charge` ticks ends in a kick of speed. */
export const SLIDE = { slip: 38, minSpeed: 150, charge: 24, kick: 130 } as const;

/** Nothing moves further in a tick than the smallest radius on the track, so nothing tunnels. */
export const MAX_SPEED = 900;

/** How much of the closing speed comes back. */
export const BOUNCE = { wall: 0.35, kart: 0.75, prop: 0.45, bumper: 0.6 } as const;

export const KNOCK = {
  /** Closing speeds below this are a lean, not a hit. */
  quiet: 45,
  /** Radians/s of spin for each unit/s of a glancing blow. */
  kartSpin: 0.01,
  propSpin: 0.05,
  /** A wall hit at `fullWallHit` or more swings a kart all the way to face down the track. */
  fullWallHit: 330,
  /** Units/s of speed along a wall lost for each unit/s into it. */
  wallScrape: 0.32,
  /** The share of its speed that a kart loses in each tick of rubbing along a wall. */
  wallRub: 0.02,
  /** No rebound is faster, or bouncy walls would pass a kart back and forth for ever. */
  maxRebound: 400,
  /** The least speed at which a bumper sends a kart away. */
  bumperKick: 150,
} as const;

export const COIN = {
  reach: 38,
  spacing: 68,
  redTurn: radians(55),
  redGrip: 400,
  blueDrive: 105,
} as const;

export const CHAOS = {
  warning: seconds(2),
  /** Each calm spell is the chosen length, give or take this share. */
  calmSpread: 0.3,
  oilyTurn: radians(200),
  jetDrive: 330,
  /** Without this a kart at jet speed could take no corner. */
  jetGrip: 500,
  carnivalBounce: 0.7,
  assassinBounce: 1.0,
  /** The least speed at which a bouncy wall or kart sends a kart away. */
  carnivalKick: 170,
  assassinKick: 380,
  /** With no drag to hold it back, the engine pushes on to this multiple of top speed. */
  runaway: 1.18,
  /** Speed back up the track beyond `retreat` meets this drag, so an event never undoes a lap. */
  retreat: 70,
  retreatDrag: 9,
} as const;

/**
 * Chasers get extra drive, which grows over a range of distance behind the leader. The near tow
 * makes passes; the far one keeps a mixed couch in one race. Between them a mistake still costs.
 */
export const TOW = {
  near: { drive: 85, from: 0, to: 60 },
  far: { drive: 100, from: 500, to: 1400 },
} as const;

export const SHOVE = {
  after: seconds(1),
  /** A kart that stays within this of one spot is stuck. */
  radius: 26,
  /** A kart can also rattle about and get nowhere: this long without headway is stuck too. */
  afterRattling: { event: seconds(1.4), calm: seconds(2) },
  /** The wait is this much shorter when the last shove was not enough. */
  headStart: seconds(0.8),
  /** Between events, a kart that has gone this far back means it, and is left alone. */
  meantRetreat: 240,
  speed: 340,
  hopTicks: 26,
} as const;

/** Mass is in karts. A prop is smashed once the closing speeds of its hits add up to `strength`. */
export const PROPS = {
  crate: { radius: 18, mass: 0.2, strength: 480, friction: 620 },
  barrel: { radius: 17, mass: 0.3, strength: 1000, friction: 300 },
  cone: { radius: 15, mass: 0.04, strength: 1100, friction: 520 },
  fence: { radius: 21, mass: 0.6, strength: 200, friction: 0 },
} as const;

/** Fences nearer to each other than this are joined. */
export const FENCE_PANEL = 45;

export const FLOOR = {
  /** Radians/s. */
  turntableSpin: 0.9,
  /** Units/s. */
  beltSpeed: 120,
  /** The share of its grip that a kart keeps. */
  slickGrip: 0.3,
  /** The share of its drive that a kart keeps on the rough floor of a shortcut. */
  shortcutDrive: 0.78,
} as const;

export const RACE = {
  countdown: seconds(4),
  checkpointsPerLap: 8,
  /** Only road this near a kart's own progress counts, so a turn at a crossing gains nothing. */
  progressReach: 380,
  wrongWayAfter: seconds(0.8),
  /** The time that the others have once the winner is home. */
  graceTicks: seconds(20),
  flagTicks: seconds(1.5),
  standingsTicks: seconds(6),
  podiumTicks: seconds(5),
  /** A press ends the standings or the podium once they have stood this long. */
  skipAfter: seconds(2),
  gridGap: 64,
  gridSide: 46,
  /** A pass counts as a change of lead once it is this clear. */
  leadMargin: 68,
} as const;

export const POINTS_BY_PLACE = [10, 6, 3, 1] as const;
export const SCORE = {
  perPoint: 100,
  perCoin: 10,
  perSmash: 5,
  dailyPerCheckpoint: 50,
  dailyPerSecondLeft: 40,
} as const;
export const DAILY_TICKS = seconds(75);
