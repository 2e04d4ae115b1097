import { afterEach, describe, expect, test, vi } from 'vitest';
import { Bench } from '../../src/dev/bench.ts';
import { usualKnobs } from '../../src/dev/knobs.ts';
import { botControls, clockControls } from '../../src/dev/panel/controls.ts';
import { rowsOf } from '../../src/dev/panel/state-rows.ts';
import { NO_BOT } from '../../src/games/absent.ts';
import { playNow } from '../../src/shell/contests/contest.ts';
import { TestDrive } from '../../src/shell/contests/test-drive.ts';
import { hashState } from '../../src/sim/hash.ts';
import TRACK_CODES from '../golden/track-codes.json' with { type: 'json' };
import { openRoom } from '../shell/party/room.js';
import { KART } from '../shell/support.js';
import { RELEASED } from '../support/released.js';
import { walkingGame } from '../support/walking-game.js';

afterEach(() => vi.restoreAllMocks());

/** A page under the overlay. `save` reloads it with other games, as the dev server would. */
async function open(games = [walkingGame()], address = { game: 'walk' }, memo = {}) {
  const room = await openRoom({ games, address });
  function respond(work) {
    try {
      room.respond(work);
    } catch (error) {
      room.respond(() => room.flow.fail(error.message));
    }
  }
  const tick = () => respond(() => room.wait(1));
  const { screens, flow } = room;
  const bench = new Bench({ screens, flow, respond, tick }, { ...usualKnobs(), ...memo.knobs });
  if (memo.bookmark) bench.returnTo(memo.bookmark);
  const save = (edited = games) =>
    open(
      edited,
      address,
      JSON.parse(JSON.stringify({ knobs: bench.knobs, bookmark: bench.bookmark() })),
    );
  return { room, bench, save, tick };
}

/** One step to the right, every ten ticks. */
function walk(room, ticks, key = 'ArrowRight') {
  for (let tick = 0; tick < ticks; tick += 10) {
    room.press(key);
    room.wait(10);
  }
}

async function midRun(games, address) {
  const page = await open(games, address);
  page.room.click('play');
  walk(page.room, 100);
  return page;
}

const throwsAt = (tick) => {
  vi.spyOn(console, 'error').mockImplementation(() => undefined);
  const onStep = (state) => {
    if (state.tick === tick) throw new Error('Oops');
  };
  return [walkingGame({ onStep })];
};
const scoresOf = ({ store }) =>
  Object.values(store.save.records).flatMap((top) => top.map(({ score }) => score));

