import { writeFileSync } from 'node:fs';
import { GAMES } from '../src/games/list.ts';
import { oneOf, runCommand } from './command-line.ts';
import { goldenPath, readGolden } from './golden/files.ts';
import { dailyTakes, record, soloTakes, variedTakes } from './golden/record.ts';
import { addRunCodes } from './golden/run-codes.ts';

const USAGE = `Usage: npm run golden -- GAME MODE [FIELD...]

Records golden runs for a new mode, or for the new tracks of a mode, in tests/golden/runs/.
It never changes a run that is there. A new mode needs the stable fields of its state, as its
page in docs/games/ lists them: level phase.kind player.x karts.place

npm run golden -- --codes then pins a run code for each mode that has none.`;

await runCommand(USAGE, async () => {
  if (process.argv.includes('--codes')) {
    console.log(`Added ${await addRunCodes()} run codes.`);
    return;
  }
  const [gameId = '', modeId = '', ...given] = process.argv.slice(2);
  const game = oneOf('game', gameId, GAMES, ({ id }) => id);
  const mode = oneOf('mode', modeId, game.modes, ({ id }) => id);
  const kept = readGolden(game, mode.id);
  const tracks = (mode.tracks?.map(({ id }) => id) ?? [null]).filter(
    (track) => !kept?.runs.some(({ setup }) => setup.track === track),
  );
  if (tracks.length === 0) {
    throw new Error(
      `${game.id} ${mode.id} has its golden runs, and they are never recorded again.`,
    );
  }
  if (kept && given.length > 0)
    throw new Error('Name no fields: new tracks use those of the mode.');
  const fields = kept?.fields ?? given;
  if (fields.length === 0) throw new Error('Name the stable fields of the state. See --help.');

  const takes = tracks.flatMap((track) => soloTakes(game, mode, track));
  if (!kept) takes.push(...variedTakes(game, mode));
  if (!kept && game.daily.mode === mode.id) takes.push(...dailyTakes(game, mode));
  const found = new Set(kept?.fields);
  const added = takes.map((take) => record(game, fields, take, found));
  const missing = fields.filter((field) => !found.has(field));
  if (missing.length > 0) throw new Error(`No state of any run had ${missing.join(', ')}.`);

  // One run a line, so that a diff shows at once whether an old run was touched.
  const lines = [...(kept?.runs ?? []), ...added].map((run) => JSON.stringify(run));
  const text = `{"fields":${JSON.stringify(fields)},"runs":[\n${lines.join(',\n')}\n]}\n`;
  writeFileSync(goldenPath(game, mode.id), text);
  console.log(`Added ${added.length} runs to ${game.id} ${mode.id}.`);
});
