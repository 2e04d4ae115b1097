// A run of the player's own to race. Each board has at most one, until the player changes it.
import type { Setup } from '../../games/game.ts';
import { hasDefaultOptions, modeOf, trackKeyOf } from '../../games/setup.ts';
import { beats, scaleOf } from '../runs/ranking.ts';
import type { Terms } from '../runs/tape.ts';
import type { Kept } from '../save/run-library.ts';
import type { Store } from '../save/store.ts';
import { boardOf } from './scoreboard.ts';

/** A rival at other options leaves the board's own alone. */
function slotOf(terms: Terms, speed: number): string {
  const board = boardOf({ ...terms, speed });
  return hasDefaultOptions(terms.game, terms.setup) ? board : `${board}/other-options`;
}

/** At the speed of the next run, unless another is given. */
export function rivalFor(
  store: Store,
  terms: Terms,
  speed: number = store.settings.speed,
): Kept | undefined {
  return store.runs.rival(slotOf(terms, speed));
}

/** A run that was too long to record changes nothing. */
export function setRival(store: Store, terms: Terms, run: Kept | undefined): void {
  if (run?.tape.recording.isWhole ?? true)
    store.runs.setRival(slotOf(terms, store.settings.speed), run);
}

/** A ghost on a track can be raced whatever the seed. Elsewhere the seed is the course. */
export function canRace({ game, setup }: Terms, { tape }: Kept): boolean {
  const { ghost, tracks } = modeOf(game, setup.mode);
  const seed = ghost && tracks ? setup.seed : tape.setup.seed;
  // A player's own track is the same under another name.
  const terms = (of: Setup): string => JSON.stringify({ ...of, track: trackKeyOf(game, of.track) });
  return terms(setup) === terms({ ...tape.setup, seed });
}

/** The runs of the board's top five, best first. */
export function recordRuns({ save, runs }: Store, terms: Terms): Kept[] {
  const board = boardOf(terms);
  return (save.records[board] ?? []).flatMap((entry) => runs.recordRun(board, entry) ?? []);
}

/** Makes the best run that can be raced on these terms the rival. `latest` may be it. */
export function raceBest(store: Store, terms: Terms, latest: Kept): void {
  const best = [...recordRuns(store, terms), rivalFor(store, terms, terms.speed) ?? latest]
    .filter((run) => canRace(terms, run))
    .reduce((held, run) => (beats(scaleOf(terms), run, held) ? run : held), latest);
  setRival(store, terms, best);
}
