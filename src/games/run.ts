import type { Command } from '../sim/command.ts';
import { itemAt } from '../sim/list.ts';
import type { Skill } from '../sim/skill.ts';
import type { Game, Outcome, Setup } from './game.ts';

/** Gives a seat's command for the coming tick. */
export type Driver<State = unknown> = (seat: number, state: State, tick: number) => Command;

/** One play of a game, whoever drives it: people, bots or a recording. */
export class Run<State = unknown, Event = unknown> {
  readonly state: State;
  tick: number;
  outcome: Outcome | undefined;

  /**
   * With `limitTicks` it is a round of the Daily Five, and is scored as one. With `from` it takes
   * up a run in the middle.
   */
  constructor(
    readonly game: Game<State, Event>,
    readonly setup: Setup,
    private readonly driver: Driver<State>,
    readonly limitTicks?: number,
    from?: { readonly tick: number; readonly state: State },
  ) {
    this.state = from ? from.state : game.rules.create(setup);
    this.tick = from?.tick ?? 0;
  }

  /** Does nothing once the run is over. */
  step(): readonly Event[] {
    if (this.outcome) return [];
    const { rules, daily } = this.game;
    const commands = this.setup.seats.map((_, seat) => this.driver(seat, this.state, this.tick));
    const events = rules.step(this.state, commands);
    this.tick++;
    this.outcome = rules.outcome(this.state);
    if (this.limitTicks !== undefined && (this.outcome || this.tick >= this.limitTicks)) {
      const won = daily.won?.(this.state) ?? false;
      this.outcome = { won, ...this.outcome, score: daily.score(this.state) };
    }
    return events;
  }

  get score(): number {
    if (this.outcome) return this.outcome.score;
    const { rules, daily } = this.game;
    return this.limitTicks === undefined ? rules.score(this.state) : daily.score(this.state);
  }
}

/** Bots in the setup's bot seats. The players' seats go to a driver, or to bots of a given skill. */
export function withBots<State>(
  game: Game<State>,
  setup: Setup,
  players: Driver<State> | Skill,
): Driver<State> {
  const drivers = setup.seats.map((kind, seat): Driver<State> => {
    const who = kind === 'player' ? players : kind;
    if (typeof who === 'function') return who;
    const bot = game.createBot(who, setup.seed, seat);
    return (_, state) => bot(state);
  });
  return (seat, state, tick) => itemAt(drivers, seat)(seat, state, tick);
}
