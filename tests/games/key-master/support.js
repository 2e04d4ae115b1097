import { KEY_MASTER } from '../../../src/games/key-master/index.ts';
import { createHunter } from '../../../src/games/key-master/rules/chase/hunter.ts';
import { tuningOf } from '../../../src/games/key-master/rules/classic/tuning.ts';
import { DASH_ACTION } from '../../../src/games/key-master/rules/gauntlet/dash.ts';
import { enterFloor } from '../../../src/games/key-master/rules/gauntlet/rules.ts';
import { createHand } from '../../../src/games/maze/rules/steering.ts';
import { createWalker } from '../../../src/games/maze/rules/walker.ts';
import { createSetup } from '../../../src/games/setup.ts';
import { IDLE } from '../../../src/sim/command.ts';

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
    hunter: createHunter(find('C'), tuningOf(level)),
    key: find('K'),
    door: find('D'),
  };
}

export const newGauntlet = (seed = 1) =>
  rules.create(createSetup(KEY_MASTER, { seed, mode: 'gauntlet' }));

/**
 * A gauntlet floor, drawn as for `scene` from its second row down; the rest is wall. `G` is a
 * guard, `*` cheese, `o` a mousehole and `=` a gate.
 */
export function drawnLayout(drawn) {
  const size = Math.max(drawn.length + 2, ...drawn.map((row) => row.length));
  const rows = Array.from({ length: size }, (_, y) => (drawn[y - 1] ?? '').padEnd(size, '#'));
  const all = (mark) =>
    rows.flatMap((row, y) => [...row].flatMap((one, x) => (one === mark ? [{ x, y }] : [])));
  const passages = (mark) => all(mark).map((tile) => ({ ...tile, way: 'x' }));
  const [start, lair, key, door] = [...'PCKD'].map((mark) => all(mark)[0]);
  const maze = { size, rows: rows.map((row) => row.replace(/[^#o]/g, '.').replace(/o/g, '#')) };
  const beats = all('G').map((post) => [post, start]);
  return {
    maze,
    start,
    lair,
    key,
    door,
    beats,
    cheese: all('*'),
    holes: passages('o'),
    gates: passages('='),
  };
}

export function floorScene(drawn) {
  return { ...newGauntlet(), ...enterFloor(drawnLayout(drawn), 1), phase: { kind: 'chase' } };
}

/** One tick with the dash pressed. */
export function dash(state) {
  return rules.step(state, [{ ...IDLE, press: DASH_ACTION }]).map(({ kind }) => kind);
}

/** Holds a direction, or none, for some ticks or until an event. Returns each event's kind. */
export function hold(state, heading, until) {
  const hand = createHand();
  const events = [];
  const limit = typeof until === 'number' ? until : 3600;
  for (let tick = 0; tick < limit && !events.includes(until); tick++) {
    events.push(...rules.step(state, [hand(heading)]).map(({ kind }) => kind));
  }
  return events;
}
