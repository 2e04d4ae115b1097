import { existsSync, openAsBlob, statSync } from 'node:fs';
import path from 'node:path';
import { GAMES } from '../src/games/list.ts';
import { finishWork, playThrough } from '../src/shell/runs/recorded-run.ts';
import { findingsOf } from '../src/shell/runs/findings.ts';
import { textOfFile } from '../src/shell/sharing/inbox.ts';
import { findRunCode, readRunCode } from '../src/shell/sharing/run-code.ts';
import { runCommand } from './command-line.ts';

const USAGE = `Usage: npm run -s verify -- TEXT|FILE [--json]
Plays the run in a challenge line, a link or a saved file, and says what it really scores.`;

async function textOf(given: string): Promise<string> {
  // npm runs a script in the project's folder, wherever it was called from.
  const file = path.resolve(process.env.INIT_CWD ?? '', given);
  if (!existsSync(file)) return given;
  if (!statSync(file).isFile()) throw new Error(`"${given}" is not a file.`);
  return textOfFile(await openAsBlob(file));
}

await runCommand(USAGE, async () => {
  // A pasted line is taken whole, whether or not it was quoted.
  const words = process.argv.slice(2);
  const given = words.filter((word) => word !== '--json').join(' ');
  if (given.trim() === '') throw new Error(USAGE);
  const code = findRunCode(await textOf(given));
  if (code === undefined) {
    throw new Error(
      'That is no file or text with a run in it. A run begins with JCRUN; a short code alone holds nothing to check.',
    );
  }
  const findings = findingsOf(finishWork(playThrough(await readRunCode(GAMES, code))));
  const lines = Object.entries(findings).map(([name, value]) => `${name}: ${value}`);
  console.log(words.includes('--json') ? JSON.stringify(findings) : lines.join('\n'));
});
