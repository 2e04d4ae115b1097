import { COLOR } from '../../framework/theme.ts';
import { drawMeter } from '../../games/kit/hud.ts';
import type { Work } from '../runs/recorded-run.ts';
import type { Screen } from '../screen.ts';
import type { Uses } from '../services.ts';
import { middleOf } from '../ui/layout.ts';
import { pageScreen } from '../ui/page-screen.ts';

/** Milliseconds of work between two chances to draw. */
const SLICE = 12;

interface Props<Result> {
  readonly label: string;
  readonly work: Work<Result>;
  readonly done: (result: Result) => void;
  readonly back: () => void;
}

export function workFor<Result>(
  { world }: Uses<'world'>,
  work: Work<Result>,
  milliseconds: number,
): IteratorResult<number, Result> {
  const end = world.stopwatch() + milliseconds;
  let latest = work.next();
  while (!latest.done && world.stopwatch() < end) latest = work.next();
  return latest;
}

/** Does long work a little at a time, under a bar, so that the page never freezes. */
export function progressScreen<Result>(
  services: Uses<'ui' | 'world' | 'page' | 'respond'>,
  { label, work, done, back }: Props<Result>,
): Screen {
  const { ui, page, respond } = services;
  let share = 0;
  let timer: number | undefined;

  function goOn(): void {
    timer = page.window.setTimeout(() => respond(doSlice), 0);
  }

  function doSlice(): void {
    const latest = workFor(services, work, SLICE);
    if (latest.done) {
      done(latest.value);
      return;
    }
    share = latest.value;
    goOn();
  }

  return pageScreen(ui, {
    name: 'progress',
    heading: label,
    back,
    enter: goOn,
    exit: () => page.window.clearTimeout(timer),
    draw: (body) => drawMeter(ui.paint, middleOf(body, 480, 36), share, COLOR.gold),
  });
}
