import { describe, expect, test } from 'vitest';
import { GAMES } from '../../src/games/list.ts';
import { stepForRun } from '../../src/shell/contests/arrivals.ts';
import { ChallengeContest } from '../../src/shell/contests/challenge.ts';
import { continueDaily, openDaily, practiceAt } from '../../src/shell/contests/daily-five.ts';
import { FreePlay } from '../../src/shell/contests/free-play.ts';
import { finishWork, playThrough } from '../../src/shell/runs/recorded-run.ts';
import { receive } from '../../src/shell/sharing/inbox.ts';
import { challengeLine } from '../../src/shell/sharing/lines.ts';
import { writeRunCode } from '../../src/shell/sharing/run-code.ts';
import { choose, finish, idsOf, openVenue, ZOMBIE } from './support.js';

/** From a result's Challenge button to the title screen in another browser. */
async function send({ report }, venue, claim = {}) {
  const { run } = choose(report, 'challenge');
  const line = challengeLine(venue, { ...run, ...claim }, await writeRunCode(run.tape));
  const { tape, runCode } = await receive(GAMES, line);
  return stepForRun(venue, finishWork(playThrough(tape)), runCode).contest;
}

const classicRun = (skill) => finish(new FreePlay(openVenue(), ZOMBIE, { mode: 'classic' }), skill);

describe('a sent run', () => {
  test('is worth what its commands score, whatever its line and short code claim', async () => {
    const sent = classicRun('regular');
    const contest = await send(sent, openVenue(), { score: 1 });
    expect(contest.round()).toMatchObject({
      setup: sent.round.setup,
      rival: { score: sent.score },
      known: true,
    });
    expect(choose(contest.intro(), 'watch').played.run.outcome).toEqual(sent.played.run.outcome);
  });

  test.each([
    [
      'regular',
      'expert',
      'You win the challenge!',
      /^[\d.]+ s better than your friend's [\d.]+ s$/,
    ],
    ['expert', 'regular', 'Your friend wins', /^[\d.]+ s behind your friend's [\d.]+ s$/],
    ['expert', 'expert', 'A draw!', /^Your friend set/],
    ['expert', undefined, 'Your friend wins', /^Your friend set/],
    [undefined, 'regular', 'You win the challenge!', /did not make it/],
    [undefined, undefined, 'Nobody wins yet', /did not make it/],
  ])('by %s, raced by %s: %s', async (theirs, mine, headline, gap) => {
    const { report } = finish(await send(classicRun(theirs), openVenue()), mine);
    expect([report.summary.headline, report.gap]).toEqual([headline, expect.stringMatching(gap)]);
    expect(idsOf(report.others)).toContain('challenge');
  });
});

test('someone who plays slower is told the speed of a challenge, and may choose theirs', () => {
  const venue = openVenue();
  venue.store.set('speed', 60);
  const challenge = { game: ZOMBIE, mode: 'classic', track: null, seed: 1, rulesVersion: 1 };
  const contest = new ChallengeContest(venue, { ...challenge, score: 9, ranked: true, speed: 100 });
  expect([contest.round().speed, contest.intro().notice]).toEqual([
    100,
    expect.stringContaining('60%'),
  ]);
  contest.intro().picker.choose('60');
  expect(contest.round().speed).toBe(60);
});

describe('a sent daily round', () => {
  function dailyRun() {
    const venue = openVenue();
    return finish(continueDaily(venue, openDaily(venue)).contest, 'novice');
  }

  test('is played first, as the one go that counts, and only then watched and raced', async () => {
    const venue = openVenue();
    const contest = await send(dailyRun(), venue);
    expect([
      contest.intro().extras,
      contest.round().rival,
      contest.restart(contest.round()),
    ]).toEqual([[], undefined, undefined]);
    const { report, score } = finish(contest);
    expect(idsOf(report.others)).toContain('watch');
    expect(finish(contest, 'novice').round.rival).toBeDefined();
    expect(venue.store.save.daily).toMatchObject({ '2026-12-25/zombie': { score } });
  });

  test('says so if it was practice', async () => {
    const venue = openVenue();
    const practice = finish(continueDaily(venue, practiceAt('2026-12-20')).contest);
    expect((await send(practice, openVenue())).intro().target.note).toBe(
      'Daily Five 20 Dec 2026, practice',
    );
  });

  test('of a past day counts for nothing, and of a day to come is refused', async () => {
    const [late, early] = [openVenue(), openVenue()];
    late.world.time += 3 * 86_400_000;
    early.world.time -= 86_400_000;
    finish(await send(dailyRun(), late));
    expect(late.store.save.daily).toEqual({});
    await expect(send(dailyRun(), early)).rejects.toThrow('has not begun yet');
  });
});
