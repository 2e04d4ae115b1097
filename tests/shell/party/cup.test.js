import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { PAD } from '../../../src/framework/input/pad-buttons.ts';
import { ENGLISH } from '../../../src/framework/language.ts';
import { overlaps } from '../../../src/framework/rect.ts';
import { GAMES } from '../../../src/games/list.ts';
import { createPartySetup, createSetup, partyModeOf } from '../../../src/games/setup.ts';
import { hostCorner } from '../../../src/games/view.ts';
import { awardsFor } from '../../../src/shell/contests/cup-awards.ts';
import { standingsAfter, tieNote } from '../../../src/shell/contests/cup-table.ts';
import { PartyCup } from '../../../src/shell/contests/party-cup.ts';
import { placesOf } from '../../../src/sim/places.ts';
import { finish, KART, openVenue, play } from '../support.js';
import { openRoom, quickGame } from './room.js';

/** Each round is written as its seats' places: `2134`. */
const placesIn = (rounds) => rounds.split(' ').map((round) => [...round].map(Number));
const roundsOf = (places) =>
  places.map((seatPlaces, index) => ({ game: { title: `game ${index + 1}` }, seatPlaces }));

describe('the standings', () => {
  test.each([
    ['1234 1234', '1234', ''],
    ['1234 4213', '2314', 'Level on points: Fox won more rounds than Raccoon'],
    ['1234 2134', '2134', 'Level on points: Raccoon beat Fox at game 2'],
    ['1222', '1222', 'Raccoon, Duck and Frog are level in every round'],
    ['1134', '1134', 'Fox and Raccoon are level in every round'],
  ])('after %s are %s, and give the reason for a tie', (played, places, note) => {
    const rounds = roundsOf(placesIn(played));
    const bySeat = standingsAfter(rounds).sort((a, b) => a.seat - b.seat);
    expect([bySeat.map(({ place }) => place).join(''), tieNote(ENGLISH, rounds)]).toEqual([
      places,
      note,
    ]);
  });

  test.each([
    ['1111', [2, 2, 2, 2]],
    ['1222', [5, 2, 2, 2]],
    ['1134', [4, 4, 2, 1]],
    ['1233', [5, 3, 1, 1]],
  ])('share out the points of the places tied in %s', (played, points) => {
    expect(standingsAfter(roundsOf(placesIn(played))).map((row) => row.points)).toEqual(points);
  });

  test('give no award for a bare place, and call no tie a win', () => {
    const reasons = (played) =>
      awardsFor(ENGLISH, roundsOf(placesIn(played))).map(({ reason }) => reason);
    expect(reasons('1234')).toEqual([
      'First at game 1',
      '2 points off the cup',
      'Beat Frog at game 1',
      'Saw 1 round through',
    ]);
    expect(reasons('1111 1111').join()).not.toMatch(/First/);
  });

  test('give everyone an award of their own, and never rank fewer points higher', () => {
    const round = fc.array(fc.nat(3), { minLength: 4, maxLength: 4 }).map(placesOf);
    const cups = fc.array(round, { minLength: 1, maxLength: 5 }).map(roundsOf);
    const property = fc.property(cups, (rounds) => {
      const points = standingsAfter(rounds).map((row) => row.points);
      expect(points).toEqual(points.toSorted((a, b) => b - a));
      expect(new Set(awardsFor(ENGLISH, rounds).map(({ title }) => title)).size).toBe(4);
    });
    fc.assert(property, { seed: 1 });
  });

  test('count as many second places as the standings show', () => {
    const awards = awardsFor(ENGLISH, roundsOf(placesIn('1234 1224 1234')));
    expect(awards[1]).toEqual({ title: 'So close', reason: 'Second in 3 rounds' });
  });

  test('say what earned each award', () => {
    expect(awardsFor(ENGLISH, roundsOf(placesIn('4123 1324 1324')))).toEqual([
      { title: 'Great comeback', reason: 'Climbed from 4th to 1st' },
      { title: 'Fast starter', reason: 'First at game 1' },
      { title: 'So close', reason: 'Second in 3 rounds' },
      { title: 'Giant slayer', reason: 'Beat Fox at game 1' },
    ]);
  });
});

test.each(GAMES.filter(partyModeOf))('$id seats a party anywhere, against any bots', (game) => {
  const { mode, seats } = createPartySetup(game, 1, [1, 3], 'novice');
  expect([mode, seats]).toEqual([
    game.partyMode ?? 'party',
    ['novice', 'player', 'novice', 'player'],
  ]);
});

