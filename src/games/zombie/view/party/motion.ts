// What the view remembers: places that glide after the rules' whole steps, and what just happened.
import { itemAt } from '../../../../sim/list.ts';
import { lerp } from '../../../../sim/math.ts';
import type { Runner, Stampede, StampedeEvent } from '../../rules/party/state.ts';
import { HORDE } from '../../rules/party/tuning.ts';

const GLIDE = 0.14;
const LONG_AGO = -1000;

/** A number that closes on a target a little each tick, and can be read between ticks. */
class Glider {
  private before: number;

  constructor(private now: number) {
    this.before = now;
  }

  follow(target: number): void {
    this.before = this.now;
    this.now = lerp(this.now, target, GLIDE);
  }

  at(alpha: number): number {
    return lerp(this.before, this.now, alpha);
  }
}

interface RunnerMotion {
  /** Steps ahead of the horde. */
  readonly lead: Glider;
  /** Strides taken. */
  readonly gait: Glider;
  strides: number;
  lastKey: number;
  /** The clock at the latest event of each kind. */
  readonly last: Partial<Record<StampedeEvent['kind'], number>>;
}

function leadOf({ phase, horde }: Stampede, { at, caughtAt }: Runner): number {
  if (phase.kind === 'over') return HORDE.maxLead / 2;
  if (caughtAt !== null) return 0;
  return phase.kind === 'gate' ? HORDE.maxLead : at - horde;
}

export class StampedeMotion {
  readonly horde: Glider;
  readonly runners: readonly RunnerMotion[];
  /** False while the rules stand still: in the ready moment, or after the end. */
  stepped = false;
  /** Ticks since the round ended. */
  overAge = 0;
  private clock = 0;
  private lastTick: number;

  /** Each chase has a motion of its own. */
  constructor(state: Stampede) {
    this.lastTick = state.tick;
    this.horde = new Glider(state.horde);
    this.runners = state.runners.map((runner) => ({
      lead: new Glider(leadOf(state, runner)),
      gait: new Glider(0),
      strides: 0,
      lastKey: 0,
      last: {},
    }));
  }

  onEvent(event: StampedeEvent): void {
    if (!('seat' in event)) return;
    const runner = itemAt(this.runners, event.seat);
    runner.last[event.kind] = this.clock;
    if ('key' in event) runner.lastKey = event.key;
    if (event.kind === 'step' || event.kind === 'bowl') runner.strides++;
  }

  tick(state: Stampede): void {
    this.clock++;
    this.stepped = state.tick !== this.lastTick;
    this.lastTick = state.tick;
    if (state.phase.kind === 'over') this.overAge++;
    this.horde.follow(state.horde);
    for (const runner of state.runners) {
      const { lead, gait, strides } = itemAt(this.runners, runner.seat);
      lead.follow(leadOf(state, runner));
      // The legs keep going between steps, and each step whirls them on.
      gait.follow(strides * 2 + state.horde * 2);
    }
  }

  /** Ticks since the latest of these happened to a seat. */
  since(seat: number, ...kinds: StampedeEvent['kind'][]): number {
    const { last } = itemAt(this.runners, seat);
    return this.clock - Math.max(...kinds.map((kind) => last[kind] ?? LONG_AGO));
  }
}
