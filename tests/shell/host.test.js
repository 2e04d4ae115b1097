import { describe, expect, test } from 'vitest';
import { MAX_RECORDED_TICKS } from '../../src/games/recording.ts';
import { playNow } from '../../src/shell/contests/contest.ts';
import { TestDrive } from '../../src/shell/contests/test-drive.ts';
import { Host } from '../../src/shell/host.ts';
import { findingsOf } from '../../src/shell/runs/findings.ts';
import { finishWork, playThrough } from '../../src/shell/runs/recorded-run.ts';
import { readRunCode } from '../../src/shell/sharing/run-code.ts';
import { walkingGame } from '../support/walking-game.js';
import { openRoom } from './party/room.js';
import { openVenue } from './support.js';

function frame() {
  const heard = [];
  const parent = { postMessage: (message) => heard.push(structuredClone(message)) };
  const window = Object.assign(new EventTarget(), { parent });
  const post = (data, source = parent) =>
    window.dispatchEvent(Object.assign(new Event('message'), { data, source }));
  return { host: new Host(window), heard, post };
}

async function framed(address = { game: 'walk', seed: '7' }, game = walkingGame({ length: 100 })) {
  const { host, heard } = frame();
  const room = await openRoom({ games: [game], address });
  room.flow.runs.onlookers.push(host.onlooker);
  /** All that has been said. A last `ready` comes behind any result that waits for its code. */
  async function messages() {
    host.ready('', { mute() {} });
    await expect.poll(() => heard.at(-1)?.type, { interval: 1, timeout: 60_000 }).toBe('ready');
    return heard.splice(0).slice(0, -1);
  }
  const types = async () => (await messages()).map(({ type }) => type).join(' ');
  return { room, game, messages, types };
}

/** Plays to the result, and through its guard. */
const playOut = (room) => room.wait(200);

