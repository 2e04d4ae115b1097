import { describe, expect, test } from 'vitest';
import { exits, isFloor } from '../../../src/games/maze/rules/grid.ts';
import { distanceField } from '../../../src/games/maze/rules/paths.ts';
import { createLevel } from '../../../src/games/minotaur/rules/level.ts';
import { speedOf } from '../../../src/games/minotaur/rules/mind.ts';
import { RULES } from '../../../src/games/minotaur/rules/rules.ts';
import { isLit } from '../../../src/games/minotaur/rules/senses.ts';
import * as tuning from '../../../src/games/minotaur/rules/tuning.ts';
import { IDLE } from '../../../src/sim/command.ts';
import { seconds } from '../../../src/sim/time.ts';
import { distance } from '../../../src/sim/vector.ts';
import { CROSS, keys } from '../maze/support.js';

const { CARD_GUARD_TICKS, CARD_TICKS, HUNGER, MINOTAUR, OFFERING, START } = tuning;
const STILL = { kind: 'waiting', ticksLeft: MINOTAUR.glanceTicks * 1000 - 1 };
const dish = (points = 100) => ({ food: 'fish', points });

/** A level in progress on the crossroads, with the altar in its middle and no offerings about. */
function scene({ player, minotaur, dishes = [], ...rest } = {}) {
  const state = RULES.create({ seed: 1, mode: 'classic' });
  Object.assign(state.player, { x: 1, y: 1 }, player);
  Object.assign(state.minotaur, { x: 9, y: 9, heading: 'left', mind: { ...STILL } }, minotaur);
  const altar = { x: 5, y: 5, dishes };
  return Object.assign(
    state,
    { maze: CROSS, altar, phase: { kind: 'serving' }, offerings: [], owed: 9 },
    rest,
  );
}

/** Steps for some ticks, or until a condition holds. Returns the kinds of event. */
function run(state, until, command = IDLE) {
  const events = [];
  const isDone = typeof until === 'number' ? (tick) => tick >= until : until;
  for (let tick = 0; !isDone(tick) && !RULES.outcome(state); tick++) {
    if (tick > seconds(200)) throw new Error('It never happened.');
    events.push(...RULES.step(state, [command]).map(({ kind }) => kind));
  }
  return events;
}
const mindOf = (state) => state.minotaur.mind.kind;

describe('levels', () => {
  test('quotas and speeds grow with the logarithm', () => {
    expect([1, 2, 3, 4, 5, 6, 7, 8, 9].map(tuning.quotaOf)).toEqual([1, 2, 3, 5, 7, 9, 11, 14, 17]);
    expect(tuning.chaseSpeed(1)).toBe(MINOTAUR.baseSpeed);
    expect(tuning.chaseSpeed(8)).toBeCloseTo(MINOTAUR.baseSpeed + 1.5 * MINOTAUR.speedUnit);
  });

  test('everything has a floor tile of its own, and he starts far away and out of sight', () => {
    const faulty = [];
    for (let seed = 0; seed < 2000; seed++) {
      const { maze, altar, player, minotaur, offerings } = createLevel(seed, 1 + (seed % 9), false);
      const things = [altar, player, minotaur, ...offerings];
      const fromPlayer = distanceField(maze, [player]);
      const isSound =
        things.every((thing) => isFloor(maze, thing.x, thing.y) && fromPlayer(thing) < Infinity) &&
        new Set(things.map(({ x, y }) => `${x},${y}`)).size === 3 + OFFERING.atStart &&
        exits(maze, altar).length >= 3 &&
        fromPlayer(minotaur) >= START.playerToMinotaur &&
        minotaur.x !== player.x &&
        minotaur.y !== player.y;
      if (!isSound) faulty.push(seed);
    }
    expect(faulty).toEqual([]);
  });

  test('nothing moves during the card, which a press dismisses only after its guard', () => {
    const state = RULES.create({ seed: 2, mode: 'classic' });
    const before = structuredClone([state.player, state.minotaur]);
    run(state, CARD_GUARD_TICKS - 1, keys(['left'], 'left'));
    expect([state.player, state.minotaur]).toEqual(before);
    expect(run(state, 1, keys(['left'], 'left'))).toContain('go');
    expect(run(RULES.create({ seed: 2, mode: 'classic' }), CARD_TICKS)).toEqual(['go']);
  });

  test('at the quota he finishes the altar harmlessly, and points carry to a new maze', () => {
    const state = scene({ owed: 1, dishes: [dish(300), dish(300), dish(300)] });
    run(state, () => state.phase.kind === 'feast');
    expect(state.points).toBe(300);
    Object.assign(state.player, { x: 5, y: 5 });
    run(state, () => state.level === 2);
    expect(state).toMatchObject({ ...createLevel(1, 2, false), points: 900, eaten: 3, owed: 2 });
  });

  test('what is still on the tray is tossed to him, at the price of single offerings', () => {
    const state = scene({ owed: 1, dishes: [dish()], player: { tray: Array(3).fill('cake') } });
    run(state, () => state.level === 2);
    expect(state).toMatchObject({ points: 400, eaten: 4, fullTrays: 0, player: { tray: [] } });
  });

  test('he opens a level by walking to the altar', () => {
    const { minotaur, altar } = createLevel(5, 1, false);
    expect(minotaur.mind).toEqual({ kind: 'wandering', target: { x: altar.x, y: altar.y } });
  });
});

