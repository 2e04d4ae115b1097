import { hasBot } from '../../../src/games/absent.ts';
import { Run } from '../../../src/games/run.ts';
import { createSetup } from '../../../src/games/setup.ts';
import { IDLE } from '../../../src/sim/command.ts';
import { seconds } from '../../../src/sim/time.ts';
import { advance } from './support.js';

/**
 * The score and the win must follow a person to any seat. Only the first seat plays here, by the bot
 * or else by what `createDriver` makes, and the person is first in that seat and then in the last.
 */
export function seatFaults(game, mode, createDriver) {
  const last = mode.seats - 1;
  const [playing, idle] = [0, last].map((person) => {
    const setup = createSetup(game, { seed: 7, mode: mode.id, players: [person] });
    const bot = game.createBot('expert', setup.seed, 0);
    const driver = hasBot(game) ? (_, state) => bot(state) : createDriver();
    const run = new Run(game, setup, (seat, state) => (seat === 0 ? driver(seat, state) : IDLE));
    return advance(run, seconds(1200)).outcome;
  });
  const places = idle?.seatPlaces;
  if (!places || places[last] <= places[0]) return [];
  const who = `a person who sits idle in seat ${mode.seats}`;
  return [
    idle.won && places[last] === Math.max(...places) && `${who} comes last, and wins`,
    idle.score !== 0 && idle.score === playing?.score && `${who} gets seat 1's score`,
  ].filter(Boolean);
}
