import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SafeStorage } from '../../src/framework/storage.ts';
import { GAMES } from '../../src/games/list.ts';
import { emptySave, readSave, writeSave } from '../../src/shell/save/format.ts';
import { medalFor, mergeProgress, nextMedal, topOf } from '../../src/shell/save/records.ts';
import { Store } from '../../src/shell/save/store.ts';
import { mergeImport, readSaveFile } from '../../src/shell/save/transfer.ts';

const V1 = readFileSync(new URL('../fixtures/save-v1.json', import.meta.url), 'utf8');
const NIGHT = 'zombie/night/-/100';
const CLASSIC = 'zombie/classic/-/100';
const SEEDED = { seed: 1, numRuns: 200 };

function openStore(items, { isFull = false } = {}) {
  const notices = [];
  const area = {
    getItem: (key) => items[key] ?? null,
    setItem(key, text) {
      if (isFull) throw new Error('Quota exceeded');
      items[key] = text;
    },
  };
  return {
    store: new Store(new SafeStorage(() => area), GAMES, (text) => notices.push(text)),
    notices,
  };
}

const addScore = (store, score) =>
  store.update(({ records }) => {
    records[NIGHT] = topOf('higher', [...(records[NIGHT] ?? []), { score, at: score, seed: 0 }]);
  });
const scoresOf = (save) => save.records[NIGHT].map(({ score }) => score);

const entries = fc.array(
  fc.record({ score: fc.nat(50), at: fc.nat(9), seed: fc.nat(1) }, { noNullPrototype: true }),
);
const saves = fc
  .record({ night: entries, classic: entries, day: fc.nat(), speed: fc.constantFrom(50, 100) })
  .map(({ night, classic, day, speed }) => ({
    ...emptySave(),
    settings: { speed },
    records: { [NIGHT]: topOf('higher', night), [CLASSIC]: topOf('lower', classic) },
    daily: { [`2026-12-0${(day % 3) + 1}/zombie`]: { score: day, speed } },
  }));

describe('the format', () => {
  test('a version 1 save opens whole', () => {
    const { store, notices } = openStore({ 'jam-cabinet': V1 });
    expect(JSON.parse(writeSave(store.save))).toEqual({
      ...JSON.parse(V1),
      version: 2,
      tracks: {},
      recent: {},
    });
    expect(notices).toEqual([]);
  });

  test('any save survives writing and reading', () => {
    const survives = (save) => {
      expect(readSave(writeSave(save))).toEqual({ save, runs: {}, isNewer: false });
    };
    fc.assert(fc.property(saves, survives), SEEDED);
  });

  test('junk in any place never throws, and what is kept of it is valid', () => {
    const section = fc.constantFrom(...Object.keys(emptySave()), '__proto__');
    const key = fc.constantFrom(NIGHT, 'music', '2026-12-24/zombie', '__proto__', 'toString');
    const property = fc.property(section, key, fc.json(), (name, inner, junk) => {
      for (const text of [
        junk,
        `{"version":1,"${name}":${junk}}`,
        `{"version":1,"${name}":{"${inner}":${junk}}}`,
      ]) {
        expect(readSave(writeSave(readSave(text).save)).problem).toBeUndefined();
      }
    });
    fc.assert(property, SEEDED);
  });
});

