import { deflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { GAMES } from '../../src/games/list.ts';
import { Recording } from '../../src/games/recording.ts';
import { createSetup } from '../../src/games/setup.ts';
import { Refusal } from '../../src/shell/refusal.ts';
import { packTape, toText, unpackTape } from '../../src/shell/runs/packing.ts';
import { scored } from '../../src/shell/runs/ranking.ts';
import { finishWork, playThrough } from '../../src/shell/runs/recorded-run.ts';
import { receive, textOfFile } from '../../src/shell/sharing/inbox.ts';
import { challengeLine } from '../../src/shell/sharing/lines.ts';
import { writeRunCode } from '../../src/shell/sharing/run-code.ts';
import { packCommand } from '../../src/sim/command.ts';
import { hashState, hashText } from '../../src/sim/hash.ts';
import { KART, play, SPEEDWAY, senderAt } from './support.js';

const termsOf = (game, choices) => ({ game, setup: createSetup(game, choices), speed: 100 });
const played = play(termsOf(SPEEDWAY, { seed: 2, mode: 'race' }), 'regular', 1800);
const CODE = await writeRunCode(played.tape);
const lineAt = (address) => challengeLine(senderAt(address), scored(played), CODE);
const LINE = lineAt('');
const commandsOf = ({ recording }) => recording.commandsOf(0);
const read = async (text) => receive(GAMES, text);

/** A code with a true seal around any bytes, as only a forger would make. */
function seal(bytes) {
  const body = toText(deflateRawSync(bytes));
  return `JCRUN1${body.length.toString(36).padStart(4, '0')}${hashText(body).toString(36).padStart(7, '0')}${body}`;
}
const withHead = (head, ...bytes) =>
  seal(Buffer.from([...Buffer.from(`${JSON.stringify(head)}\n`), ...bytes]));

test('any commands of any seats come back from their bytes', () => {
  const axis = fc.oneof(fc.constantFrom(-127, 0, 127), fc.integer({ min: -127, max: 127 }));
  const command = fc.record({
    held: fc.nat(15),
    press: fc.integer({ min: -1, max: 3 }),
    x: axis,
    y: axis,
  });
  const stretches = fc.array(fc.tuple(command, fc.nat(300)), { maxLength: 40 });
  const property = fc.property(stretches, (list) => {
    const own = Uint32Array.from(
      list.flatMap(([one, ticks]) => Array(ticks).fill(packCommand(one))),
    );
    const terms = termsOf(KART, { seed: 1, mode: 'race', players: [1, 3], options: { laps: '5' } });
    const seats = [own.map(() => 0), own, own.map(() => 0), own.toReversed()];
    const tape = unpackTape(
      GAMES,
      packTape({ ...terms, recording: Recording.of(terms.setup, seats) }),
    );
    expect(tape.setup).toEqual(terms.setup);
    expect(seats.map((_, seat) => tape.recording.commandsOf(seat).join())).toEqual(
      seats.map((one) => one.join()),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

const wrapped = (text, between) => text.replace(/.{61}/g, `$&${between}`);

test.each([
  ['as it is', LINE],
  ['the code alone', CODE],
  ['a link', lineAt('https://example.org/jam/')],
  ['an escaped link', `https://example.org/#run=${encodeURIComponent(CODE)}`],
  [
    'wrapped and quoted',
    `On Friday, a friend wrote:\r\n> > ${wrapped(LINE, '\r\n> > ')}\r\nSent from my phone`,
  ],
  ['quoted-printable', wrapped(LINE, '=\r\n')],
  ['with hidden breaks', wrapped(`“${LINE}”`, '\u200b\u00ad')],
  ['as HTML', wrapped(LINE, '<br>&gt; ')],
  ['in a code block, padded', `\`\`\`\n${LINE}\n\`\`\``.padEnd(50_000).padStart(90_000)],
])('a line is read %s', async (_, text) => {
  expect(commandsOf((await read(text)).tape)).toEqual(commandsOf(played.tape));
});

test('a file is read as UTF-8 or UTF-16', async () => {
  for (const encoding of ['utf8', 'utf16le']) {
    const text = await textOfFile(new Blob([Buffer.from(`\ufeff${LINE}\r\n`, encoding)]));
    expect((await read(text)).runCode).toBe(CODE);
  }
});

test.each([
  ['its end', LINE.slice(0, -60), 'That run was cut short.'],
  ['its middle', LINE.replace(CODE, CODE.slice(0, 40) + CODE.slice(45)), 'That run is damaged.'],
  ['its capitals', LINE.toLowerCase(), 'That run is damaged.'],
])('a line that has lost %s falls back on its short code, and says why', async (_, text, why) => {
  const { challenge, lostRun } = await read(text);
  expect([challenge.seed, challenge.score, lostRun.message]).toEqual([2, played.run.score, why]);
});

describe('bad input', () => {
  const HEAD = ['speedway', 1, 'race', null, 2, 100, 3, {}];
  const IDLE_FOR_3 = [0b111_00011, 0, 0];

  test('the smallest well-made code is read', async () => {
    expect((await read(withHead(HEAD, ...IDLE_FOR_3))).tape.recording.ticks).toBe(3);
  });

  test.each([
    [CODE.slice(0, -1), 'cut short'],
    [CODE.replace('JCRUN1', 'JCRUN2'), 'from a newer version'],
    [CODE.padEnd(1_000_001), 'the limit is 1,000,000 characters'],
    [seal(Buffer.alloc(20_000_000)), 'over the 1 MB limit'],
    [withHead(HEAD.with(6, 72_001)), 'over the 20-minute limit'],
    [withHead(HEAD.with(0, 'pong'), ...IDLE_FOR_3), 'a game that this version does not have'],
    [withHead(HEAD.with(1, 2), ...IDLE_FOR_3), 'other rules'],
    [withHead(HEAD.with(2, 'drift'), ...IDLE_FOR_3), 'a mode, track or option'],
    [withHead(HEAD.with(7, { date: '2026-12-25' }), ...IDLE_FOR_3), 'a mode, track or option'],
    [withHead(HEAD, ...IDLE_FOR_3, 0), 'damaged'],
    // An axis of -128, which steers harder than any device can.
    [withHead(HEAD, 0b111_00011, 0, 0x80, 0x80, 0x02), 'damaged'],
  ])('%# names its cause', async (text, cause) => {
    await expect(read(text)).rejects.toThrow(cause);
  });

  test('changed bytes under a true seal are refused with a reason, or play', async () => {
    const bytes = packTape(play(termsOf(SPEEDWAY, { seed: 2 }), 'regular', 400).tape);
    const edits = fc.array(fc.tuple(fc.nat(bytes.length - 1), fc.nat(255)), {
      minLength: 1,
      maxLength: 3,
    });
    const property = fc.asyncProperty(edits, fc.nat(3), async (list, cut) => {
      const changed = list.reduce((all, [at, byte]) => all.with(at, byte), bytes);
      const result = await read(
        seal(changed.subarray(0, bytes.length - (cut === 3 ? 2 : 0))),
      ).catch((error) => error);
      if (result instanceof Error) expect(result).toBeInstanceOf(Refusal);
      else expect(Number.isInteger(finishWork(playThrough(result.tape)).run.score)).toBe(true);
    });
    await fc.assert(property, { seed: 1, numRuns: 400 });
  });

  test('changed text never gives another run', async () => {
    const edit = fc.tuple(fc.nat(CODE.length - 1), fc.nat(3), fc.string({ maxLength: 3 }));
    const property = fc.asyncProperty(edit, async ([at, count, text]) => {
      const result = await read(CODE.slice(0, at) + text + CODE.slice(at + count)).catch(
        (error) => error,
      );
      if (result instanceof Error) expect(result).toBeInstanceOf(Refusal);
      else expect(commandsOf(result.tape)).toEqual(commandsOf(played.tape));
    });
    await fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

test('a copy from any tick is the run as it stood, and plays on to the same end', () => {
  const terms = termsOf(KART, { seed: 3, mode: 'race' });
  const whole = play(terms, 'regular', 1000);
  for (const tick of [0, 299, 300, 777]) {
    const copy = whole.copyAt(tick);
    expect(hashState(copy.state)).toBe(hashState(play(terms, 'regular', tick).run.state));
    while (copy.tick < 1000) copy.step();
    expect(hashState(copy.state)).toBe(hashState(whole.run.state));
  }
});
