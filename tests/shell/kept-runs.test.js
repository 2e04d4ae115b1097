import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Recording } from '../../src/games/recording.ts';
import { createSetup } from '../../src/games/setup.ts';
import { finishWork, playThrough } from '../../src/shell/runs/recorded-run.ts';
import { writeSave } from '../../src/shell/save/format.ts';
import { topOf } from '../../src/shell/save/records.ts';
import { countClashes, readSaveFile } from '../../src/shell/save/transfer.ts';
import { packCommand } from '../../src/sim/command.ts';
import { createRandom, nextInt } from '../../src/sim/random.ts';
import { openVenue, SPEEDWAY } from './support.js';

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');
const [V1, V2] = [fixture('save-v1.json'), fixture('save-v2.json')];
const lengthOfRuns = (items) =>
  (items['jam-cabinet.runs'] ?? '').length + (items['jam-cabinet.unfinished'] ?? '').length;
const exported = ({ store }) => writeSave({ ...store.save, runs: store.runs.export() });

/** About 5,000 characters. */
function longRun(score) {
  const random = createRandom(score, 'test');
  const setup = createSetup(SPEEDWAY, { seed: score });
  const commands = new Uint32Array(1600).map(() =>
    packCommand({ held: 0, press: -1, x: nextInt(random, 100), y: 0 }),
  );
  const tape = { game: SPEEDWAY, setup, speed: 100, recording: Recording.of(setup, [commands]) };
  return { score, at: score, seed: score, tape, ranked: true, ticks: 1600, until: score };
}

function addRecord({ store }, board, score) {
  const run = longRun(score);
  store.update(({ records }) => {
    records[board] = topOf('higher', [
      ...(records[board] ?? []),
      { score, at: score, seed: score },
    ]);
  });
  store.runs.keepRecordRun(board, run);
}

const keptPlaces = ({ store }, board) =>
  store.save.records[board].flatMap((entry, place) =>
    store.runs.recordRun(board, entry) ? [place] : [],
  );
const BOARDS = [50, 60, 70, 80, 90, 100].map((speed) => `speedway/endless/-/${speed}`);

function fill(venue) {
  for (const board of BOARDS)
    for (let score = 1; score <= 6; score++) addRecord(venue, board, score);
}

describe('room', () => {
  test('runs take at most 256 KB, the lowest places go first, and every score stays', () => {
    const venue = openVenue();
    fill(venue);
    for (let slot = 1; slot <= 12; slot++)
      venue.store.runs.setUnfinished(`free/${slot}/`, longRun(slot));
    const reloaded = openVenue(venue.items);
    expect(2 * lengthOfRuns(venue.items)).toBeLessThanOrEqual(256_000);
    for (const board of BOARDS) {
      expect(reloaded.store.save.records[board]).toHaveLength(5);
      expect(keptPlaces(reloaded, board).slice(0, 2)).toEqual([0, 1]);
      expect(keptPlaces(reloaded, board)).not.toContain(4);
    }
    expect([12, 1].map((slot) => !!reloaded.store.runs.unfinishedRun(`free/${slot}/`))).toEqual([
      true,
      false,
    ]);
  });

  test('in a full store, runs give way to scores', () => {
    const venue = openVenue(
      { 'jam-cabinet': V1, 'another game': 'x'.repeat(1000) },
      { quota: 30_000 },
    );
    fill(venue);
    for (let day = 10; day < 400; day++)
      venue.store.addDaily(`2025-01-01/${day}`, { score: day, speed: 100 });
    expect(openVenue(venue.items).store.save).toEqual(venue.store.save);
    expect([venue.notices, venue.items['another game'].length]).toEqual([[], 1000]);
  });

  test('years of daily rounds move to an archive, open whole, and leave each write small', () => {
    const rounds = Array.from({ length: 3000 }, (_, index) => [
      `${1000 + index}-01-01/zombie`,
      { score: index, speed: 100 },
    ]);
    const daily = Object.fromEntries(rounds);
    const venue = openVenue({ 'jam-cabinet': JSON.stringify({ version: 1, daily }) });
    const added = venue.store.addDaily('2026-12-25/zombie', { score: 1, speed: 100 });
    expect(venue.items['jam-cabinet'].length).toBeLessThan(20_000);
    expect(openVenue(venue.items).store.save.daily).toEqual({
      ...daily,
      '2026-12-25/zombie': added,
    });
  });

  test('a run that there is no room for says so, and a later release keeps its own', () => {
    const full = openVenue({}, { quota: 500 });
    full.store.runs.setUnfinished('free/1/', longRun(1));
    expect(full.notices).toEqual([expect.stringContaining('no room')]);
    const newer = '{"version":3,"runs":{},"films":{}}';
    const venue = openVenue({ 'jam-cabinet.runs': newer });
    addRecord(venue, BOARDS[0], 5);
    expect([venue.items['jam-cabinet.runs'], keptPlaces(venue, BOARDS[0])]).toEqual([newer, [0]]);
  });

  test("a daily round that was left is not taken up by a game whose id begins its game's", () => {
    const { runs } = openVenue().store;
    runs.setUnfinished('daily/2026-12-25/star-catcher', longRun(1));
    const scoreIn = (game) => runs.unfinishedRun(`daily/2026-12-25/${game}`)?.score;
    expect(['star', 'star-catcher'].map(scoreIn)).toEqual([undefined, 1]);
  });

  test('junk in place of the runs costs no score', () => {
    const venue = openVenue({ 'jam-cabinet': V1, 'jam-cabinet.runs': '<b>' });
    addRecord(venue, BOARDS[0], 5);
    expect(keptPlaces(openVenue(venue.items), BOARDS[0])).toEqual([0]);
    expect(venue.store.save.records).toMatchObject(JSON.parse(V1).records);
  });
});

describe('other versions and browsers', () => {
  test('a version 2 file imports whole, its runs play to their scores, and it exports the same', async () => {
    const venue = openVenue();
    const { save, runs } = await readSaveFile(new Blob([V2]));
    venue.store.import(save);
    venue.store.runs.import(runs);
    expect(JSON.parse(exported(openVenue(venue.items)))).toEqual(JSON.parse(V2));
    const [entry] = save.records['zombie/classic/-/100'];
    const { tape } = venue.store.runs.recordRun('zombie/classic/-/100', entry);
    expect(finishWork(playThrough(tape)).run.score).toBe(entry.score);
  });

  test('what an older page left beside a newer save is taken in, and its controls only once', () => {
    const items = { 'jam-cabinet': '{"version":2,"settings":{"music":10}}', 'jam-cabinet.v1': V1 };
    const { store } = openVenue(items);
    const { records, daily, keys, settings } = JSON.parse(V1);
    expect(store.save).toMatchObject({
      records,
      daily,
      keys,
      settings: { ...settings, music: 10 },
    });
    store.update((save) => (save.keys = {}));
    expect([openVenue(items).store.save.keys, items['jam-cabinet.v1']]).toEqual([{}, V1]);
  });

  test('an import counts the daily rounds that were played here to another score', () => {
    const here = { daily: { 'a/1': { score: 1 }, 'a/2': { score: 2 } } };
    expect(
      countClashes(here, {
        daily: { 'a/1': { score: 1 }, 'a/2': { score: 0 }, 'a/3': { score: 3 } },
      }),
    ).toBe(1);
  });
});
