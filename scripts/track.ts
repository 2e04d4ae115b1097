import { existsSync, readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { ENGLISH } from '../src/framework/language.ts';
import { prove } from '../src/games/bumper-kart/making/prove.ts';
import { readTrack, TOO_LONG } from '../src/games/bumper-kart/making/read.ts';
import { findCode } from '../src/games/bumper-kart/rules/design-code.ts';
import { LIMITS, Unreadable, type Design } from '../src/games/bumper-kart/rules/design.ts';
import { readFile } from '../src/games/bumper-kart/rules/design-file.ts';
import type { Proof } from '../src/games/editor.ts';
import { formatScore } from '../src/games/kit/format.ts';
import { finishWork } from '../src/shell/runs/recorded-run.ts';
import { runCommand } from './command-line.ts';

const USAGE = `Usage: npm run -s track -- FILE|CODE [--json]

Checks a Bumper Kart track as the editor does, lets bots prove it, and prints its code and medals.
It exits with status 1 unless the track is good. docs/tracks.md has the format.`;
/** The most that one character takes in UTF-8. */
const BYTES_A_CHARACTER = 3;

function designIn(given: string): Design {
  // npm runs a script in the project's folder, wherever it was called.
  const path = resolve(process.env.INIT_CWD ?? '', given);
  if (!existsSync(path)) {
    const design = given.startsWith('{') || findCode(given) ? readTrack(given) : undefined;
    if (design) return design;
    throw new Unreadable({ text: `"${given.slice(0, 80)}" is neither a file nor a track code.` });
  }
  const stats = statSync(path);
  if (stats.isDirectory()) throw new Unreadable({ text: `"${given}" is a folder, not a file.` });
  if (stats.size > LIMITS.input * BYTES_A_CHARACTER) throw new Unreadable(TOO_LONG);
  const text = new TextDecoder().decode(readFileSync(path));
  if (text.includes('\0')) throw new Unreadable({ text: 'That file is not text in UTF-8.' });
  if (text.length > LIMITS.input) throw new Unreadable(TOO_LONG);
  return readTrack(text) ?? readFile(text);
}

function check(given: string): Proof & { track?: Design } {
  try {
    const track = designIn(given);
    return { track, ...finishWork(prove(track)) };
  } catch (error) {
    if (error instanceof Unreadable) return { problems: [error.problem] };
    throw error;
  }
}

await runCommand(USAGE, () => {
  const options = { json: { type: 'boolean' } } as const;
  const { values, positionals } = parseArgs({ allowPositionals: true, options });
  if (positionals.length === 0) throw new Error(`No file or code given.\n${USAGE}`);
  const { track = null, proved, ...proof } = check(positionals.join(' '));
  const problems = proof.problems.map(({ text, values: parts, at }) => ({
    message: ENGLISH(text, parts),
    ...at,
  }));
  if (!proved) process.exitCode = 1;
  if (values.json) {
    const { code = null, lapSeconds = null, medals = null } = proved ?? {};
    console.log(JSON.stringify({ ok: !!proved, problems, code, track, lapSeconds, medals }));
  } else if (proved) {
    const [bronze, silver, gold] = proved.medals.map((ticks) => formatScore(ticks, 'time'));
    console.log(
      `${track?.name || 'The track'} is good: a regular bot laps it in ${proved.lapSeconds} s.`,
    );
    console.log(`Time trial: bronze ${bronze}, silver ${silver}, gold ${gold}.\n${proved.code}`);
  } else {
    for (const { message, x, y } of problems) {
      console.error(x === undefined ? message : `At ${x}, ${y}: ${message}`);
    }
  }
});