describe('the store', () => {
  test('keeps what is valid, and sets the whole original aside', () => {
    const damaged = V1.replace('"music": 30', '"music": "loud"').replace('900', 'null');
    const items = { 'jam-cabinet': damaged, other: 'theirs' };
    const { store, notices } = openStore(items);
    addScore(store, 10);
    expect(scoresOf(store.save)).toEqual([5200, 10]);
    expect(store.settings).toMatchObject({ music: 70, effects: 100 });
    expect(Object.values(items)).toEqual([writeSave(store.save), 'theirs', damaged]);
    expect(notices).toEqual(['Part of your save could not be read, and was set aside.']);
  });

  test('junk that cannot be set aside is not overwritten', () => {
    const items = { 'jam-cabinet': 'junk' };
    const { store } = openStore(items, { isFull: true });
    addScore(store, 10);
    expect([items, scoresOf(store.save)]).toEqual([{ 'jam-cabinet': 'junk' }, [10]]);
  });

  test("a newer version's save is read, never written, and new scores are still kept", () => {
    const newer = V1.replace('"version": 1', '"version": 3, "hats": []');
    const items = { 'jam-cabinet': newer };
    addScore(openStore(items).store, 6000);
    expect(items['jam-cabinet']).toBe(newer);
    expect(scoresOf(openStore(items).store.save)).toEqual([6000, 5200, 900]);
  });

  test("two tabs keep each other's scores and settings", () => {
    const items = {};
    const [first, second] = [openStore(items).store, openStore(items).store];
    addScore(first, 30);
    first.set('music', 10);
    addScore(second, 20);
    const { store } = openStore(items);
    expect([scoresOf(store.save), store.settings.music]).toEqual([[30, 20], 10]);
  });

  test('with storage full it plays on from memory, and says so once', () => {
    const { store, notices } = openStore({ 'jam-cabinet': V1 }, { isFull: true });
    store.set('music', 10);
    addScore(store, 1);
    expect([store.settings.music, scoresOf(store.save)]).toEqual([10, [5200, 900, 1]]);
    expect(notices).toEqual(['This browser will not keep your scores after this visit.']);
  });
});

describe('records', () => {
  test('merging loses no best, in either order, and twice is the same as once', () => {
    const property = fc.property(saves, saves, (a, b) => {
      const merged = mergeProgress(GAMES, a, b);
      const times = [...a.records[CLASSIC], ...b.records[CLASSIC]].map(({ score }) => score);
      expect(merged.records[CLASSIC][0]?.score ?? Infinity).toBe(Math.min(...times));
      expect(merged.records).toEqual(mergeProgress(GAMES, b, a).records);
      expect(merged.daily).toMatchObject(a.daily);
      expect(mergeProgress(GAMES, merged, b)).toEqual(merged);
    });
    fc.assert(property, SEEDED);
  });

  test('medals go by the direction of the ranking', () => {
    expect([9, 10, 29, 30].map((score) => medalFor('higher', [10, 20, 30], score))).toEqual([
      undefined,
      'bronze',
      'silver',
      'gold',
    ]);
    expect(nextMedal('lower', [30, 20, 10], 20)).toEqual({ medal: 'gold', needs: 10 });
    expect(nextMedal('lower', [30, 20, 10], 10)).toBeUndefined();
  });
});

describe('importing', () => {
  const read = async (...parts) => (await readSaveFile(new Blob(parts))).save;

  test('into an empty browser restores everything; what was changed here stands', async () => {
    const imported = await read(V1);
    expect(mergeImport(GAMES, emptySave(), imported)).toEqual(imported);
    const here = { ...emptySave(), settings: { music: 0 }, keys: { 'zombie/0/w': 'KeyU' } };
    expect(mergeImport(GAMES, here, imported)).toMatchObject({
      settings: { music: 0, speed: 70 },
      records: imported.records,
    });
    expect(mergeImport(GAMES, here, imported).keys).toEqual(here.keys);
  });

  test('a file that Windows has saved again reads the same', async () => {
    expect(await read('\ufeff', V1.replaceAll('\n', '\r\n'))).toEqual(await read(V1));
  });

  test.each([
    ['', 'it is empty'],
    [V1.slice(0, 200), 'it is not JSON, or is cut short'],
    ['{"frames":{}}', 'it is not a Jam Cabinet save'],
    ['{"version":3}', 'it is from a newer version'],
    [V1.replace('5200', '-1'), `"${NIGHT}" in its records is not valid`],
    [`{"version":1,"${'k'.repeat(2000)}":1}`, `"${'k'.repeat(24)}…" is not a part of a save`],
    [' '.repeat(5_000_001), 'it is over 5 MB'],
  ])('bad file %# names its cause', async (text, cause) => {
    await expect(read(text)).rejects.toThrow(cause);
  });
});
