import { KEY_MASTER } from '../../../src/games/key-master/index.ts';
import { createHunter } from '../../../src/games/key-master/rules/hunter.ts';
import { createHand } from '../../../src/games/maze/rules/steering.ts';
import { createWalker } from '../../../src/games/maze/rules/walker.ts';
import { createSetup } from '../../../src/games/setup.ts';

export const { rules } = KEY_MASTER;
export const newGame = (seed = 1) => rules.create(createSetup(KEY_MASTER, { seed }));

/** A chase in a maze drawn as text: `P` is the player, `C` the cat, `K` the key and `D` the door. */
export function scene(rows, level = 1) {
  const find = (mark) => {
    const y = rows.findIndex((row) => row.includes(mark));
    return { x: rows[y].indexOf(mark), y };
  };
  return {
    ...newGame(),
    level,
    phase: { kind: 'chase' },
    maze: { size: rows[0].length, rows: rows.map((row) => row.replace(/[PCKD]/g, '.')) },
    player: createWalker(find('P')),
    hunter: createHunter(find('C'), level),
    key: find('K'),
    door: find('D'),
  };
}

/** Holds a direction, or none, for some ticks or until an event. Returns every event. */
export function hold(state, heading, until) {
  const hand = createHand();
  const events = [];
  const limit = typeof until === 'number' ? until : 3600;
  for (let tick = 0; tick < limit && !events.includes(until); tick++) {
    events.push(...rules.step(state, [hand(heading)]));
  }
  return events;
}