describe('to the host', () => {
  test('a result holds these fields and no others, and its code verifies to them', async () => {
    const { room, game, messages } = await framed();
    room.click('play');
    room.press('ArrowRight');
    playOut(room);
    const [start, { code, ...result }] = await messages();
    expect(start).toEqual({
      ...{ source: 'jam-cabinet', type: 'start', game: 'walk', mode: 'solo', track: null, seed: 7 },
      ...{ ticks: 0, better: 'higher', unit: 'points', speed: 100, daily: null, players: 1 },
      ...{ defaultOptions: true, practice: false },
    });
    expect(result).toEqual({
      ...start,
      ...{ type: 'result', ticks: 100, won: true, score: 101, finished: true, ranked: true },
      outcome: room.run.outcome,
    });
    expect(result).toMatchObject(
      findingsOf(finishWork(playThrough(await readRunCode([game], code)))),
    );
  });

  test.each([
    ['a pause', ['Escape', 'resume'], 'start pause resume'],
    ['help in mid-run', ['KeyH', 'back', 'help', 'back', 'resume'], 'start pause resume'],
    ['a restart', ['Escape', 'restart'], 'start pause start'],
    ['quitting', ['Escape', 'menu'], 'start pause'],
    [
      'a run taken up',
      ['Escape', 'menu', 'game-walk', 'resume-run', 'resume'],
      'start pause start pause resume',
    ],
  ])('%s', async (_, [key, ...buttons], said) => {
    const { room, types } = await framed();
    room.click('play');
    room.wait(10);
    room.press(key);
    room.click(...buttons);
    expect(await types()).toBe(said);
  });

  test('a run that breaks has stopped', async () => {
    const { room, types } = await framed();
    room.click('play');
    room.flow.fail('Oops');
    expect(await types()).toBe('start pause');
  });

  test('a result comes before the retry that follows it; replays and titles say nothing', async () => {
    const { room, types } = await framed();
    playOut(room);
    room.click('play');
    playOut(room);
    room.click('replay');
    playOut(room);
    room.click('back', 'retry');
    playOut(room);
    expect(await types()).toBe('start result start result');
  });

  const testDrive = (room, game) => {
    const editable = { ...game, editor: { testMode: 'solo', describe() {} } };
    const { contest, round } = playNow(new TestDrive(room.flow.venue, editable, ''));
    room.respond(() => room.flow.runs.play(contest, round));
  };
  const two = (room) => [room.click('lobby'), room.press('KeyW', 'KeyI'), room.click('play')];

  test.each([
    [
      'slowed',
      { game: 'walk' },
      (room) => [room.store.set('speed', 50), room.click('play')],
      { speed: 50 },
    ],
    [
      'at other options',
      { game: 'walk' },
      (room) => room.click('game-options', 'option-hill', 'back', 'play'),
      { defaultOptions: false, ranked: false },
    ],
    ['of two', { game: 'walk', mode: 'party' }, two, { players: 2, ranked: false }],
    [
      'of the day',
      { daily: '' },
      (room) => room.click('play'),
      { daily: '2026-12-25', practice: false, ranked: true },
    ],
    [
      'of a past day',
      { daily: '2026-12-01' },
      (room) => room.click('play'),
      { daily: '2026-12-01', practice: true, ranked: false },
    ],
    ['from the editor', { game: 'walk' }, testDrive, { practice: true, ranked: false }],
  ])('a run %s says so', async (_, address, begin, fields) => {
    const { room, game, messages } = await framed(address);
    begin(room, game);
    playOut(room);
    expect(await messages()).toMatchObject([{ type: 'start' }, { type: 'result', ...fields }]);
  });

  test.each([
    ['', true],
    ['2026-12-01', false],
  ])('the code of the daily round "%s" verifies as ranked: %s', async (daily, ranked) => {
    const { room, game, messages } = await framed({ daily });
    room.click('play');
    playOut(room);
    const tape = await readRunCode([game], (await messages())[1].code);
    expect(findingsOf(finishWork(playThrough(tape)))).toMatchObject({ ranked });
  });

  test("a challenge is the player's run; checking the friend's is none", async () => {
    const friend = await framed();
    friend.room.click('play');
    playOut(friend.room);
    const { room, messages } = await framed({});
    await room.flow.open({ run: (await friend.messages())[1].code });
    room.click('play');
    playOut(room);
    expect(await messages()).toMatchObject([{ type: 'start', seed: 7 }, { type: 'result' }]);
  });

  test("a cup's round has a result, though no result screen", async () => {
    const { room, messages } = await framed({});
    room.click('party');
    room.press('KeyW', 'KeyI');
    room.click('play');
    room.click('seat-1', 'seat-3');
    room.wait(260);
    expect(room.screen.name).toBe('standings');
    expect(await messages()).toMatchObject([
      { type: 'start' },
      { outcome: { seatPlaces: [1, 2, 3, 4] } },
    ]);
  });

  test('a run too long to record has no code', async () => {
    const { room, messages } = await framed(
      undefined,
      walkingGame({ length: MAX_RECORDED_TICKS + 1 }),
    );
    room.flow.runs.onlookers.push((screen, { played }) => {
      while (played.run.tick < MAX_RECORDED_TICKS) played.step();
      return screen;
    });
    room.click('play');
    playOut(room);
    expect((await messages())[1]).toMatchObject({ type: 'result', code: null });
  });
});

describe('from the host', () => {
  const order = (type) => ({ target: 'jam-cabinet', type });

  test('only its own three orders are obeyed, and a mute waits for the cabinet', () => {
    const { host, post } = frame();
    const done = [];
    post(order('mute'));
    host.ready('', { pause: () => done.push('pause'), mute: (isMuted) => done.push(isMuted) });
    for (const data of [
      null,
      'pause',
      [],
      { type: 'pause' },
      order('resume'),
      order(['mute']),
      order('toString'),
    ])
      post(data);
    for (const stranger of [{}, null]) post(order('pause'), stranger);
    post(order('pause'));
    post(order('unmute'));
    expect(done).toEqual([true, 'pause', false]);
  });

  test('a page without a frame listens to nothing', () => {
    const window = { addEventListener: () => expect.unreachable() };
    const screen = {};
    expect(new Host(Object.assign(window, { parent: window })).onlooker(screen)).toBe(screen);
  });

  test("its mute is never saved, and leaves the player's own setting the last word", () => {
    const { store, items } = openVenue();
    store.isHushed = true;
    store.set('music', 10);
    expect([store.settings.muted, openVenue(items).store.settings.muted]).toEqual([true, false]);
    store.set('muted', false);
    expect(store.settings.muted).toBe(false);
    store.set('muted', true);
    store.isHushed = false;
    expect(store.settings.muted).toBe(true);
  });
});
