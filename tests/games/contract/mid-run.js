import { createSetup } from '../../../src/games/setup.ts';
import { seconds } from '../../../src/sim/time.ts';
import { fakeStage } from '../../support/fake-stage.js';
import { advance, show, startRun } from './support.js';

const JOINING_SECONDS = [3, 9, 17, 31, 47, 70];
const FIRST_TICKS = 5;

/**
 * What a view that joins in mid-run announces, though one that watched from the start does not.
 * The record to beat is so low that it fell long ago. It throws if the new view cannot draw.
 */
export function staleAnnouncements(game, mode) {
  const setup = createSetup(game, { seed: 4, mode });
  const run = startRun(game, setup, 'expert');
  const watching = fakeStage({ best: 1 });
  const watcher = game.createView(watching, setup, run.state);
  return JOINING_SECONDS.flatMap((second) => {
    advance(run, seconds(second), (events) => show(watcher, events, run.state));
    if (run.outcome) return [];
    watching.announced.length = 0;
    const joining = fakeStage({ best: 1 });
    const joiner = game.createView(joining, setup, run.state);
    joiner.draw(run.state, 0);
    joiner.tick(run.state);
    advance(run, run.tick + FIRST_TICKS, (events) => {
      for (const view of [watcher, joiner]) show(view, events, run.state);
      joiner.draw(run.state, 0.5);
    });
    const stale = joining.announced.filter((text) => !watching.announced.includes(text));
    return stale.map((text) => `at ${second} s: ${text}`);
  });
}