describe('a save', () => {
  test('returns from the pause to the same tick through the new rules, until a press', async () => {
    const first = await midRun();
    first.room.press('Escape');
    const { room, bench } = await first.save([walkingGame({ stride: 3 })]);
    room.press('ShiftLeft');
    room.wait(60);
    expect([room.screen.name, room.run.state]).toEqual(['play', { tick: 100, walked: [30] }]);
    expect(bench.note).toEqual({ text: 'Replayed to tick 100.', isTrouble: false });
    room.press('KeyX');
    room.wait(400);
    expect(room.read()).toContain('A rehearsal sets no record');
    expect(scoresOf(room)).toEqual([]);
  });

  test.each([
    [
      'end sooner',
      () => [walkingGame({ length: 70 })],
      70,
      'The run now ends at tick 70, before 100.',
    ],
    ['throw', () => throwsAt(70), 70, 'Tick 71 of 100 now throws: Oops'],
    ['throw at once', () => throwsAt(0), 0, 'Tick 1 of 100 now throws: Oops'],
  ])(
    'of rules that %s stops there, and their mending goes all the way',
    async (_, games, tick, text) => {
      const broken = await (await (await midRun()).save(games())).save();
      expect([broken.room.screen.name, broken.room.run.tick]).toEqual(['play', tick]);
      expect(broken.bench.note).toEqual({ text, isTrouble: true });
      expect((await broken.save([walkingGame()])).room.run.state).toEqual({
        tick: 100,
        walked: [10],
      });
    },
  );

  test.each([
    ['a view that throws', { createView: () => JSON.parse('{') }, 'error'],
    ['rules that cannot start', { rules: { create: () => JSON.parse('{') } }, 'title'],
    ['a game without the mode', { modes: walkingGame().modes.slice(1) }, 'title'],
  ])('of %s keeps the run for the next', async (_, changes, screen) => {
    const broken = await (await midRun()).save([walkingGame(changes)]);
    expect(broken.room.screen.name).toBe(screen);
    expect((await broken.save([walkingGame()])).room.run.state).toEqual({
      tick: 100,
      walked: [10],
    });
  });

  test('on the error screen returns to the tick before the error', async () => {
    const page = await midRun(throwsAt(100));
    page.tick();
    expect(page.room.screen.name).toBe('error');
    expect((await page.save([walkingGame()])).room.run.state).toEqual({ tick: 100, walked: [10] });
  });

  test('on the result returns to it, unless the run no longer ends there', async () => {
    const page = await midRun();
    page.room.wait(210);
    const again = await page.save([walkingGame({ stride: 2 })]);
    expect([again.room.screen.name, again.room.run.outcome.score]).toEqual(['result', 320]);
    const longer = await again.save([walkingGame({ length: 999 })]);
    expect([longer.room.screen.name, longer.room.run.tick]).toEqual(['play', 300]);
    expect(longer.bench.note.text).toBe('The run no longer ends at tick 300.');
  });

  test('on a title, or after the run was left, returns to no run', async () => {
    expect((await open()).bench.bookmark()).toBeUndefined();
    const { room, bench } = await (await midRun()).save();
    room.press('Escape');
    room.click('menu');
    expect([bench.bookmark(), bench.note]).toEqual([undefined, undefined]);
  });

  test('keeps a changed option, and says so if its value has gone', async () => {
    const page = await open();
    page.room.click('game-options', 'option-hill', 'back', 'play');
    page.room.wait(10);
    expect((await page.save()).room.run.setup.options).toEqual({ hill: 'steep' });
    const options = [{ id: 'hill', label: '', choices: [{ value: 'flat' }], initial: 'flat' }];
    const { bench } = await page.save([walkingGame({ options })]);
    expect(bench.note.text).toBe('Replayed to tick 10. The option "hill" is now "flat".');
  });

  test('keeps two players in their seats, with their own keys', async () => {
    const page = await open(undefined, { game: 'walk', mode: 'party' });
    page.room.click('lobby');
    page.room.press('KeyW', ['ArrowLeft', 'ArrowRight']);
    page.room.click('play');
    walk(page.room, 50, 'KeyA');
    const { room } = await page.save();
    expect(room.run.state.walked).toEqual([-5, 0, 50, 50]);
    room.press('Space');
    room.wait(48);
    walk(room, 20);
    expect(room.run.state.walked).toEqual([-5, 2, 70, 70]);
  });

  test("keeps a daily round's limit, and does not use up the one go", async () => {
    const { room } = await (await midRun(undefined, { daily: '' })).save();
    room.press('KeyX');
    room.wait(200);
    expect([room.screen.name, room.run.tick, room.store.save.daily]).toEqual(['result', 200, {}]);
  });

  test("keeps a player's own track", async () => {
    const page = await open([KART], { game: KART.id });
    const [{ code }] = TRACK_CODES;
    const { contest, round } = playNow(new TestDrive(page.room.flow.venue, KART, code));
    page.room.respond(() => page.room.flow.runs.play(contest, round));
    walk(page.room, 250, 'ArrowUp');
    const { run } = (await page.save()).room;
    expect([run.setup.track, run.state]).toEqual([code, page.room.run.state]);
  });

  test('keeps the ghost in step', async () => {
    const { room, save } = await midRun();
    room.wait(260);
    room.click('same-seed');
    room.wait(50);
    const { rival, live } = (await save()).bench.take.sitting;
    expect([rival.state, live.lead]).toEqual([{ tick: 50, walked: [5] }, -5]);
  });
});

