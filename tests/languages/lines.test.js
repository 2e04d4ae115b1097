// A code means the same in every language. Nothing that reads one is told a language, so a line that
// is read rightly here is read rightly by every player, and by `verify`.
import { describe, expect, test } from 'vitest';
import { GAMES } from '../../src/games/list.ts';
import { createSetup } from '../../src/games/setup.ts';
import { scored } from '../../src/shell/runs/ranking.ts';
import { receive } from '../../src/shell/sharing/inbox.ts';
import { challengeLine, shortCodeOf, trackLine } from '../../src/shell/sharing/lines.ts';
import { findRunCode, writeRunCode } from '../../src/shell/sharing/run-code.ts';
import PINNED from '../golden/track-codes.json';
import { KART, play, senderAt, ZOMBIE } from '../shell/support.js';
import { TRANSLATORS } from './tongues.js';

const setup = createSetup(ZOMBIE, { seed: 2, mode: 'classic' });
const run = scored(play({ game: ZOMBIE, setup, speed: 70 }, 'regular'));
const runCode = await writeRunCode(run.tape);
const [{ code: track }] = PINNED;
const PLACES = [
  senderAt(''),
  senderAt('https://example.org/'),
  senderAt('https://maker.itch.io/game', { linksOpen: false }),
];

describe.each(TRANSLATORS.map((t) => [t.tag, t]))('a line written in %s', (_, t) => {
  const senders = PLACES.map((place) => ({ ...place, t }));

  test('gives its short code', () => {
    for (const sender of senders) {
      const line = challengeLine(sender, run);
      expect(receive(GAMES, line)).toEqual(receive(GAMES, shortCodeOf(GAMES, run)));
    }
  });

  test('gives its run', async () => {
    for (const sender of senders) {
      const line = challengeLine(sender, run, runCode);
      expect([findRunCode(line), (await receive(GAMES, line)).runCode]).toEqual([runCode, runCode]);
    }
  });

  test('gives its track', () => {
    for (const sender of senders)
      expect(receive(GAMES, trackLine(sender, KART, track))).toEqual(receive(GAMES, track));
  });

  test('leaves its link whole for a chat program', () => {
    for (const sender of senders.slice(1)) {
      for (const line of [challengeLine(sender, run), trackLine(sender, KART, track)])
        expect(line).toMatch(/ https:[\w/.?=#%+-]+( |$)/);
    }
  });
});
