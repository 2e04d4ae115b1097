import { setImmediate as aMoment } from 'node:timers/promises';
import { inflateRawSync } from 'node:zlib';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { PAD } from '../../src/framework/input/pad-buttons.ts';
import { GAMES } from '../../src/games/list.ts';
import { continueDaily, openDaily } from '../../src/shell/contests/daily-five.ts';
import { FreePlay } from '../../src/shell/contests/free-play.ts';
import { scored } from '../../src/shell/runs/ranking.ts';
import { writeSave } from '../../src/shell/save/format.ts';
import { shortCodeOf } from '../../src/shell/sharing/lines.ts';
import { writeRunCode } from '../../src/shell/sharing/run-code.ts';
import { IDLE } from '../../src/sim/command.ts';
import { cheapest } from '../../src/sim/list.ts';
import { chance, createRandom, nextFloat, pick } from '../../src/sim/random.ts';
import TRACKS from '../golden/track-codes.json';
import { openRoom } from './party/room.js';
import { finish, idsOf, openVenue, play } from './support.js';

/** The real rules, without the views and bots that are most of the cost. */
const PLAIN = GAMES.map((game) => ({
  ...game,
  createView: () => ({ onEvent() {}, tick() {}, draw() {} }),
  createBot: () => () => IDLE,
  drawPicture() {},
}));
const [ZOMBIE, , , SPEEDWAY, KART] = PLAIN;

const { WALK_SEED = 1, WALK_STEPS = 250 } = process.env;
/** Each is one of many that do the same. */
const LEFT_ALONE = /^(key-|touch-|bind-|setting-|day-.*[^5]$)/;
/** These are the way to half of the screens. */
const CHEAP = ['play', 'daily', 'resume', 'next'];
/** The one place where another game may be named. */
const REFUSAL = /That is for [\w ]+, which cannot be played here\./g;
const SCREENS = 'calendar code controls credits error help lobby options paused play records title';

/** A cabinet that has been played in, and what its player could send. */
const used = { items: {}, runs: [], codes: [TRACKS[0].code, 'Nothing much.'], exported: '' };

// Node's own files and streams answer from other threads, and the walk would differ each time.
const fileOf = (text) => ({ size: text.length, text: async () => text, slice: () => fileOf(text) });
class InflateAtOnce extends TransformStream {
  constructor() {
    const pieces = [];
    super({
      transform: (piece) => void pieces.push(piece),
      flush: (controller) => controller.enqueue(inflateRawSync(Buffer.concat(pieces))),
    });
  }
}
const { DecompressionStream } = globalThis;
afterAll(() => void vi.stubGlobal('DecompressionStream', DecompressionStream));

beforeAll(async () => {
  vi.stubGlobal('DecompressionStream', InflateAtOnce);
  const venue = openVenue(used.items, { games: PLAIN });
  const daily = continueDaily(venue, openDaily(venue)).contest;
  for (const contest of [new FreePlay(venue, SPEEDWAY), new FreePlay(venue, ZOMBIE), daily]) {
    const run = scored(finish(contest).played);
    contest.keep(contest.round(), play(contest.round(), undefined, 30), true);
    used.runs.push(await writeRunCode(run.tape));
    used.codes.push(used.runs.at(-1), shortCodeOf(GAMES, run) ?? '');
  }
  used.exported = writeSave({ ...venue.store.save, runs: venue.store.runs.export() });
});

/**
 * Presses the buttons that it has pressed least, and between them tries every other way in or out.
 * It goes on until it has seen the `wanted` screens, and returns those that it never did.
 */
