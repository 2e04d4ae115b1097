import { expect, test, vi } from 'vitest';
import { measureViewport } from '../../src/framework/viewport.ts';
import { GAMES } from '../../src/games/list.ts';
import { stepAt, stepForRun } from '../../src/shell/contests/arrivals.ts';
import { FreePlay } from '../../src/shell/contests/free-play.ts';
import { Workshop } from '../../src/shell/contests/workshop.ts';
import { EditorFlow } from '../../src/shell/flow/editor-flow.ts';
import { scored } from '../../src/shell/runs/ranking.ts';
import { finishWork, playThrough } from '../../src/shell/runs/recorded-run.ts';
import { readSave, writeSave } from '../../src/shell/save/format.ts';
import { MAX_TRACKS } from '../../src/shell/save/track-shelf.ts';
import { trackScreen } from '../../src/shell/screens/track.ts';
import { withAddress } from '../../src/shell/sharing/address.ts';
import { receive } from '../../src/shell/sharing/inbox.ts';
import { challengeLine, shortCodeOf, trackLine } from '../../src/shell/sharing/lines.ts';
import { writeRunCode } from '../../src/shell/sharing/run-code.ts';
import PINNED from '../golden/track-codes.json';
import { choose, finish, idsOf, KART, openVenue, senderAt } from './support.js';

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
    const line = trackLine(senderAt(address), KART, code);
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
  workshop.edit(editor.rename(loop(2000), 'Renamed'));
  const { best, rival, setup } = trial(workshop.code).round();
  expect([best, rival, setup.track]).toEqual([undefined, undefined, workshop.code]);
  expect(namesIn(workshop)).toEqual(['Copy of Renamed', 'Renamed']);

  const run = scored(played);
  const line = challengeLine(venue, run, await writeRunCode(run.tape));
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

test('a received track is not what the editor opens on after a reload', () => {
  const { venue, workshop } = openWorkshop();
  workshop.adopt(PROVED);
  expect(openWorkshop(venue.items).workshop.isKept).toBe(false);
});

test.each([
  ['received', 'Track 7', (workshop, code) => workshop.open(workshop.adopt(code))],
  [
    'named',
    'Mine',
    (workshop, code) => {
      workshop.shelf.put(workshop.keep(), code, 0);
      workshop.refresh();
    },
  ],
])('a whole new track never overwrites a %s one, even by redo', (_, name, begin) => {
  const { workshop } = openWorkshop();
  const code = editor.rename(PROVED, name);
  const codes = () => workshop.shelf.all.map((track) => track.code);
  begin(workshop, code);
  workshop.edit(loop(2000));
  workshop.edit(loop(2100));
  expect(codes()).toEqual([editor.rename(loop(2100), 'Track 1'), code]);
  workshop.undo();
  workshop.undo();
  expect(codes()).toEqual([code]);
  workshop.redo();
  expect(codes()).toEqual([editor.rename(loop(2000), 'Track 1'), code]);
});

function openRecordHolder() {
  const { venue, workshop } = openWorkshop();
  workshop.open(workshop.adopt(editor.rename(PROVED, 'Fast')));
  workshop.shelf.hasRecords = (key) => key === KEY;
  return { venue, workshop, edit: () => workshop.edit(editor.rename(loop(1900), 'Fast')) };
}

test('undoing the edit of a track with records leaves no twin', () => {
  const { workshop, edit } = openRecordHolder();
  edit();
  expect(namesIn(workshop)).toEqual(['Copy of Fast', 'Fast']);
  workshop.undo();
  expect([namesIn(workshop), workshop.isProved]).toEqual([['Fast'], true]);
  workshop.redo();
  expect(namesIn(workshop)).toEqual(['Copy of Fast', 'Fast']);
});

test('a full shelf refuses an edit that needs a copy', () => {
  const { venue, workshop, edit } = openRecordHolder();
  venue.store.update(({ tracks }) => {
    for (let at = 1; at < MAX_TRACKS; at++)
      tracks[`${KART.id}/${at}`] = { code: loop(2000 + at), at };
  });
  edit();
  expect([workshop.name, workshop.isKept, workshop.canUndo]).toEqual(['Fast', true, false]);
  expect(venue.notices).toEqual(['You have 100 tracks. Delete one to make room.']);
});

test('a double tap on Delete deletes nothing', () => {
  const { venue, workshop } = openWorkshop();
  const element = { dataset: {}, setAttribute: vi.fn() };
  const page = { window: { document: { createElement: () => element } } };
  const ui = {
    t: venue.t,
    notify: vi.fn(),
    sound: { play: vi.fn() },
    viewport: measureViewport(960, 540, 1),
  };
  const [track, remove] = [workshop.shelf.find(workshop.adopt(PROVED)), vi.fn()];
  const screen = trackScreen({ ...venue, ui, page }, { game: KART, track, races: [], remove });
  const pressAfter = (ms) => {
    venue.world.time += ms;
    screen
      .buttons()
      .find(({ id }) => id === 'delete')
      .activate();
    return remove.mock.calls.length;
  };
  expect([0, 200, 400].map(pressAfter)).toEqual([0, 0, 1]);
});

test.each([
  ['time-trial', { mode: 'time-trial', track: KEY }, 'Sent'],
  ['cup', { mode: 'cup' }, 'Track 1'],
])(
  'the editor opens on what the title of %s shows, and Back returns there',
  (mode, shown, name) => {
    const { venue, workshop } = openWorkshop();
    workshop.adopt(editor.rename(PROVED, 'Sent'));
    workshop.edit(loop(2000));
    const title = new FreePlay(venue, KART, { mode, track: PROVED });
    const location = { href: withAddress('https://example.org/', title.address()) };
    const ui = { t: venue.t, viewport: measureViewport(960, 540, 1) };
    const router = { go: vi.fn(), follow: vi.fn() };
    new EditorFlow({ ...venue, ui, page: { window: { location } } }, venue, router).edit(KART);
    const [screen] = router.go.mock.lastCall;
    expect(screen.spoken).toContain(name);
    screen.back();
    expect(router.follow.mock.lastCall[0].contest.address()).toMatchObject(shown);
  },
);
