import { replay } from '../../scripts/golden/runs.ts';
import { GAMES } from '../../src/games/list.ts';
import { STAR_CATCHER } from './star-catcher.ts';

export const PINNED_GAMES = [...GAMES, STAR_CATCHER];

/** Answers each golden run that arrives on a thread's port with what today's rules make of it. */
export function serve(port) {
  port.on('message', ({ id, fields, golden, packedBySeat }) => {
    const game = PINNED_GAMES.find((each) => each.id === id);
    try {
      port.postMessage(replay(game, fields, golden, packedBySeat));
    } catch (error) {
      port.postMessage(error);
    }
  });
}