describe('the overlay', () => {
  test('pauses and steps; steps repeat what a step back undid, and playing on does not', async () => {
    const { room, bench } = await midRun();
    bench.togglePause();
    room.wait(5);
    bench.step(1);
    expect(room.run.state).toEqual({ tick: 101, walked: [10] });
    bench.stepBack(60);
    bench.stepBack(1);
    expect(room.run.state).toEqual({ tick: 40, walked: [4] });
    bench.step(20);
    expect(room.run.state).toEqual({ tick: 60, walked: [6] });
    bench.togglePause();
    room.wait(40);
    expect(room.run.state).toEqual({ tick: 100, walked: [6] });
  });

  test.each([
    ['nothing', () => undefined, [310]],
    ['a pause', (bench) => [bench.togglePause(), bench.togglePause()], [310]],
    ['a step', (bench) => [bench.step(1), bench.togglePause()], [110]],
    ['a step back', (bench) => [bench.stepBack(1), bench.togglePause()], [110]],
    ['slow motion', (bench) => (bench.knobs.speed = 0.5), [110]],
    ['a bot', (bench) => bench.setBots([0]), [110]],
  ])('after %s, the records hold only what was played by hand', async (_, touch, scores) => {
    const { room, bench } = await midRun();
    touch(bench);
    room.wait(260);
    expect([room.screen.name, scoresOf(room)]).toEqual(['result', scores]);
  });

  test('a step back from the result counts nothing twice', async () => {
    const { room, bench } = await midRun();
    room.wait(210);
    bench.stepBack(60);
    bench.setBots([0]);
    bench.togglePause();
    room.wait(70);
    expect([room.run.outcome.score, scoresOf(room)]).toEqual([370, [310]]);
  });

  test('slow motion scales the clock', async () => {
    const { room, bench } = await midRun();
    const speeds = [1, 2, 3, 4].map(() => {
      clockControls(bench)
        .find(({ id }) => id === 'speed')
        .act();
      return room.screen.speed;
    });
    expect(speeds).toEqual([1 / 2, 1 / 4, 1 / 8, 1]);
  });

  test('a bot plays on through lost focus and a save, and hands the seat back', async () => {
    const first = await midRun();
    first.bench.setBots([0]);
    first.room.screen.onInterrupt();
    first.room.wait(10);
    const { room, bench } = await first.save();
    room.wait(10);
    bench.setBots([]);
    room.wait(10);
    expect(room.run.state).toEqual({ tick: 130, walked: [30] });
  });

  test('a game without a bot says so, and its seat stays with the player', async () => {
    const { room, bench } = await midRun([walkingGame({ createBot: NO_BOT })]);
    bench.setBots([0]);
    walk(room, 10);
    expect(botControls(bench)).toMatchObject([{ isDisabled: true }]);
    expect([room.run.state.walked, bench.take.setsNoRecord]).toEqual([[11], false]);
  });

  test.each(RELEASED)(
    'a bot takes over $id in mid-run, and a step back and a save are exact',
    async (game) => {
      const { room, bench, save } = await open([game], { game: game.id });
      room.click('play');
      room.wait(150);
      bench.setBots([0]);
      room.wait(200);
      const before = hashState(room.run.state);
      expect(new Set(bench.take.script.commandsOf(0)).size).toBeGreaterThan(1);
      bench.step(1);
      bench.stepBack(1);
      expect([hashState(room.run.state), hashState((await save()).room.run.state)]).toEqual([
        before,
        before,
      ]);
    },
  );
});

test('the state unfolds by path, and a long list is cut short', () => {
  const state = { at: { x: 1 / 3, y: NaN }, cells: Array(250).fill(0), none: [] };
  expect(rowsOf(state, ['/at']).map(({ name, text }) => `${name} ${text}`)).toEqual([
    'at {x: 0.33, y: NaN}',
    'x 0.33333',
    'y NaN',
    'cells (250) [0, 0, 0, 0, …]',
    'none (0) []',
  ]);
  expect(rowsOf(state, ['/cells']).at(-2).text).toBe('50 more');
});
