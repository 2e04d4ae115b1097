import { describe, expect, test, vi } from 'vitest';
import { STAR_CATCHER } from '../../examples/star-catcher.ts';
import { createTranslate } from '../../src/framework/language.ts';
import { GAMES } from '../../src/games/list.ts';
import { stepAt, stepForRun } from '../../src/shell/contests/arrivals.ts';
import { continueDaily, openDaily } from '../../src/shell/contests/daily-five.ts';
import { FreePlay } from '../../src/shell/contests/free-play.ts';
import { reasonFor } from '../../src/shell/refusal.ts';
import { scored } from '../../src/shell/runs/ranking.ts';
import { finishWork, playThrough } from '../../src/shell/runs/recorded-run.ts';
import { TrackShelf } from '../../src/shell/save/track-shelf.ts';
import { DAY, nextRound, streakOf } from '../../src/shell/sharing/daily.ts';
import { receive } from '../../src/shell/sharing/inbox.ts';
import { challengeLine, dailyLine, shortCodeOf, trackLine } from '../../src/shell/sharing/lines.ts';
import { writeRunCode } from '../../src/shell/sharing/run-code.ts';
import TRACKS from '../golden/track-codes.json';
import { openRoom, quickGame } from './party/room.js';
import { finish, idsOf, KART, openVenue, play, senderAt, SPEEDWAY, ZOMBIE } from './support.js';

const [{ code: TRACK }] = TRACKS;
const SIX = [...GAMES.slice(0, 5), STAR_CATCHER];

const todaysRound = (venue) => continueDaily(venue, openDaily(venue)).contest;
const receiveAt = async ({ games, world }, text) => receive(games, text, world.allGames);
const gamesIn = (section, at = 0) => [
  ...new Set(Object.keys(section).map((key) => key.split('/')[at])),
];

/** Leaves a record with its run, an unfinished run and a daily round. */
function playEverything(venue, game) {
  const contest = new FreePlay(venue, game);
  finish(contest);
  contest.keep(contest.round(), play(contest.round(), undefined, 30), true);
  finish(todaysRound({ ...venue, games: [game] }));
}

describe('the save of a game alone', () => {
  test('stands under keys of its own, beside the cabinet and another game on one origin', () => {
    const items = {};
    playEverything(openVenue(items), SPEEDWAY);
    playEverything(openVenue(items, { alone: ZOMBIE }), ZOMBIE);
    const before = { ...items };
    const alone = openVenue(items, { alone: SPEEDWAY });
    expect([alone.store.save.records, alone.store.runs.export()]).toEqual([{}, {}]);
    playEverything(alone, SPEEDWAY);
    alone.store.set('muted', true);

    expect(items).toMatchObject(before);
    const added = Object.keys(items).filter((key) => !(key in before));
    const key = 'jam-cabinet.game.speedway';
    expect(added.sort()).toEqual([key, `${key}.runs`, `${key}.unfinished`]);
  });

  test("takes only its own part of the cabinet's export, and the cabinet takes all of its", () => {
    const cabinet = openVenue();
    for (const game of [ZOMBIE, SPEEDWAY]) playEverything(cabinet, game);
    new TrackShelf(cabinet.store, KART).put('bumper-kart/1', TRACK, 1);
    const [speedway, kart] = [SPEEDWAY, KART].map((alone) => openVenue({}, { alone }).store);
    for (const store of [speedway, kart])
      store.import(cabinet.store.save, cabinet.store.runs.export());

    const { records, daily, tracks } = speedway.save;
    expect([gamesIn(records), gamesIn(daily, 1), tracks]).toEqual([['speedway'], ['speedway'], {}]);
    expect(Object.keys(speedway.runs.export())).toEqual([
      expect.stringMatching(/^record\/speedway/),
      expect.stringMatching(/^unfinished\/free\/speedway/),
    ]);
    expect([kart.save.records, kart.save.tracks]).toEqual([{}, cabinet.store.save.tracks]);

    const { store } = openVenue();
    store.import(speedway.save, speedway.runs.export());
    expect([store.save.records, store.runs.export()]).toEqual([records, speedway.runs.export()]);
  });
});

describe('the day of a game alone', () => {
  test("is the Daily Five's round of that game", () => {
    const cabinet = openVenue();
    expect(todaysRound(openVenue({}, { alone: ZOMBIE })).round().setup).toEqual(
      todaysRound(cabinet).round().setup,
    );
  });

  test.each([SPEEDWAY, STAR_CATCHER])('of $title is one round, and makes a streak', (alone) => {
    const venue = openVenue({}, { games: SIX, alone });
    const streak = () => streakOf(venue.games, venue.store.save, openDaily(venue).date);
    expect(finish(todaysRound(venue)).report.main.choose().to).toBe('daily-card');
    venue.world.time += DAY;
    expect([nextRound(venue.games, openDaily(venue)), streak()]).toEqual([alone, 1]);
    finish(todaysRound(venue));
    expect(dailyLine(venue, openDaily(venue), streak())).toMatch(
      new RegExp(`^${alone.title} Daily round 2026-12-26 .* 2-day streak$`),
    );
    venue.world.time += 2 * DAY;
    expect(streak()).toBe(0);
  });

  test('counts for the day that it began on, and then the new day waits', () => {
    const venue = openVenue({}, { alone: SPEEDWAY });
    venue.world.time = Date.parse('2026-12-25T23:59:50Z');
    const contest = todaysRound(venue);
    const round = contest.round();
    contest.keep(round, play(round, undefined, 30));
    venue.world.time += 20_000;
    finish(contest, undefined, round);
    expect(Object.keys(venue.store.save.daily)).toEqual(['2026-12-25/speedway']);
    expect(todaysRound(venue).round()).toMatchObject({ date: '2026-12-26', isPractice: false });
  });
});

