import type { Screen } from './screen.ts';

export interface Snapshot {
  readonly screen: string;
  readonly game: string | null;
  readonly mode: string | null;
  readonly seed: number | null;
  readonly tick: number;
  readonly state: unknown;
  readonly outcome: unknown;
}

/** A copy, so that nothing can be changed through it. */
export function snapshotOf(screen: string, stack: readonly Screen[]): Snapshot {
  const subject = stack.findLast((open) => open.subject)?.subject;
  const copy = (value: unknown): unknown => JSON.parse(JSON.stringify(value ?? null));
  return {
    screen,
    game: subject?.game.id ?? null,
    mode: subject?.setup.mode ?? null,
    seed: subject?.setup.seed ?? null,
    tick: subject?.run?.tick ?? 0,
    state: copy(subject?.run?.state),
    outcome: copy(subject?.run?.outcome),
  };
}
