import { COLOR } from '../../framework/theme.ts';
import type { Bench } from '../bench.ts';
import { ButtonRow } from './button-row.ts';
import { botControls, clockControls, type Control } from './controls.ts';
import { create, write } from './dom.ts';
import { Meter } from './meter.ts';
import styles from './panel.css?inline';
import { StateTree } from './state-tree.ts';

/** Figures that changed on every frame could not be read, and would slow the frames they time. */
const REFRESH_MS = 125;
/** A longer wait is a hidden tab or a breakpoint, not a frame. */
const LONGEST_FRAME_MS = 1000;

/** The overlay's elements and keys. They are in a shadow tree, apart from the page's styles. */
export class Panel {
  private readonly root: HTMLElement;
  private readonly note: HTMLElement;
  private readonly card: HTMLElement;
  private readonly tick: HTMLElement;
  private readonly badge: HTMLElement;
  private readonly rows: readonly (readonly [ButtonRow, () => Control[]])[];
  private readonly meter: Meter;
  private readonly tree: StateTree;
  /** Away from a run it would cover buttons, so there it opens only when asked. */
  private isOpenElsewhere = false;
  private hasDrawnSinceKey = true;

  constructor(
    private readonly window: Window,
    private readonly bench: Bench,
  ) {
    const host = Object.assign(create(window.document.body, 'aside'), { id: 'dev-overlay' });
    host.lang = 'en';
    for (const [name, color] of Object.entries(COLOR)) host.style.setProperty(`--${name}`, color);
    const shadow = host.attachShadow({ mode: 'open' });
    write(create(shadow, 'style'), styles);
    this.root = create(shadow, 'div', 'overlay');
    this.note = create(this.root, 'p', 'note');
    this.card = create(this.root, 'div', 'card');
    // The card grows upwards, so its buttons stay put beneath a state that changes in length.
    this.tree = new StateTree(this.card, bench.knobs);
    this.meter = new Meter(this.card, bench.timings);
    const row = (parent: HTMLElement, className: string): ButtonRow =>
      new ButtonRow(parent, className, (id, hasShift) =>
        this.act(
          this.controls.find((control) => control.id === id),
          hasShift,
        ),
      );
    this.rows = [
      [row(this.card, 'row'), () => botControls(bench)],
      [row(this.card, 'row'), () => clockControls(bench)],
      [row(this.root, 'tab'), () => [this.tab]],
    ];
    const footer = create(this.card, 'footer');
    this.tick = create(footer, 'b');
    this.badge = create(footer, 'span');
  }

  start(): void {
    const { window, root, bench } = this;
    // Its default is to move the focus.
    root.addEventListener('mousedown', (event) => event.preventDefault());
    root.addEventListener('click', () => this.show());
    this.note.addEventListener('click', () => (bench.note = undefined));
    window.addEventListener('keydown', (event) => this.onKey(event));
    let [previous, shownAt] = [-Infinity, -Infinity];
    const onFrame = (now: number): void => {
      window.requestAnimationFrame(onFrame);
      if (now - previous < LONGEST_FRAME_MS) bench.timings.frame.add(now - previous);
      previous = now;
      this.hasDrawnSinceKey = true;
      if (now - shownAt < REFRESH_MS) return;
      shownAt = now;
      this.show();
    };
    window.requestAnimationFrame(onFrame);
    this.show();
  }

  private get controls(): Control[] {
    return this.rows.flatMap(([, controls]) => controls());
  }

  private get isOpen(): boolean {
    return this.bench.isOnTop ? this.bench.knobs.isOpen : this.isOpenElsewhere;
  }

  private get tab(): Control {
    const { bench, isOpen } = this;
    const { hold, speed, botSeats } = bench.knobs;
    return {
      id: 'overlay',
      face: { text: isOpen ? 'Hide' : 'Dev' },
      label: isOpen ? 'Hide the overlay' : 'Show the overlay',
      key: 'F2',
      // Folded away, it still shows that runs are not as a player would have them.
      isOn: !isOpen && ((bench.isPlaying && hold !== 'off') || speed !== 1 || botSeats.length > 0),
      act: () => {
        if (bench.isOnTop) bench.knobs.isOpen = !isOpen;
        else this.isOpenElsewhere = !isOpen;
        if (isOpen) bench.note = undefined;
      },
    };
  }

  private onKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const control = this.controls.find(({ key }) => key === event.code);
    if (!control) return;
    event.preventDefault();
    // A step back in a long run is slower than a key repeats.
    if (event.repeat && !(control.repeats && this.hasDrawnSinceKey)) return;
    this.hasDrawnSinceKey = false;
    this.act(control, event.shiftKey);
  }

  private act(control: Control | undefined, hasShift: boolean): void {
    this.bench.settle();
    if (!control?.isDisabled) control?.act(hasShift);
    this.show();
  }

  private show(): void {
    const { bench, note, card } = this;
    bench.settle();
    if (bench.isOnTop) this.isOpenElsewhere = false;
    const { take } = bench;
    card.hidden = !this.isOpen;
    note.hidden = !bench.note || (card.hidden && !bench.note.isTrouble);
    note.classList.toggle('trouble', !!bench.note?.isTrouble);
    write(note, bench.note?.text ?? '');
    for (const [row, controls] of this.rows) row.show(controls());
    if (card.hidden) return;
    const known = take?.script.ticks ?? 0;
    const rest = take && known > take.run.tick ? ` of ${known}` : '';
    write(this.tick, take ? `Tick ${take.run.tick}${rest}` : 'No run');
    const standing = take?.setsNoRecord ? 'Sets no record' : '';
    const awaitsPress = bench.isOnTop && bench.knobs.hold === 'until-press';
    write(this.badge, awaitsPress ? 'Any key or click plays on' : standing);
    this.meter.show();
    this.tree.show(take?.run);
  }
}
