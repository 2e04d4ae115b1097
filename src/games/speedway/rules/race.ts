import { itemAt } from '../../../sim/list.ts';
import { approach } from '../../../sim/math.ts';
import { reachOf, yAt } from './course.ts';
import { passTraffic } from './passing.ts';
import { createRivals, driveRivals, touchRivals } from './rivals.ts';
import { scoreOf, type Event, type Player, type Race, type State } from './state.ts';
import { advanceTraffic } from './traffic.ts';
import { BODY, FUEL, RACE, ROAD } from './tuning.ts';

export function createRace(seed: number): Race {
  const rivals = createRivals(seed);
  const place = rivals.length + 1;
  return { ticksLeft: RACE.ticks, laps: 0, place, fuel: 1, cans: 0, extension: 'none', rivals };
}

export function placePoints(place: number): number {
  return itemAt(RACE.placePoints, place - 1);
}

export function stepRace(state: State, race: Race, pedal: boolean, events: Event[]): void {
  const { player } = state;
  recover(player);
  setSpeed(player, race, pedal);
  player.distance += player.speed;
  advanceTraffic(state.traffic, player.speed / RACE.topSpeed, true);
  driveRivals(state, race.rivals, events);
  collide(state, race, events);
  useFuel(state, race, events);
  countLapsAndPlace(state, race, events);
  runClock(state, race, events);
}

function recover(player: Player): void {
  const { phase } = player;
  if (phase.kind === 'driving' || --phase.ticksLeft > 0) return;
  player.phase =
    phase.kind === 'spinning'
      ? { kind: 'recovering', ticksLeft: RACE.graceTicks }
      : { kind: 'driving' };
}

function setSpeed(player: Player, race: Race, pedal: boolean): void {
  if (player.phase.kind === 'spinning') {
    player.speed = approach(player.speed, RACE.spinSpeed, RACE.spinBraking);
    return;
  }
  const fuelled = pedal ? RACE.topSpeed : RACE.cruiseSpeed;
  const wanted = race.fuel > 0 ? fuelled : RACE.crawlSpeed;
  player.speed = approach(
    player.speed,
    wanted,
    wanted > player.speed ? RACE.acceleration : RACE.braking,
  );
}

function collide(state: State, race: Race, events: Event[]): void {
  const { player } = state;
  if (!passTraffic(state, events)) {
    const rival = player.phase.kind === 'driving' && touchRivals(player, race.rivals, events);
    if (!rival) return;

    events.push({ kind: 'crash', x: (rival.x + player.x) / 2, y: BODY.racer.halfLength });
  }
  state.crashes++;
  player.phase = { kind: 'spinning', ticksLeft: RACE.spinTicks };
}

function useFuel({ player, traffic }: State, race: Race, events: Event[]): void {
  const before = race.fuel;
  const effort = player.speed / RACE.topSpeed;
  race.fuel = Math.max(0, before - (effort * effort) / FUEL.tankTicks);
  if (before > FUEL.low && race.fuel <= FUEL.low) events.push({ kind: 'fuelLow' });
  if (before > 0 && race.fuel === 0) events.push({ kind: 'fuelOut' });

  const { across, along } = reachOf('can');
  const found = traffic.cans.find(
    (can) => Math.abs(yAt(can, traffic.clock)) < along && Math.abs(can.x - player.x) < across,
  );
  if (!found) return;
  traffic.cans = traffic.cans.filter((can) => can !== found);
  race.fuel = Math.min(1, race.fuel + FUEL.can);
  race.cans++;
  events.push({ kind: 'refuel' });
}

function countLapsAndPlace(state: State, race: Race, events: Event[]): void {
  const { distance } = state.player;
  if (distance >= (race.laps + 1) * ROAD.lap) {
    race.laps++;
    state.basePoints += RACE.lapPoints;
    events.push({ kind: 'lap' });
  }
  const place = 1 + race.rivals.filter((rival) => rival.distance > distance).length;
  if (place !== race.place) events.push({ kind: 'place', gained: place < race.place });
  race.place = place;
}

function runClock(state: State, race: Race, events: Event[]): void {
  const flagged = --race.ticksLeft === 0;
  const points = flagged ? placePoints(race.place) : 0;
  state.bonusPoints += points;
  if (race.extension === 'none' && scoreOf(state) >= RACE.extendAt) {
    race.extension = 'earned';
    if (!flagged) events.push({ kind: 'extensionEarned' });
  }
  if (!flagged) return;
  events.push({ kind: 'flag', points });
  if (race.extension === 'earned') {
    race.extension = 'running';
    race.ticksLeft = RACE.ticks;
  } else {
    state.endedBy = 'flag';
  }
}
