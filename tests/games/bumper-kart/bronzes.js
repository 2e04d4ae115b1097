// Plays whole runs for the medal tests, which bundle it and give it a thread of its own.
import { BUMPER_KART } from '../../../src/games/bumper-kart/index.ts';
import { Run, withBots } from '../../../src/games/run.ts';
import { createSetup, medalsOf, modeOf } from '../../../src/games/setup.ts';
import { IDLE } from '../../../src/sim/command.ts';
import { holding } from './support.js';

const { daily } = BUMPER_KART;
const AUTO = holding(['autoThrottle']);
const DRIVERS = { 'no input': () => IDLE, 'automatic throttle': () => AUTO, novice: 'novice' };

export function start({ driver, ...choices }) {
  const setup = createSetup(BUMPER_KART, choices);
  return new Run(BUMPER_KART, setup, withBots(BUMPER_KART, setup, DRIVERS[driver]));
}

function playTo(run, lastTick = Infinity) {
  while (!run.outcome && run.tick < lastTick) run.step();
  return run;
}

/** By the score alone, as a stored score is judged. A daily round is a race's first 75 s. */
function bronzesIn(choices) {
  const { mode, track } = choices;
  const [run, [bronze]] = [start(choices), medalsOf(modeOf(BUMPER_KART, mode), track)];
  if (track === null) return { cup: playTo(run).score >= bronze };
  if (mode === 'race') {
    if (!daily.tracks.includes(track)) return { race: playTo(run).score >= bronze };
    const dailyScore = daily.score(playTo(run, daily.limitTicks).state);
    return { daily: dailyScore >= daily.medals[0], race: playTo(run).score >= bronze };
  }
  while (!run.outcome && run.score <= bronze) run.step();
  return { trial: run.score <= bronze };
}

export function serve(port) {
  port.on('message', (choices) => port.postMessage(bronzesIn(choices)));
}