describe('offerings', () => {
  test('appear on a timer, up to a limit', () => {
    const state = scene();
    expect(run(state, OFFERING.everyTicks - 1)).not.toContain('appeared');
    expect(run(state, 1)).toContain('appeared');
    run(state, OFFERING.everyTicks * 6);
    expect(state.offerings).toHaveLength(OFFERING.mostWaiting);
  });

  test('a tray holds three, and each slows the waiter', () => {
    const state = scene({ offerings: [2, 3, 4, 5].map((x) => ({ x, y: 1, food: 'cake' })) });
    run(state, 70, keys(['right']));
    expect(state.player.tray).toHaveLength(3);
    expect(state.offerings).toHaveLength(1);
    const covered = [0, 1, 2, 3].map((count) => {
      const laden = scene({ player: { tray: Array(count).fill('cake') } });
      run(laden, seconds(1), keys(['right']));
      return Math.round((laden.player.x - 1) * 10) / 10;
    });
    expect(covered).toEqual([5, 4.6, 4.2, 3.8]);
  });

  test.each([
    [1, 100],
    [2, 400],
    [3, 900],
  ])('a tray of %i scores %i, but only as he eats', (count, points) => {
    const state = scene({ player: { x: 4, y: 5, tray: Array(count).fill('cake') } });
    run(state, () => state.player.tray.length === 0, keys(['right']));
    run(state, 30, keys(['left']));
    run(state, () => mindOf(state) === 'eating');
    expect([state.points, state.owed]).toEqual([0, 9]);
    run(state, () => state.altar.dishes.length === 0);
    expect([state.points, state.owed]).toEqual([points, 9 - count]);
  });

  test('he hears a fuller tray from further off', () => {
    const mindAfter = (tray) => {
      const state = scene({
        player: { x: 5, y: 7, tray },
        offerings: [{ x: 5, y: 7, food: 'cake' }],
      });
      run(state, 1);
      return mindOf(state);
    };
    expect([mindAfter([]), mindAfter(['cake', 'cake'])]).toEqual(['waiting', 'alarmed']);
  });
});

