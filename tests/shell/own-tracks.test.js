import { expect, test } from 'vitest';
import { GAMES } from '../../src/games/list.ts';
import { stepAt, stepForRun } from '../../src/shell/contests/arrivals.ts';
import { FreePlay } from '../../src/shell/contests/free-play.ts';
import { Workshop } from '../../src/shell/contests/workshop.ts';
import { scored } from '../../src/shell/runs/ranking.ts';
import { finishWork, playThrough } from '../../src/shell/runs/recorded-run.ts';
import { readSave, writeSave } from '../../src/shell/save/format.ts';
import { MAX_TRACKS } from '../../src/shell/save/track-shelf.ts';
import { receive } from '../../src/shell/sharing/inbox.ts';
import { challengeLine, shortCodeOf, trackLine } from '../../src/shell/sharing/lines.ts';
import { writeRunCode } from '../../src/shell/sharing/run-code.ts';
import PINNED from '../golden/track-codes.json';
import { choose, finish, idsOf, KART, openVenue } from './support.js';

const { editor } = KART;
const [{ code: PROVED, key: KEY }] = PINNED;
const loop = (x) => editor.read(`{"road": [[200, 200], [${x}, 200], [2000, 1000], [200, 1000]]}`);
const namesIn = ({ shelf }) => shelf.all.map(({ name }) => name);

function openWorkshop(items) {
  const venue = openVenue(items);
  return { venue, workshop: new Workshop(venue, KART, (text) => venue.notices.push(text)) };
}

test('edits and their undo outlast a reload', () => {
  const { venue, workshop } = openWorkshop();
  const [start, first] = [workshop.code, editor.rename(loop(2000), 'Track 1')];
  expect(workshop.shelf.all).toEqual([]);
  workshop.edit(first);
  const again = openWorkshop(venue.items).workshop;
  expect(again.code).toBe(first);
  again.undo();
  expect([again.code, again.canUndo]).toEqual([start, false]);
  again.redo();
  expect([again.code, namesIn(again)]).toEqual([first, ['Track 1']]);
});

test('tracks merge between tabs and on import, and a deleted one stays deleted', () => {
  const one = openWorkshop();
  const other = openWorkshop(one.venue.items);
  other.venue.world.time += 1000;
  const id = one.workshop.adopt(editor.rename(loop(2000), 'A'));
  other.workshop.adopt(editor.rename(loop(2100), 'B'));
  const exported = readSave(writeSave(other.venue.store.save)).save;
  one.workshop.shelf.remove(id, 0);
  other.venue.store.import(exported);
  expect([namesIn(one.workshop), namesIn(other.workshop)]).toEqual([['B'], ['B']]);
  const fresh = openWorkshop();
  fresh.venue.store.import(exported);
  expect(namesIn(fresh.workshop)).toEqual(['B', 'A']);
});

test('a full shelf refuses one more, and loses none', () => {
  const tracks = Array.from({ length: MAX_TRACKS }, (_, at) => [
    `${KART.id}/${at}`,
    { code: loop(2000 + at), at },
  ]);
  const { workshop } = openWorkshop({
    'jam-cabinet': writeSave({ tracks: Object.fromEntries(tracks) }),
  });
  expect(() => workshop.adopt(PROVED)).toThrow(/100 tracks/);
  expect(workshop.shelf.all).toHaveLength(MAX_TRACKS);
});

test('a track is told from a run and a short code, whatever its name', () => {
  const code = editor.rename(PROVED, 'JCRUN1 "road" 12345');
  for (const address of ['', 'https://example.org/']) {
    const line = trackLine({ ...openVenue(), address }, KART, code);
    expect(editor.describe(receive(GAMES, line).track)).toMatchObject({
      key: KEY,
      isProved: false,
    });
  }
});

test('records and ghosts follow a new name but no edit, and a run carries its track', async () => {
  const { venue, workshop } = openWorkshop();
  const id = workshop.adopt(PROVED);
  const trial = (track) => new FreePlay(venue, KART, { mode: 'time-trial', track });
  const contest = trial(PROVED);
  const { score, played, report } = finish(contest, 'expert');
  choose(report, 'same-seed');
  workshop.shelf.put(id, editor.rename(PROVED, 'Renamed'), 0);
  const reloaded = stepAt(venue, contest.address()).contest;
  expect(reloaded.round()).toMatchObject({ best: score, rival: { score } });
  expect(reloaded.intro().picker.choices.at(-1)).toEqual({ value: KEY, label: 'Renamed' });

  workshop.open(id);
  workshop.edit(loop(2000));
  const { best, rival, setup } = trial(workshop.code).round();
  expect([best, rival, setup.track]).toEqual([undefined, undefined, workshop.code]);
  expect(namesIn(workshop)).toEqual(['Track 1', 'Renamed']);

  const run = scored(played);
  const line = challengeLine({ ...venue, address: '' }, run, await writeRunCode(run.tape));
  const { tape, runCode } = await receive(GAMES, line);
  const checked = finishWork(playThrough(tape));
  const challenge = stepForRun(openVenue(), checked, runCode).contest;
  expect([shortCodeOf(GAMES, run), checked.run.score]).toEqual([undefined, score]);
  expect([challenge.round().setup.track, challenge.address().code]).toEqual([PROVED, undefined]);
  expect(idsOf(challenge.intro().extras)).toContain('keep-track');
}, 120_000);

test('the rules are never given a track that fails its checks', () => {
  const track = editor.read('{"road": [[200, 200], [400, 200], [400, 400]]}');
  const { setup } = new FreePlay(openVenue(), KART, { mode: 'race', track }).round();
  expect(setup.track).toBe('fairground');
});
