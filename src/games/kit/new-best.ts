import { arpeggio } from '../../framework/audio/tune.ts';
import { COLOR } from '../../framework/theme.ts';
import type { Point } from '../../sim/vector.ts';
import { playCue } from './cue.ts';
import type { Juice } from './juice.ts';

const CHIME = arpeggio('G5 C6 E6 G6', 0.07, { wave: 'triangle', seconds: 0.26, volume: 0.2 });

/**
 * Cheers once, at the moment when a run's points pass the record; not for modes that rank by time.
 * Make it with the score of the view's first state, so that a view made in mid-run does not cheer
 * an old moment again, and call `follow` every tick.
 */
export class NewBest {
  constructor(private highest: number) {}

  /** The words float up from `at`, and are `size` tall. */
  follow(juice: Juice, score: number, at: Point, size = 34): void {
    const { best, t } = juice.stage;
    const before = this.highest;
    this.highest = Math.max(before, score);
    // Any first point beats a record of nothing, which is no news.
    if (!best || before > best || score <= best) return;
    const text = t('New best!');
    playCue(juice, {
      sound: CHIME,
      pitch: 1,
      words: { text, at, size, color: COLOR.lime },
      announce: text,
    });
  }
}