describe('the Minotaur', () => {
  const mindAfter = (setting, ticks = 1) => {
    const state = scene(setting);
    run(state, ticks);
    return mindOf(state);
  };

  test('sees down the corridor that he faces, but not behind him or through walls', () => {
    expect(mindAfter({ player: { x: 1, y: 9 } })).toBe('chasing');
    expect(mindAfter({ player: { x: 9, y: 1 } })).toBe('waiting');
    expect(mindAfter({ player: { x: 5, y: 7 }, minotaur: { y: 7 } })).toBe('waiting');
  });

  test('waits, wanders to a spot, and waits again', () => {
    const state = scene({
      minotaur: { mind: { kind: 'waiting', ticksLeft: 5 } },
      player: { x: 4, y: 3 },
    });
    run(state, 6);
    const { kind, target } = state.minotaur.mind;
    const pace = speedOf(state);
    run(state, () => mindOf(state) !== 'wandering');
    expect([kind, mindOf(state)]).toEqual(['wandering', 'waiting']);
    expect(state.minotaur).toMatchObject(target);
    expect(pace).toBeLessThan(tuning.chaseSpeed(1));
  });

  test('roars before he charges, and gloats when he catches', () => {
    const state = scene({ player: { x: 1, y: 9 } });
    expect(run(state, MINOTAUR.roarTicks)).toEqual(['spotted']);
    expect(state.minotaur.x).toBe(9);
    run(state, () => false);
    expect(mindOf(state)).toBe('gloating');
    expect(RULES.outcome(state)).toMatchObject({ won: false, score: 0, level: 1, spotted: 1 });
  });

  test('goes to where he last saw the player, and gives up there', () => {
    const state = scene({ player: { x: 5, y: 9 } });
    run(state, 1);
    run(state, 50, keys(['up']));
    expect(state.minotaur.mind).toMatchObject({ kind: 'alarmed', target: { x: 5, y: 9 } });
    expect(run(state, 80, keys(['left']))).toContain('gaveUp');
    expect(state.minotaur).toMatchObject({ x: 5, y: 9 });
  });

  test('drops a chase for food, and finishes his bite with the player in plain view', () => {
    const state = scene({ player: { x: 1, y: 5 }, minotaur: { x: 9, y: 5 } });
    run(state, 1);
    state.altar.dishes.push(dish());
    run(state, 1);
    expect(mindOf(state)).toBe('fetching');
    run(state, () => mindOf(state) === 'eating');
    run(state, MINOTAUR.biteTicks - 2);
    expect([mindOf(state), state.points, state.minotaur.unfedTicks]).toEqual(['eating', 0, 0]);
    expect(run(state, 1)).toContain('ate');
  });

  test('rumbles, then tracks an unseen player ever faster', () => {
    const state = scene({
      minotaur: { unfedTicks: HUNGER.rumbleTicks - 1 },
      player: { x: 4, y: 3 },
    });
    const events = run(state, () => mindOf(state) === 'tracking');
    expect(events.filter((kind) => kind === 'rumble' || kind === 'hungry')).toEqual([
      'rumble',
      'hungry',
    ]);
    const pace = speedOf(state);
    run(state, 60);
    expect(speedOf(state)).toBeGreaterThan(pace);
    run(state, () => false);
    expect(RULES.outcome(state).hungry).toBe(true);
  });

  test('catches a player who hides, on every seed', () => {
    for (let seed = 0; seed < 40; seed++) {
      const state = RULES.create({ seed, mode: 'classic' });
      run(state, seconds(60));
      expect(RULES.outcome(state), `seed ${seed}`).toBeDefined();
    }
  });
});

describe('torchlight', () => {
  test('lights only what is near, and remembers where it has been', () => {
    const state = RULES.create({ seed: 3, mode: 'torchlight' });
    const known = () => state.explored.flatMap((seen, tile) => (seen ? [tile] : []));
    const atStart = known();
    expect(isLit(state, state.player) && isLit(state, state.altar)).toBe(true);
    expect(isLit(state, { x: state.player.x + 4, y: 0 })).toBe(false);
    expect(atStart.length).toBeLessThan(60);
    run(state, CARD_TICKS + 30, keys([exits(state.maze, state.player)[0]]));
    expect(known()).toEqual(expect.arrayContaining(atStart));
    expect(known().length).toBeGreaterThan(atStart.length);
  });

  test('hoofbeats come from near him, but not from exactly where he is', () => {
    const state = scene({ dishes: [dish()] });
    run(state, () => state.minotaur.heard !== null);
    const error = distance(state.minotaur.heard, state.minotaur);
    expect(error).toBeGreaterThan(0);
    expect(error).toBeLessThan(
      distance(state.player, state.minotaur) * tuning.TORCH.vagueness * 1.42,
    );
  });
});
