import type { Game, Outcome, Setup } from '../games/game.ts';
import type { Recording } from '../games/recording.ts';
import { modeOf } from '../games/setup.ts';
import { isRanked, lead } from './save/records.ts';

/** With the limit on a recording's length, this bounds the memory that ghosts take. */
const MAX_GHOSTS = 6;

const keyOf = (game: Game, setup: Setup): string => JSON.stringify([game.id, setup]);

/** The best attempt at each of the latest seeds. They last for the visit and are not stored. */
export class Ghosts {
  private readonly best = new Map<string, { recording: Recording; outcome: Outcome }>();

  find(game: Game, setup: Setup): Recording | undefined {
    return this.best.get(keyOf(game, setup))?.recording;
  }

  offer(game: Game, recording: Recording, outcome: Outcome): void {
    const { ghost, ranking } = modeOf(game, recording.setup.mode);
    if (!ghost || !recording.isWhole) return;
    const key = keyOf(game, recording.setup);
    const held = this.best.get(key);
    const isBetter =
      !held ||
      !isRanked(ranking, held.outcome) ||
      (isRanked(ranking, outcome) && lead(ranking.better, outcome.score, held.outcome.score) > 0);
    this.best.delete(key);
    this.best.set(key, isBetter ? { recording, outcome } : held);
    for (const oldest of [...this.best.keys()].slice(0, -MAX_GHOSTS)) this.best.delete(oldest);
  }
}
