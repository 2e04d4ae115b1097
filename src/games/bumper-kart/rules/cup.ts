// A run from the first countdown to the podium. A single race is a cup of one track.
import { NO_PRESS, type Command } from '../../../sim/command.ts';
import { itemAt } from '../../../sim/list.ts';
import { createRandom, shuffled } from '../../../sim/random.ts';
import { TICKS_PER_SECOND } from '../../../sim/time.ts';
import type { Setup } from '../../game.ts';
import { readSettings } from './options.ts';
import { createRace, graceLeft, stepRace } from './race.ts';
import { standings } from './scoring.ts';
import type { KartEvent, Phase, State } from './state.ts';
import { FIRST_CUP, WILD_CUP } from './tracks.ts';
import { POINTS_BY_PLACE, RACE } from './tuning.ts';

export function create(setup: Setup): State {
  const { seed, track, seats } = setup;
  const settings = readSettings(setup);
  const cup = setup.mode === 'wild-cup' ? WILD_CUP : FIRST_CUP;
  const tracks = track === null ? [...cup] : [track];
  const numbers = seats.map((_, seat) => seat);
  // Pole position is worth a lot, so no seat may own it.
  const grid = shuffled(createRandom(seed, 'first grid'), numbers);
  return {
    seed,
    mode: track === null ? 'cup' : setup.mode,
    players: numbers.filter((seat) => seats[seat] === 'player'),
    settings,
    tracks,
    round: 0,
    phase: { name: 'countdown', age: 0 },
    over: false,
    ...createRace(seed, settings, { track: itemAt(tracks, 0), tracks }, grid),
    tallies: seats.map(() => ({ points: 0, coins: 0, smashed: 0, places: [] })),
    figures: {
      leadChanges: [0],
      events: [],
      longestStall: 0,
      unfinished: 0,
      lapped: [],
      playerLaps: [],
      shoves: 0,
    },
  };
}

function awardPoints({ karts, tallies, figures }: State): void {
  for (const { seat, place, finishedAt } of karts) {
    const tally = itemAt(tallies, seat);
    tally.points += itemAt(POINTS_BY_PLACE, place - 1);
    tally.places.push(place);
    if (finishedAt === null) figures.unfinished++;
  }
}

function startNextRace(state: State): void {
  const track = itemAt(state.tracks, ++state.round);
  const grid = standings(state).reverse();
  Object.assign(state, createRace(state.seed, state.settings, { ...state, track }, grid));
  state.figures.leadChanges.push(0);
}

export function step(state: State, commands: readonly Command[]): KartEvent[] {
  const events: KartEvent[] = [];
  const enter = (name: Phase['name']): void => {
    state.phase = { name, age: 0 };
    events.push({ kind: 'phase', name });
  };
  const age = ++state.phase.age;
  const isSkipped =
    age >= RACE.skipAfter &&
    state.players.some((seat) => itemAt(commands, seat).press !== NO_PRESS);

  switch (state.phase.name) {
    case 'countdown': {
      const number = (RACE.countdown - age) / TICKS_PER_SECOND;
      if (number === 0) enter('racing');
      else if (Number.isInteger(number)) events.push({ kind: 'count', number });
      break;
    }
    case 'racing':
      stepRace(state, commands, events);
      if (state.karts.some((kart) => kart.finishedAt === null) && graceLeft(state) !== 0) break;
      awardPoints(state);
      state.chaos = { stage: 'off' };
      enter('flag');
      break;
    case 'flag':
      stepRace(state, [], events);
      if (age < RACE.flagTicks) break;
      if (state.mode === 'time-trial') state.over = true;
      else enter(state.mode === 'cup' ? 'standings' : 'podium');
      break;
    case 'standings': {
      if (age < RACE.standingsTicks && !isSkipped) break;
      const isLast = state.round === state.tracks.length - 1;
      if (!isLast) startNextRace(state);
      enter(isLast ? 'podium' : 'countdown');
      break;
    }
    case 'podium':
      state.over = age >= RACE.podiumTicks || isSkipped;
  }
  return events;
}
