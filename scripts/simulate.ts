import { parseArgs } from 'node:util';
import { hasBot, hasDaily } from '../src/games/absent.ts';
import type { Game, Setup } from '../src/games/game.ts';
import { GAMES } from '../src/games/list.ts';
import { createDailySetup, createSetup, modeOf } from '../src/games/setup.ts';
import { MAX_SEED } from '../src/sim/random.ts';
import { SKILLS } from '../src/sim/skill.ts';
import { oneOf, runCommand, wholeNumber } from './command-line.ts';
import { playOut, summarise } from './play-out.ts';

const USAGE = `Usage: npm run -s simulate -- ID [--mode M] [--skill S] [--runs N] [--seed FIRST]
                                 [--option K=V]... [--daily] [--json]`;
const MAX_RUNS = 100_000;

/** `--option track=ID` picks a track; the rest are the game's own options. */
function readOptions(game: Game, mode: string, pairs: string[]): Record<string, string> {
  const offered = new Map(game.options.map(({ id, choices }) => [id, choices.map((c) => c.value)]));
  const tracks = modeOf(game, mode).tracks?.map(({ id }) => id);
  if (tracks) offered.set('track', tracks);
  return Object.fromEntries(
    pairs.map((pair) => {
      const [name = '', value = ''] = pair.split('=');
      const values = offered.get(oneOf('option', name, [...offered.keys()])) ?? [];
      return [name, oneOf(name, value, values)];
    }),
  );
}

await runCommand(USAGE, () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      mode: { type: 'string' },
      skill: { type: 'string', default: 'regular' },
      runs: { type: 'string', default: '20' },
      seed: { type: 'string', default: '1' },
      option: { type: 'string', multiple: true, default: [] },
      daily: { type: 'boolean' },
      json: { type: 'boolean' },
    },
  });
  const game = oneOf('game', positionals.join(' '), GAMES, ({ id }) => id);
  if (!hasBot(game)) throw new Error(`${game.id} has no bot to play it. Give it a createBot.`);
  if (values.daily && !hasDaily(game)) throw new Error(`${game.id} has no daily round.`);
  const mode = oneOf('mode', values.mode ?? modeOf(game, undefined).id, game.modes, (m) => m.id).id;
  const skill = oneOf('skill', values.skill, SKILLS);
  const runs = wholeNumber('--runs', values.runs, 1, MAX_RUNS);
  const firstSeed = wholeNumber('--seed', values.seed, 0, MAX_SEED);
  const options = readOptions(game, mode, values.option);
  if (values.daily && (values.mode || values.option.length > 0)) {
    throw new Error('--daily has a setup of its own, and takes no --mode or --option.');
  }

  const setupFor = (seed: number): Setup =>
    values.daily
      ? createDailySetup(game, seed)
      : createSetup(game, { seed, mode, track: options.track, options });
  const limitTicks = values.daily ? game.daily.limitTicks : undefined;
  const reports = Array.from({ length: runs }, (_, run) =>
    playOut(game, setupFor((firstSeed + run) >>> 0), skill, limitTicks),
  );

  if (values.json) {
    console.log(JSON.stringify(reports));
    return;
  }
  const name = values.daily ? 'daily round' : mode;
  console.log(`${game.title}, ${name}: ${runs} runs of the ${skill} bot from seed ${firstSeed}`);
  console.table(summarise(reports));
});
