import type { Contest } from '../contests/contest.ts';
import type { LiveRun, Prepared } from '../playing/live-run.ts';
import type { Screen } from '../screen.ts';

/** One run in people's hands, from its first frame until its screen is left. */
export interface Sitting extends Prepared {
  readonly live: LiveRun;
  /** What it counts for. Whichever stands here when the run is kept or finished is the one asked. */
  contest: Contest;
}

/** Follows runs from outside the cabinet, by wrapping the screen that each is played on. */
export type Onlooker = (screen: Screen, sitting: Sitting) => Screen;
