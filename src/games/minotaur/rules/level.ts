import { cheapest, itemAt } from '../../../sim/list.ts';
import { createRandom, pick, shuffled, type Random } from '../../../sim/random.ts';
import { distance, type Point } from '../../../sim/vector.ts';
import { generateMaze } from '../../maze/rules/generate.ts';
import { exits, floorTiles, type Maze } from '../../maze/rules/grid.ts';
import { distanceField } from '../../maze/rules/paths.ts';
import { createPursuer } from '../../maze/rules/pursuer.ts';
import { createWalker } from '../../maze/rules/walker.ts';
import { explore } from './senses.ts';
import { FOODS, type Level, type Offering } from './state.ts';
import { MAZE_SIZE, OFFERING, quotaOf, START, TORCH } from './tuning.ts';

/** A level depends only on the seed and its number. */
export function createLevel(seed: number, number: number, dark: boolean): Level {
  const random = createRandom(seed, 'maze', number);
  const maze = generateMaze(random, MAZE_SIZE);
  const { altar, player, lair } = choosePlaces(random, maze);
  const level: Level = {
    level: number,
    phase: { kind: 'card', ticks: 0 },
    owed: quotaOf(number),
    maze,
    altar: { ...altar, dishes: [] },
    player: { ...createWalker(player), tray: [] },
    minotaur: {
      ...createPursuer(lair, pick(random, exits(maze, lair))),
      // He first goes to see whether dinner is served, so that even the first tray must get past him.
      mind: { kind: 'wandering', target: altar },
      unfedTicks: 0,
      strideLeft: TORCH.stride,
      heard: null,
    },
    offerings: [],
    offered: 0,
    offeringTicks: 0,
    explored: dark ? new Array<boolean>(MAZE_SIZE * MAZE_SIZE).fill(false) : null,
    whims: createRandom(seed, 'whims', number),
    echoes: createRandom(seed, 'echoes', number),
  };
  for (let count = 0; count < OFFERING.atStart; count++) addOffering(seed, level);
  explore(level);
  return level;
}

function choosePlaces(random: Random, maze: Maze): Record<'altar' | 'player' | 'lair', Point> {
  const tiles = shuffled(random, floorTiles(maze));
  const middle = { x: (maze.size - 1) / 2, y: (maze.size - 1) / 2 };
  // On a junction, so that there is a way out other than the one that he comes by.
  const junctions = tiles.filter((tile) => exits(maze, tile).length > 2);
  const altar = cheapest(junctions, (tile) => distance(tile, middle)) ?? itemAt(tiles, 0);

  const fromAltar = distanceField(maze, [altar]);
  const [nearest, furthest] = START.altarToPlayer;
  const player = pick(
    random,
    tiles.filter((tile) => fromAltar(tile) >= nearest && fromAltar(tile) <= furthest),
  );

  const fromPlayer = distanceField(maze, [player]);
  const lairs = tiles.filter(
    (tile) => fromAltar(tile) >= nearest && tile.x !== player.x && tile.y !== player.y,
  );
  const shortfall = (tile: Point): number => Math.max(0, START.playerToMinotaur - fromPlayer(tile));
  return { altar, player, lair: cheapest(lairs, shortfall) ?? itemAt(tiles, 0) };
}

/** Each offering has a stream of its own, so that one displaced by the player moves no other. */
export function addOffering(seed: number, level: Level): Offering {
  const { maze, altar, player, minotaur, offerings } = level;
  const random = createRandom(seed, `offering/${level.level}`, level.offered++);
  const fromAltar = distanceField(maze, [altar]);
  const others = [player, minotaur, ...offerings];
  const food = pick(random, FOODS);
  const places = shuffled(random, floorTiles(maze)).filter(
    (tile) =>
      fromAltar(tile) >= OFFERING.fromAltar &&
      others.every((other) => distance(tile, other) >= OFFERING.clearance),
  );
  const offering = { ...itemAt(places, 0), food };
  offerings.push(offering);
  return offering;
}