test('a cup is a round of each game that has one, against the bots chosen, and stores nothing', () => {
  const games = [quickGame('tag'), { ...KART, partyMode: undefined }, quickGame('hop')];
  const venue = openVenue({}, { games });
  const cup = new PartyCup(venue, { read() {}, write() {} });
  cup.open().lobby().bots.choose('expert');
  const played = [finish(cup), finish(cup)].map(
    ({ round }) => `${round.game.id} ${round.setup.seats[1]}`,
  );
  expect([played, cup.leave().to, venue.items]).toEqual([
    ['tag expert', 'hop expert'],
    'podium',
    {},
  ]);
});

test("Bumper Kart's outcome places every kart of a race, and none in a time trial", () => {
  const runOf = (mode) => {
    const setup = createSetup(KART, { seed: 2, mode, options: { laps: '1' } });
    return play({ game: KART, setup }, 'novice').run;
  };
  const { outcome, state } = runOf('race');
  expect(outcome.seatPlaces).toEqual(state.karts.map(({ place }) => place));
  expect(runOf('time-trial').outcome).not.toHaveProperty('seatPlaces');
});

describe('a cup on the screen', () => {
  async function gather(rounds = '1234', size) {
    const results = placesIn(rounds);
    const room = await openRoom({
      games: ['tag', 'hop', 'dig'].map((id) => quickGame(id, results)),
      size,
    });
    room.click('party');
    room.press('KeyW');
    room.pressPad(0, PAD.south);
    return room;
  }

  function playRound(room) {
    room.click('seat-1', 'seat-2');
    room.wait(250);
    expect(room.screen.name).toBe('standings');
  }

  test('each card waits until every person is ready, on their own controls', async () => {
    const room = await gather();
    room.tap('seat-4', 'play');
    expect(room.screen.spoken).toMatch(/Round 1 of 3. tag. Win at tag. Fox: Accelerate, W/);
    room.press('KeyA', 'KeyI');
    room.pressPad(0, PAD.south, PAD.east);
    room.tap('seat-4');
    room.wait(200);
    expect(room.seats).toEqual(['Ready!', 'Ready? Press A', 'Bot', 'Ready!']);
    room.pressPad(0, PAD.south);
    room.pad(0, null);
    room.click('seat-2');
    room.wait(200);
    expect(room.seats[1]).toBe('Unplugged');
    room.pressPad(2, PAD.south, PAD.south);
    room.wait(45);
    expect(room.run.setup.seats).toEqual(['player', 'player', 'regular', 'player']);
  });

  test('the last round counts double, and the tally runs on through a rematch', async () => {
    const room = await gather('1234 1234 4123 2134 2134 2134');
    room.click('play');
    for (const cups of [1, 2]) {
      for (let round = 0; round < 3; round++) {
        expect(room.read().includes('Double points!')).toBe(round === 2);
        playRound(room);
        room.click('next');
      }
      expect(room.screen.spoken).toMatch(
        new RegExp(`^Raccoon wins the cup!.*?1st: Raccoon.*?${cups} cups? so far. 2nd: Fox`),
      );
      room.wait(120);
      expect(room.read()).toContain(cups === 1 ? '16 points' : '20 points');
      room.click('rematch');
    }
  });

  test('people come and go between rounds, and neither Back nor the menu loses the cup', async () => {
    const room = await gather();
    room.click('play');
    playRound(room);
    room.click('replay');
    expect(room.screen.name).toBe('replay');
    room.press('Escape', 'Escape');
    room.pressPad(0, PAD.east);
    room.press('KeyT', 'Escape');
    room.click('party', 'play', 'seat-1', 'seat-4');
    room.wait(50);
    expect([room.run.game.id, room.run.setup.seats]).toEqual([
      'hop',
      ['player', 'regular', 'regular', 'player'],
    ]);
    room.click('pause', 'menu', 'party');
    expect(room.labelOf('play')).toBe('Round 2');
    room.click('new-cup');
    expect([room.labelOf('play'), room.notices.at(-1)]).toEqual([
      'Round 2',
      "Press again to wipe this cup's points.",
    ]);
    room.press('Escape');
    room.click('party', 'new-cup');
    expect(room.labelOf('play')).toBe('Round 2');
    room.click('new-cup');
    room.press('Enter');
    expect(room.screen.spoken).toMatch(/^Round 1 of 3/);
  });

  test('a reload keeps the games picked, the points, the double final and the tally', async () => {
    const tab = new Map();
    const results = placesIn('1234 1234 2134 2134');
    const games = ['tag', 'hop', 'dig', 'run'].map((id) => quickGame(id, results));
    async function reload() {
      const room = await openRoom({ games, tab });
      room.click('party');
      room.press('KeyW', 'KeyI');
      return room;
    }
    async function playOn() {
      const room = await reload();
      room.click('play', 'seat-1', 'seat-3');
      room.wait(250);
      return room;
    }
    (await reload()).click('cup-games', 'pick-hop');
    await playOn();
    await playOn();
    expect((await playOn()).screen.spoken).toMatch(
      /^After round 3 of 3\. run: .* 1st, Fox, 16 points\. 2nd, Raccoon, 16 points/,
    );
    expect((await reload()).labelOf('play')).toBe('Start');
    expect(JSON.parse(tab.get('jam-cabinet.cup')).cupsWon).toEqual([1, 0, 0, 0]);
  });

  test.each([
    '<b>',
    'null',
    '{"games":["gone","tag"],"places":[[1,2,3,4]],"cupsWon":[0,0,0,0]}',
    '{"games":["tag","hop"],"places":[[0,2,3,9]],"cupsWon":[0,0,0,0]}',
    '{"games":["tag"],"places":[[1,2,3,4],[1,2,3,4]],"cupsWon":[0,0,0,0]}',
    '{"games":[],"places":[],"cupsWon":[0,0,0,0]}',
  ])('a stored cup of %s gives way to a new one', async (text) => {
    const games = ['tag', 'hop'].map((id) => quickGame(id));
    const room = await openRoom({ games, tab: new Map([['jam-cabinet.cup', text]]) });
    room.click('party');
    expect(room.labelOf('cup-games')).toBe('Games: 2 of 2');
  });

  test('late steering and stray pads cannot take the party back from the standings', async () => {
    const room = await gather();
    room.click('play', 'seat-1', 'seat-2');
    while (room.screen.name !== 'standings') room.wait(1);
    room.wait(45);
    room.press('ArrowLeft');
    expect(room.focused).toBe('next');
    room.wait(60);
    room.press('ArrowLeft');
    expect(room.focused).toBe('back');
    room.pressPad(1, PAD.south, PAD.east, PAD.start);
    expect(room.screen.name).toBe('standings');
    room.pressPad(0, PAD.south);
    expect(room.screen.name).toBe('round-card');
  });

  test("the standings show each seat's score in the round", async () => {
    const room = await gather();
    room.click('play');
    playRound(room);
    expect(room.read()).toMatch(/Duck 3 Result 71 \+2 .* Fox 1 Result 38 \+5/);
  });

  test('one person plays it by a pad alone, from the menu to the podium and back', async () => {
    const room = await openRoom({ games: [quickGame('tag')] });
    room.focus('party');
    const screens = [PAD.south, PAD.start, PAD.south, PAD.south, PAD.east].map((button) => {
      room.pressPad(0, button);
      room.wait(200);
      return room.screen.name;
    });
    expect(screens).toEqual(['lobby', 'round-card', 'standings', 'podium', 'menu']);
  });

  test('two touch seats are told their halves, only in a game that has halves', async () => {
    const tag = quickGame('tag');
    const games = [{ ...tag, id: 'maze', controls: { ...tag.controls, touch: 'stick' } }, tag];
    const room = await openRoom({ games });
    room.tap('party', 'seat-3', 'play');
    expect(room.screen.spoken).toMatch(/Fox: Drag on the left half. Duck: Drag on the right half/);
    room.tap('seat-1', 'seat-3');
    room.wait(250);
    room.tap('next');
    expect(room.screen.spoken).toMatch(/Fox: Hold left or right to steer/);
  });

  test('games can be left out, but not all of them', async () => {
    const room = await gather();
    room.click('cup-games', 'pick-tag', 'pick-dig', 'pick-hop', 'done', 'play');
    expect(room.notices).toEqual(['A cup needs at least one game.']);
    expect(room.screen.spoken).toMatch(/^Round 1 of 1. hop/);
  });

  test.each([
    [360, 640],
    [640, 360],
    [540, 360],
    [360, 540],
  ])(
    'at %i×%i every screen names all four, and its buttons are large, apart and in reach',
    async (...size) => {
      const room = await gather('1234', size);
      const { viewport } = room.ui;
      function inspect() {
        const rects = room.buttons.map(({ rect }) => rect);
        const isFaulty = ({ rect }) =>
          Math.min(rect.w, rect.h) * viewport.cssScale < 44 ||
          [hostCorner(viewport), ...rects].some((other) => other !== rect && overlaps(rect, other));
        expect(room.buttons.filter(isFaulty).map(({ id }) => id)).toEqual([]);
        expect(room.reachable()).toHaveLength(rects.length);
        return room.read();
      }
      const seen = [inspect()];
      room.click('cup-games', 'pick-tag', 'pick-hop');
      inspect();
      room.click('done', 'play');
      seen.push(inspect());
      playRound(room);
      seen.push(inspect());
      room.click('next');
      room.wait(120);
      for (const text of [...seen, inspect()])
        for (const name of ['Fox', 'Raccoon', 'Duck', 'Frog']) expect(text).toContain(name);
    },
  );
});