async function walk(start, wanted, check) {
  const unseen = new Set(wanted);
  const random = createRandom(Number(WALK_SEED), 'lock');
  const place = { ...start, games: PLAIN, items: { ...used.items } };
  const presses = new Map();
  let room = await openRoom(place);

  function pressButton() {
    const keyOf = ({ id }) => `${room.screen.name}/${id}`;
    const cost = (button) => (presses.get(keyOf(button)) ?? 0) + nextFloat(random);
    const button = cheapest(
      room.buttons.filter(({ id, disabled }) => !disabled && !LEFT_ALONE.test(id)),
      cost,
    );
    if (!button) return;
    const price = CHEAP.includes(button.id) ? 0.3 : 1;
    presses.set(keyOf(button), (presses.get(keyOf(button)) ?? 0) + price);
    room.click(button.id);
    const input = room.page.made.pop();
    if (input?.type !== 'file') return;
    const text = button.id === 'import' ? used.exported : pick(random, used.codes);
    Object.assign(input, { files: [fileOf(text)] }).onchange();
  }

  function playOn() {
    for (let left = start.waits; left > 0 && room.screen.name === 'play'; left--) {
      room.screens.during(() => room.screen.tick());
    }
  }

  const others = [
    () => room.press('Escape'),
    () => room.pressPad(0, PAD.east),
    () => room.page.window.history.go(-1),
    () => room.page.window.history.go(1),
    () => (room.page.window.location.hash = `#run=${pick(random, used.runs)}`),
    () => room.deliver(pick(random, used.codes)),
    () => room.deliver(fileOf(pick(random, used.codes))),
    () => room.respond(() => room.flow.fail('A fault.')),
    async () => (room = await openRoom({ ...place, href: room.page.window.location.href })),
  ];

  for (let step = 0; step < WALK_STEPS * (unseen.size > 0 ? 5 : 1); step++) {
    const { name } = room.screen;
    if (name === 'play' && start.waits && chance(random, 0.7)) room.respond(playOn);
    else if (name === 'result' && room.buttons[0].disabled) room.wait(40);
    else if (chance(random, 0.2)) await pick(random, others)();
    else pressButton();
    await aMoment();
    check(room);
    unseen.delete(room.screen.name);
  }
  return [...unseen];
}

const lockedTo = ({ id }) => `http://localhost/?game=${id}&lock=1`;
const RESULTS = `${SCREENS} result replay share daily`;

test.each([
  ['locked', SPEEDWAY, { href: lockedTo(SPEEDWAY), waits: 900, isFramed: false }, RESULTS],
  ['locked in a frame', KART, { href: lockedTo(KART) }, `${SCREENS} editor tracks`],
  ['built alone', SPEEDWAY, { alone: SPEEDWAY, waits: 900, isFramed: false }, RESULTS],
])('%s, nothing leads to a menu or another game, or speaks of one', async (_, game, start, all) => {
  const titles = PLAIN.filter((other) => other !== game).map(({ title }) => title);
  const elsewhere = new RegExp(['menu', 'Daily Five', '\\bgames', ...titles].join('|'), 'i');
  const drawn = new Set();
  const unseen = await walk(start, all.split(' '), (room) => {
    const { name, spoken, subject } = room.screen;
    const words = [name, spoken, ...room.buttons.map(({ label }) => label)];
    // Drawing is most of the cost, so a screen is drawn once for each set of buttons.
    const look = [name, ...idsOf(room.buttons)].join();
    if (!drawn.has(look)) words.push(room.read());
    drawn.add(look);
    const text = [...words, ...room.notices.splice(0)].join('\n').replace(REFUSAL, '');
    expect(elsewhere.exec(text)?.[0], `On ${name}`).toBeUndefined();
    expect(subject?.game ?? game).toBe(game);
    for (const { href } of start.alone ? [] : room.page.window.history.entries) {
      const { searchParams } = new URL(href);
      expect([searchParams.get('game'), searchParams.get('lock')]).toEqual([game.id, '1']);
    }
  });
  expect(unseen).toEqual([]);
});

test.each([
  ['?lock=1', 'names no game'],
  ['?game=chess&lock=1', 'There is no game called "chess".'],
])('a lock of %s says why, and opens nothing', async (query, reason) => {
  const room = await openRoom({ href: `http://localhost/${query}` });
  room.press('Escape', 'Enter');
  room.deliver(used.codes.at(-2));
  room.page.window.location.hash = `#run=${used.runs[0]}`;
  await aMoment();
  expect([room.screen.name, room.buttons]).toEqual(['error', []]);
  expect(room.screen.spoken).toContain(reason);
});
