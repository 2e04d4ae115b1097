import type { Button } from '../../framework/buttons.ts';
import { PAD } from '../../framework/input/pad-buttons.ts';
import { cycle } from '../../sim/list.ts';
import { msgAs } from '../../sim/message.ts';
import { seconds } from '../../sim/time.ts';
import { intentOf, type Press } from '../input/press.ts';
import type { Playback } from '../playing/playback.ts';
import type { Offer } from '../round.ts';
import { inColumns, inRow } from './layout.ts';
import { replayLayout } from './replay-layout.ts';
import { timeline } from './timeline.ts';
import type { Ui } from './ui.ts';
import { offerButton } from './widgets.ts';

const SPEEDS = [1, 2, 4, 0.5];
const LAST_MOMENTS = seconds(5);
const JUMP = seconds(2);
/** A jump to a mark lands this long before it, to show how it came about. */
const LEAD_IN = seconds(1.5);

/** Keys and pad buttons that work wherever the focus is. */
const STEPS = new Map<string | number, number>([
  ['Comma', -1],
  ['Period', 1],
  [PAD.leftTrigger, -1],
  [PAD.rightTrigger, 1],
]);
const MARK_JUMPS = new Map<string | number, number>([
  ['PageUp', -1],
  ['PageDown', 1],
  [PAD.leftBumper, -1],
  [PAD.rightBumper, 1],
]);

/** A replay's controls. */
export class ReplayDeck {
  speed = 1;

  constructor(
    private readonly ui: Ui,
    private readonly playback: Playback,
    private readonly back: () => void,
  ) {}

  /** True if the press was one of the deck's. */
  hear(press: Press): boolean {
    const which = press.device === 'keys' ? press.code : press.button;
    const [step, jump] = [STEPS.get(which), MARK_JUMPS.get(which)];
    if (step) this.step(step);
    else if (jump) this.jumpToMark(jump);
    else if (intentOf(press) === 'pause') this.playback.toggle();
    else return false;
    return true;
  }

  buttons(): Button[] {
    const { ui, playback } = this;
    const { viewport } = ui;
    const layout = replayLayout(viewport);
    const toggle = (): void => playback.toggle();
    const items = this.offers().map((offer) => offerButton(ui, offer));
    const spec = {
      tick: playback.run.tick,
      length: playback.length,
      marks: playback.played.marks,
      seek: (tick: number) => playback.seek(tick),
      adjust: (by: number) => playback.seek(playback.run.tick + by * JUMP),
      toggle,
    };
    return [
      ...(viewport.upright ? inRow(layout.buttons, items, 6) : inColumns(layout.buttons, 1, items)),
      timeline(ui, spec, layout.timeline),
    ];
  }

  private offers(): Offer[] {
    const { playback } = this;
    const { t } = this.ui;
    const speed = t.number(this.speed, this.speed < 1 ? 1 : 0);
    const [label, icon] = playback.isPlaying
      ? ([t('Pause'), 'ui/pause'] as const)
      : ([t(msgAs('Play', 'a recording')), 'ui/play'] as const);
    const faster = (): void => {
      this.speed = cycle(SPEEDS, this.speed);
    };
    const toEnd = (): void => {
      playback.seek(playback.length - LAST_MOMENTS);
      playback.isPlaying = true;
    };
    return [
      { id: 'replay-pause', label, icon, choose: () => playback.toggle() },
      {
        id: 'replay-step-back',
        label: t('One step back'),
        text: t('−{gap}', { gap: 1 }),
        icon: 'ui/step-back',
        choose: () => this.step(-1),
      },
      {
        id: 'replay-step',
        label: t('One step on'),
        text: t('+{gap}', { gap: 1 }),
        icon: 'ui/step',
        choose: () => this.step(1),
      },
      {
        id: 'replay-speed',
        label: t('Speed ×{speed}', { speed }),
        text: t('×{speed}', { speed }),
        icon: 'ui/fast',
        choose: faster,
      },
      { id: 'replay-end', label: t('Last 5 s'), text: t('End'), icon: 'ui/skip', choose: toEnd },
      { id: 'back', label: t('Back'), icon: 'ui/back', choose: this.back },
    ];
  }

  private step(by: number): void {
    this.playback.isPlaying = false;
    this.playback.seek(this.playback.run.tick + by);
  }

  private jumpToMark(way: number): void {
    const { playback } = this;
    const { tick } = playback.run;
    const stops = playback.played.marks.map((mark) => mark.tick - LEAD_IN);
    // Going back skips a stop that has only just been passed, or a second press would stay there.
    const stop =
      way > 0 ? stops.find((at) => at > tick) : stops.findLast((at) => at < tick - LEAD_IN / 2);
    playback.seek(stop ?? (way > 0 ? playback.length : 0));
  }
}
