import { generateMaze } from '../../../src/games/maze/rules/generate.ts';
import { HEADINGS, STEP } from '../../../src/games/maze/rules/grid.ts';
import { AXIS_MAX, NO_PRESS } from '../../../src/sim/command.ts';
import { createRandom } from '../../../src/sim/random.ts';

export const mazeOf = (seed, size) => generateMaze(createRandom(seed, 'test'), size);

/** A crossroads at 5, 5 inside a ring, with side openings along the top at x = 3 and 5. */
export const CROSS = {
  size: 11,
  rows: [
    '###########',
    '#.........#',
    '#.#.#.###.#',
    '#.#...###.#',
    '#.###.###.#',
    '#.........#',
    '#.###.###.#',
    '#.###.###.#',
    '#.###.###.#',
    '#.........#',
    '###########',
  ],
};

/** The command of a keyboard with these directions held, and perhaps one newly pressed. */
export function keys(held, press) {
  const axis = (name) => held.reduce((sum, heading) => sum + STEP[heading][name] * AXIS_MAX, 0);
  return {
    held: held.reduce((bits, heading) => bits | (1 << HEADINGS.indexOf(heading)), 0),
    press: press ? HEADINGS.indexOf(press) : NO_PRESS,
    x: axis('x'),
    y: axis('y'),
  };
}
