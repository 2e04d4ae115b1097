import { BUMPER_KART } from '../../src/games/bumper-kart/index.ts';
import type { Game } from '../../src/games/game.ts';
import { KEY_MASTER } from '../../src/games/key-master/index.ts';
import { GAMES } from '../../src/games/list.ts';
import { generateMaze } from '../../src/games/maze/rules/generate.ts';
import { floorTiles } from '../../src/games/maze/rules/grid.ts';
import { Run, withBots } from '../../src/games/run.ts';
import { createSetup } from '../../src/games/setup.ts';
import { IDLE } from '../../src/sim/command.ts';
import { itemAt } from '../../src/sim/list.ts';
import { between, createRandom } from '../../src/sim/random.ts';
import { seconds, TICKS_PER_SECOND } from '../../src/sim/time.ts';
import { playOut } from '../play-out.ts';
import { medianOf, type Row } from './measure.ts';

const LEAST_TIMES_REAL = 100;
const MAX_COST_OF_TENFOLD = 15;

function timesRealTime(game: Game): number {
  const start = performance.now();
  const ticks = [1, 2, 3].reduce(
    (sum, seed) => sum + playOut(game, createSetup(game, { seed }), 'expert').ticks,
    0,
  );
  return ticks / TICKS_PER_SECOND / ((performance.now() - start) / 1000);
}

function msPerTick<State, Event>(run: Run<State, Event>, ticks: number): number {
  const start = performance.now();
  while (!run.outcome && run.tick < ticks) run.step();
  return (performance.now() - start) / run.tick;
}

/** A race whose every prop has `copies - 1` more scattered near it. */
function kartTick(copies: number): number {
  const setup = createSetup(BUMPER_KART, { seed: 1, mode: 'race' });
  const run = new Run(BUMPER_KART, setup, withBots(BUMPER_KART, setup, 'expert'));
  const random = createRandom(1, 'clutter');
  const near = (value: number): number => value + between(random, -40, 40);
  const { props } = run.state;
  for (const prop of [...props]) {
    for (let copy = 1; copy < copies; copy++)
      props.push({ ...prop, x: near(prop.x), y: near(prop.y) });
  }
  return msPerTick(run, seconds(30));
}

/** The hunter crossing a maze of this size, from one corner toward a player in the other. */
function mazeTick(size: number): number {
  const run = new Run(KEY_MASTER, createSetup(KEY_MASTER, { seed: 1 }), () => IDLE);
  const maze = generateMaze(createRandom(1, 'maze'), size);
  const tiles = floorTiles(maze);
  const tileAt = (share: number): object => itemAt(tiles, Math.floor((tiles.length - 1) * share));
  Object.assign(run.state, { maze, phase: { kind: 'chase' }, key: tileAt(0.4), door: tileAt(0.6) });
  if (!('hunter' in run.state)) throw new Error("Key Master's first mode has no hunter.");
  Object.assign(run.state.player, tileAt(0));
  Object.assign(run.state.hunter, tileAt(1));
  return msPerTick(run, seconds(10));
}

export async function benchSimulation(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const game of GAMES) {
    const times = await medianOf(() => timesRealTime(game));
    rows.push({
      measure: `${game.id}, rules and bots`,
      result: `${times.toFixed(0)}× real time`,
      target: `≥ ${LEAST_TIMES_REAL}×`,
      met: times >= LEAST_TIMES_REAL,
    });
  }
  const tenfold = [
    ['10× the props', () => kartTick(1), () => kartTick(10)],
    ['10× the maze area', () => mazeTick(30), () => mazeTick(95)],
  ] as const;
  for (const [measure, usual, large] of tenfold) {
    const ratio = (await medianOf(large, 9)) / (await medianOf(usual, 9));
    rows.push({
      measure,
      result: `${ratio.toFixed(1)}× a tick`,
      target: `≤ ${MAX_COST_OF_TENFOLD}×`,
      met: ratio <= MAX_COST_OF_TENFOLD,
    });
  }
  return rows;
}
