import type { Outcome, Rules } from '../../../../../src/games/game.ts';
import { AXIS_MAX, type Command } from '../../../../../src/sim/command.ts';
import { cheapest, itemAt } from '../../../../../src/sim/list.ts';
import { clamp, lerp } from '../../../../../src/sim/math.ts';
import { placesOf } from '../../../../../src/sim/places.ts';
import { distance, length } from '../../../../../src/sim/vector.ts';
import { create, somewhere, type Event, type Hero, type Slime, type State } from './state.ts';
import { APPLE_POINTS, HERO, LAWN, ROLL, ROUND_TICKS, SLIME } from './tuning.ts';

/** An action's number is its place in the game's `controls`. */
export const ROLL_ACTION = 4;
const EDGE = 20;

export const RULES: Rules<State, Event> = { create, step, score, outcome };

function step(state: State, commands: readonly Command[]): Event[] {
  const events: Event[] = [];
  const heroes = state.heroes.filter(({ hearts }) => hearts > 0);
  if (state.tick++ % SLIME.everyTicks === 0) addSlime(state);
  for (const slime of state.slimes) moveSlime(slime, heroes, state.tick / ROUND_TICKS);
  // Seats take turns to go first, so that none wins every tie.
  for (const hero of state.tick % 2 === 0 ? heroes : heroes.reverse()) {
    moveHero(hero, itemAt(commands, hero.seat), events);
    eat(state, hero, events);
    meetSlimes(state, hero, events);
  }
  return events;
}

/** The first person's. */
function score({ heroes }: State): number {
  return heroes.find(({ isPerson }) => isPerson)?.points ?? 0;
}

function outcome(state: State): Outcome | undefined {
  const { tick, heroes } = state;
  const isAlive = heroes.some(({ isPerson, hearts }) => isPerson && hearts > 0);
  if (isAlive && tick < ROUND_TICKS) return undefined;
  if (heroes.length === 1) return { won: isAlive, score: score(state) };
  const seatPoints = heroes.map(({ points }) => points);
  const seatPlaces = placesOf(seatPoints);
  const won = heroes.some(({ isPerson, seat }) => isPerson && seatPlaces[seat] === 1);
  return { won, score: score(state), seatPlaces, seatPoints };
}

function addSlime(state: State): void {
  state.slimes.push({ ...somewhere(state.slimeLuck), dx: 0, dy: 0, age: 0 });
}

function moveSlime(slime: Slime, heroes: readonly Hero[], lateness: number): void {
  const prey = cheapest(heroes, (hero) => distance(hero, slime));
  if (++slime.age < SLIME.growTicks || !prey) return;
  const gap = distance(slime, prey) || 1;
  slime.dx += ((prey.x - slime.x) / gap) * SLIME.pull;
  slime.dy += ((prey.y - slime.y) / gap) * SLIME.pull;
  const brake = Math.min(1, lerp(...SLIME.speeds, lateness) / length(slime.dx, slime.dy));
  slime.x += slime.dx *= brake;
  slime.y += slime.dy *= brake;
  if (slime.x < EDGE || slime.x > LAWN - EDGE) slime.dx *= -1;
  if (slime.y < EDGE || slime.y > LAWN - EDGE) slime.dy *= -1;
  slime.x = clamp(slime.x, EDGE, LAWN - EDGE);
  slime.y = clamp(slime.y, EDGE, LAWN - EDGE);
}

function moveHero(hero: Hero, { x, y, press }: Command, events: Event[]): void {
  const push = length(x, y);
  hero.safeTicks = Math.max(0, hero.safeTicks - 1);
  hero.rollTicks = Math.max(0, hero.rollTicks - 1);
  if (push > 0 && hero.rollTicks === 0) hero.facing = { x: x / push, y: y / push };
  if (press === ROLL_ACTION && hero.canRoll) {
    hero.canRoll = false;
    hero.chain = 0;
    hero.rollTicks = ROLL.ticks;
    hero.safeTicks = Math.max(hero.safeTicks, ROLL.ticks + ROLL.grace);
    events.push({ kind: 'rolled', at: { x: hero.x, y: hero.y } });
  }
  const speed = hero.rollTicks > 0 ? ROLL.speed : HERO.speed * Math.min(1, push / AXIS_MAX);
  hero.x = clamp(hero.x + hero.facing.x * speed, EDGE, LAWN - EDGE);
  hero.y = clamp(hero.y + hero.facing.y * speed, EDGE, LAWN - EDGE);
}

function eat(state: State, hero: Hero, events: Event[]): void {
  if (distance(hero, state.apple) > HERO.reach) return;
  events.push({ kind: 'ate', at: state.apple, points: APPLE_POINTS });
  hero.points += APPLE_POINTS;
  hero.canRoll = true;
  const eaten = state.apple;
  while (distance(eaten, state.apple) < LAWN / 3) state.apple = somewhere(state.appleLuck);
  addSlime(state);
}

function meetSlimes(state: State, hero: Hero, events: Event[]): void {
  const reach = hero.rollTicks > 0 ? ROLL.reach : SLIME.reach;
  const met = state.slimes.filter(
    (slime) => slime.age >= SLIME.growTicks && distance(slime, hero) < reach,
  );
  if (met.length === 0 || (hero.rollTicks === 0 && hero.safeTicks > 0)) return;
  state.slimes = state.slimes.filter((slime) => !met.includes(slime));
  if (hero.rollTicks > 0) {
    for (const { x, y } of met) {
      const points = ROLL.points * ++hero.chain;
      hero.points += points;
      events.push({ kind: 'popped', at: { x, y }, points });
    }
  } else {
    hero.hearts--;
    hero.safeTicks = HERO.safeTicks;
    events.push({ kind: 'hurt', at: { x: hero.x, y: hero.y } });
  }
}