describe('a code', () => {
  const [inCabinet, onItsOwn] = [() => undefined, (game) => game];
  const ways = [SPEEDWAY, STAR_CATCHER].flatMap((game) => [
    [game.id, 'from the cabinet', game, inCabinet, onItsOwn],
    [game.id, 'to the cabinet', game, onItsOwn, inCabinet],
  ]);

  test.each(ways)('of %s means the same %s', async (_id, _way, game, from, to) => {
    const [sender, friend] = [from, to].map((at) => openVenue({}, { games: SIX, alone: at(game) }));
    const run = scored(finish(new FreePlay(sender, game)).played);
    const { challenge } = await receiveAt(friend, shortCodeOf(SIX, run));
    expect(challenge).toMatchObject({ game, seed: run.tape.setup.seed, score: run.score });

    const daily = scored(finish(todaysRound({ ...sender, games: [game] })).played);
    for (const sent of [run, daily]) {
      const line = challengeLine(sender, sent, await writeRunCode(sent.tape));
      const { tape, runCode } = await receiveAt(friend, line);
      const { contest } = stepForRun(friend, finishWork(playThrough(tape)), runCode);
      expect(finish(contest)).toMatchObject({
        round: { setup: sent.tape.setup },
        score: sent.score,
      });
    }
  });

  test('of a track opens in the cabinet and in the kart alone', async () => {
    const venues = [openVenue(), openVenue({}, { alone: KART })];
    const [first, second] = await Promise.all(
      venues.map((venue, index) => receiveAt(venue, trackLine(venues[1 - index], KART, TRACK))),
    );
    expect(first.game).toBe(KART);
    expect(second).toEqual(first);
  });

  test("for a game that is not here names that game, in the player's language", async () => {
    const [cabinet, here] = [openVenue(), openVenue({}, { alone: SPEEDWAY })];
    const run = scored(finish(new FreePlay(cabinet, ZOMBIE)).played);
    const runCode = await writeRunCode(run.tape);
    const t = createTranslate('de', new Map([[ZOMBIE.title, 'Zombie-Flucht']]));
    const reasonTo = (text) => receiveAt(here, text).catch((error) => reasonFor(error, t));
    for (const text of [shortCodeOf(GAMES, run), runCode, challengeLine(cabinet, run, runCode)]) {
      expect(await reasonTo(text)).toBe('That is for Zombie-Flucht, which cannot be played here.');
    }
    expect(await reasonTo(trackLine(cabinet, KART, TRACK))).toContain('for Bumper Kart, which');
    expect(() => stepAt(here, { game: 'zombie' })).toThrow('for Zombie Escape, which');
  });
});

test('a line with a store page for its address asks for a paste, and links to no challenge', async () => {
  const address = 'https://maker.itch.io/speedway';
  const sender = senderAt(address, { linksOpen: false, alone: SPEEDWAY });
  const run = scored(finish(new FreePlay(sender, SPEEDWAY)).played);
  const lines = [
    challengeLine(sender, run),
    challengeLine(sender, run, await writeRunCode(run.tape)),
    trackLine(sender, KART, TRACK),
  ];
  for (const line of lines) {
    expect(line).toContain(`(open ${address} and paste all this under "Enter a code")`);
    expect(line).not.toMatch(/code=|#run/);
  }
  const received = await Promise.all(lines.map((line) => receiveAt(openVenue(), line)));
  expect(received).toMatchObject([
    { challenge: { score: run.score } },
    { tape: { game: SPEEDWAY } },
    { game: KART },
  ]);
});

describe('home', () => {
  test("is the game's title, with what the menu would offer", async () => {
    const room = await openRoom({ alone: KART });
    expect(room.screen).toMatchObject({ name: 'title', back: undefined });
    const offered = ['play', 'lobby', 'editor', 'daily', 'code', 'records', 'options'];
    expect(idsOf(room.buttons)).toEqual(expect.arrayContaining(offered));
    expect(room.reachable()).toEqual(expect.arrayContaining(offered));
  });

  test('seats a party, plays it to a result, and is where that leads back to', async () => {
    const room = await openRoom({ alone: quickGame('tag') });
    room.click('lobby');
    room.press(['ArrowLeft', 'ArrowRight'], 'KeyA', 'Enter');
    expect(room.run.setup.seats.slice(0, 2)).toEqual(['player', 'player']);
    room.wait(600);
    expect(room.screen.name).toBe('result');
    room.click('home');
    expect(room.screen).toMatchObject({ name: 'title', back: undefined });
  });

  test('takes a mode and a seed from an address that names no game', async () => {
    const room = await openRoom({ alone: SPEEDWAY, href: 'http://localhost/?mode=race&seed=7' });
    expect(room.screen.subject.setup).toMatchObject({ mode: 'race', seed: 7 });
  });

  test.each([undefined, SPEEDWAY])('opens a dropped file or refuses it (%#)', async (alone) => {
    const room = await openRoom({ alone });
    expect(room.deliver(new File(['A shopping list, and nothing else at all.'], 'a'))).toBe(true);
    await vi.waitFor(() => expect(room.read()).toContain('There is no whole code'));
    room.click('back');
    const { played } = finish(new FreePlay(openVenue(), SPEEDWAY));
    room.deliver(new File([await writeRunCode(played.tape)], 'run.txt'));
    await vi.waitFor(() => expect(room.read()).toContain('Beat your friend'));
    room.click('play');
    expect([room.deliver(new File([''], 'a')), room.screen.name]).toEqual([true, 'play']);
  });
});
