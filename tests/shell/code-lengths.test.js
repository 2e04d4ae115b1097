// With LENGTHS=1 it plays on every device, and prints the table in docs/sharing.md.
import { afterAll, expect, test } from 'vitest';
import { GAMES } from '../../src/games/list.ts';
import { createSetup } from '../../src/games/setup.ts';
import { packTape, unpackTape } from '../../src/shell/runs/packing.ts';
import { scored } from '../../src/shell/runs/ranking.ts';
import { challengeLine, MAX_LINE_LENGTH } from '../../src/shell/sharing/lines.ts';
import { writeRunCode } from '../../src/shell/sharing/run-code.ts';
import { playByHand } from '../support/hands.js';
import { RELEASED } from '../support/released.js';
import { senderAt } from './support.js';

const { LENGTHS } = process.env;
const MODES = RELEASED.flatMap((game) => game.modes.map(({ id }) => [game.id, id, game]));
const table = {};

async function lengthOf(terms, device, skill) {
  const played = playByHand(terms, device, skill);
  const sender = senderAt('');
  return challengeLine(sender, scored(played), await writeRunCode(played.tape)).length;
}

test.each(MODES)('a keyboard run of %s %s fits in one message', async (id, mode, game) => {
  const termsFor = (seed) => ({ game, setup: createSetup(game, { seed, mode }), speed: 100 });
  expect(await lengthOf(termsFor(1), 'keys', 'expert')).toBeLessThanOrEqual(MAX_LINE_LENGTH);
  for (const device of LENGTHS ? ['keys', 'pad', 'touch'] : []) {
    const runs = ['regular', 'expert'].flatMap((skill) =>
      [1, 2, 3].map((seed) => lengthOf(termsFor(seed), device, skill)),
    );
    const lengths = (await Promise.all(runs)).sort((a, b) => a - b);
    (table[`${id} ${mode}`] ??= {})[device] = `${lengths[3]} (${lengths[5]})`;
  }
});

test.each(MODES)('a run of %s %s by touch comes back from its bytes', (_, mode, game) => {
  const terms = { game, setup: createSetup(game, { seed: 1, mode }), speed: 100 };
  const { tape } = playByHand(terms, 'touch', 'expert', 500);
  expect(unpackTape(GAMES, packTape(tape)).recording.commandsOf(0)).toEqual(
    tape.recording.commandsOf(0),
  );
});

afterAll(() => LENGTHS && console.table(table));
