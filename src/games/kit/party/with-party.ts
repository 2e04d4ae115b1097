// Adds a party mode to a game. The mode has a state, events and a view of its own, so the solo modes
// never see it. Its score, outcome and summary are the same in every game, and are written here.
import { ENGLISH, type Translate } from '../../../framework/language.ts';
import type { Command } from '../../../sim/command.ts';
import { itemAt } from '../../../sim/list.ts';
import { placesOf } from '../../../sim/places.ts';
import type { Skill } from '../../../sim/skill.ts';
import { TICKS_PER_SECOND } from '../../../sim/time.ts';
import type { Bot, Game, Mode, Outcome, Rules, Setup } from '../../game.ts';
import type { Paint, SpriteName, Stage, View } from '../../view.ts';
import { summariseParty } from './result.ts';
import { createLead, followLead, winnersOf, type Lead, type Standings } from './standings.ts';

export interface PartyRules<State, Event> {
  create(setup: Setup): State;
  step(state: State, commands: readonly Command[]): readonly Event[];
  /** Each seat's place, once the round is over. */
  places(state: State): readonly number[] | undefined;
  /** The game's own figures for the outcome. */
  figures?(state: State): object;
}

export interface Party<State extends Standings, Event> {
  readonly mode: Mode;
  readonly rules: PartyRules<State, Event>;
  createBot(skill: Skill, seed: number, seat: number): Bot<State>;
  createView(stage: Stage, state: State): View<State, Event>;
  markOf(event: Event): SpriteName | undefined;
  /** The result's one sentence. */
  describe(state: State, t: Translate): string;
  drawResult(paint: Paint, places: readonly number[], state: State): void;
}

type PartyState<State> = State & { readonly isParty: true; readonly lead: Lead };
interface PartyEvent<Event> {
  readonly party: Event;
}

/** The solo state must have no field `isParty`, and its events none called `party`. */
export function withParty<
  Solo extends object,
  SoloEvent extends object,
  State extends Standings,
  Event,
>(
  solo: Game<Solo, SoloEvent>,
  party: Party<State, Event>,
): Game<Solo | PartyState<State>, SoloEvent | PartyEvent<Event>> {
  type Either = Solo | PartyState<State>;
  const isParty = (state: Either): state is PartyState<State> => 'isParty' in state;
  const rules = completeRules(party.rules);
  const placesIn = (state: State): readonly number[] =>
    party.rules.places(state) ?? placesOf(state.points);

  return {
    ...solo,
    // A party round opens with a countdown of its own.
    modes: [...solo.modes, { ...party.mode, opensSafely: true }],
    rules: {
      create: (setup) => (setup.mode === party.mode.id ? rules : solo.rules).create(setup),
      step: (state, commands) =>
        isParty(state) ? rules.step(state, commands) : solo.rules.step(state, commands),
      score: (state) => (isParty(state) ? rules.score(state) : solo.rules.score(state)),
      outcome: (state) => (isParty(state) ? rules.outcome(state) : solo.rules.outcome(state)),
    },
    createBot(...who) {
      const [alone, inParty] = [solo.createBot(...who), party.createBot(...who)];
      return (state) => (isParty(state) ? inParty(state) : alone(state));
    },
    createView: (stage, setup, state) =>
      isParty(state)
        ? unwrapping<PartyState<State>, Event>(party.createView(stage, state))
        : solo.createView(stage, setup, state),
    whyUnranked: (state) => (isParty(state) ? undefined : solo.whyUnranked?.(state)),
    markOf: (event) => ('party' in event ? party.markOf(event.party) : solo.markOf?.(event)),
    summarise: (state, t = ENGLISH) =>
      isParty(state)
        ? summariseParty(state.points, placesIn(state), party.describe(state, t), t)
        : solo.summarise(state, t),
    drawPicture(paint, picture, state, ...more) {
      if (state && isParty(state)) party.drawResult(paint, placesIn(state), state);
      else solo.drawPicture(paint, picture, state, ...more);
    },
  };
}

function completeRules<State extends Standings, Event>(
  rules: PartyRules<State, Event>,
): Rules<PartyState<State>, PartyEvent<Event>> {
  const score = ({ people, points }: State): number => itemAt(points, people[0] ?? 0);
  return {
    create(setup) {
      const state = rules.create(setup);
      return { ...state, isParty: true, lead: createLead(state) };
    },
    step(state, commands) {
      const events = rules.step(state, commands);
      followLead(state.lead, rules.places(state) ?? placesOf(state.points), state.tick);
      return events.map((party) => ({ party }));
    },
    score,
    outcome(state): Outcome | undefined {
      const { people, points, tick, lead } = state;
      const seatPlaces = rules.places(state);
      if (!seatPlaces) return undefined;
      const figures = {
        seatPoints: [...points],
        seconds: tick / TICKS_PER_SECOND,
        leadChanges: lead.changes,
        decidedAt: lead.since / tick,
        ...rules.figures?.(state),
      };
      const won = winnersOf(seatPlaces).some((seat) => people.includes(seat));
      return { won, score: score(state), seatPlaces, ...figures };
    },
  };
}

function unwrapping<State, Event>(view: View<State, Event>): View<State, PartyEvent<Event>> {
  // Spreading would lose a class's methods.
  return {
    onEvent: ({ party }, state) => view.onEvent(party, state),
    tick: view.tick.bind(view),
    draw: view.draw.bind(view),
    touchButtons: view.touchButtons?.bind(view),
    readyAt: view.readyAt?.bind(view),
    resolve: view.resolve?.bind(view),
  };
}
