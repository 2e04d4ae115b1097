import { cycle } from '../../../sim/list.ts';
import { msg } from '../../../sim/message.ts';
import type { Point } from '../../../sim/vector.ts';
import type { Bench, Board, BoardButton, Problem } from '../../editor.ts';
import { toScreen } from '../../kit/camera.ts';
import { roadProblems } from '../making/check-road.ts';
import { furnish } from '../making/furnish.ts';
import { STARTER, surprise } from '../making/surprise.ts';
import { keyOf, readCode, writeCode } from '../rules/design-code.ts';
import { readDesign } from '../rules/design-file.ts';
import { countProps, LIMITS, THEME_IDS, type Design } from '../rules/design.ts';
import { wholeTrack } from '../view/camera.ts';
import { KNOCKS, SOUNDS } from '../view/sounds.ts';
import { THEMES } from '../view/themes.ts';
import { actionsFor, ICONS } from './actions.ts';
import { draftOf, handlesOf, isSamePart, type Draft, type Handle, type Part } from './draft.ts';
import { beginGesture, handleAt, type Gesture } from './gestures.ts';
import { Picture, toWorld } from './picture.ts';
import { nameOfPart, TOOLS, type ToolId } from './tools.ts';

/** How near a pointer must be to take hold of something, in the interface's units. */
const REACH = 30;
const FULL = msg('The track is full. Remove something first.');

function isOverfull({ items }: Design): boolean {
  return items.length > LIMITS.items || countProps(items) > LIMITS.props;
}

/** A saved road that makes no loop cannot be shown, so it gives way to the starter's. */
function draftIn(code: string): Draft {
  const { design } = readCode(code);
  return draftOf(design) ?? draftIn(writeCode({ ...STARTER, name: design.name }));
}

export class KartBoard implements Board {
  private settled: Draft;
  /** Differs from `settled` only in the middle of a gesture. */
  private shown: Draft;
  private tool: ToolId = 'shape';
  private selected: Part | undefined;
  private pointer: Point | undefined;
  private gesture: Gesture | undefined;
  private readonly picture: Picture;

  constructor(
    private readonly bench: Bench,
    public code: string,
  ) {
    this.shown = this.settled = draftIn(code);
    this.picture = new Picture(bench);
  }

  get problems(): readonly Problem[] {
    return this.shown.problems;
  }

  get hint(): string {
    const { t } = this.bench;
    const { selection } = this;
    if (this.gesture?.stroke) return t(TOOLS.sketch.hint);
    if (!selection) return t(TOOLS[this.tool].hint);
    // Translators: {thing} is any of the editor's props, of either gender.
    return t('{thing}: drag it, or use its buttons.', {
      thing: t(nameOfPart(this.shown.design, selection)),
    });
  }

  get isHolding(): boolean {
    return !!this.gesture;
  }

  tools(): BoardButton[] {
    const { t } = this.bench;
    return Object.entries(TOOLS).map(([id, { label, text, icon }]) => {
      const choose = (): void => {
        this.cancel();
        [this.tool, this.selected] = [id as ToolId, undefined];
      };
      return { id, label: t(label), text: t(text), icon, selected: id === this.tool, choose };
    });
  }

  commands(): BoardButton[] {
    const { bench } = this;
    const { t } = bench;
    const { design, course } = this.settled;
    const themeLabel = (id: Design['theme']): string =>
      t('Theme: {theme}', { theme: t(THEMES[id].label) });
    const command = (edit: () => Design | string, said: string) => (): void => {
      this.cancel();
      this.selected = undefined;
      if (this.settle(edit())) bench.announce(said);
    };
    const theme = cycle(THEME_IDS, design.theme);
    const furnished = (): Design | string =>
      roadProblems(course.road).length > 0
        ? msg('Mend the road first.')
        : furnish(design, bench.freshSeed());
    return [
      {
        id: 'theme',
        label: themeLabel(design.theme),
        text: t('Theme'),
        icon: THEMES[design.theme].icon,
        choose: command(() => ({ ...design, theme }), themeLabel(theme)),
      },
      {
        id: 'furnish',
        label: t('Furnish'),
        text: t('Furnish'),
        icon: 'ui/wand',
        choose: command(furnished, t('The track is furnished.')),
      },
      {
        id: 'surprise',
        label: t('Surprise me'),
        text: t('Surprise'),
        icon: 'ui/dice',
        choose: command(() => surprise(bench.freshSeed(), ''), t('Here is a new track.')),
      },
    ];
  }

  actions(): BoardButton[] {
    const { selection } = this;
    if (!selection || this.gesture) return [];
    return actionsFor(this.settled, selection).map(({ id, label, edit }) => {
      const choose = (): void => {
        if (id === 'remove') this.selected = undefined;
        this.settle(edit());
      };
      return { id, label: this.bench.t(label), text: this.bench.t(label), icon: ICONS[id], choose };
    });
  }

  stops(): { at: Point; label: string }[] {
    const { area, t } = this.bench;
    return handlesOf(this.shown).map((handle) => ({
      at: toScreen(wholeTrack(area), handle),
      label: t(nameOfPart(this.shown.design, handle)),
    }));
  }

  load(code: string): void {
    const draft = draftIn(code);
    if (draft.course.id !== this.settled.course.id) this.selected = undefined;
    [this.code, this.settled] = [code, draft];
    this.cancel();
  }

  select(at: Point): void {
    const point = toWorld(this.bench.area, at);
    this.selected = handleAt(this.settled, 'shape', point, this.reach) ?? this.selected;
  }

  press(at: Point): boolean {
    const { bench } = this;
    this.pointer = toWorld(bench.area, at);
    const gesture = beginGesture(
      this.settled,
      this.tool,
      this.pointer,
      this.reach,
      bench.freshSeed(),
    );
    if (typeof gesture !== 'object' || (gesture.placed && isOverfull(gesture.placed))) {
      this.settle(typeof gesture === 'object' ? FULL : gesture);
      return false;
    }
    [this.gesture, this.selected] = [gesture, gesture.part];
    this.show(gesture.placed);
    bench.sound.play(KNOCKS.cone);
    return !gesture.isComplete;
  }

  move(at: Point | undefined): void {
    this.pointer = at && toWorld(this.bench.area, at);
    if (this.pointer) this.show(this.gesture?.move(this.pointer));
  }

  release(): void {
    const { gesture, shown } = this;
    if (!gesture) return;
    this.cancel();
    const isNewRoad = this.settle(gesture.end?.() ?? shown.design) && !!gesture.stroke;
    if (!isNewRoad) return;
    [this.tool, this.selected] = ['shape', undefined];
    this.bench.sound.play(SOUNDS.blue);
  }

  cancel(): void {
    [this.gesture, this.shown] = [undefined, this.settled];
  }

  draw(problems: readonly Problem[], time: number): void {
    const { shown, settled, pointer, gesture, tool } = this;
    const hovered = pointer && !gesture ? handleAt(shown, tool, pointer, this.reach) : undefined;
    const marks = { selected: this.selection, hovered, stroke: gesture?.stroke, problems };
    this.picture.draw(settled, shown, { ...marks, showsCorners: tool === 'shape' }, time);
  }

  private get reach(): number {
    return REACH / wholeTrack(this.bench.area).scale;
  }

  private get selection(): Handle | undefined {
    return handlesOf(this.shown).find((handle) => isSamePart(handle, this.selected));
  }

  private show(design: Design | undefined): void {
    this.shown = (design && draftOf(design)) ?? this.shown;
  }

  /** Makes an edit stand, or says why not. True if the track has changed. */
  private settle(edit: Design | string | undefined): boolean {
    const { bench } = this;
    const outcome = typeof edit === 'object' && isOverfull(edit) ? FULL : edit;
    if (typeof outcome === 'string') bench.notify(bench.t(outcome));
    if (typeof outcome !== 'object') return false;
    // Read as a file would be, so that what is shown is exactly what its code holds.
    const draft = draftOf(readDesign(isStub(outcome) ? { ...outcome, shortcut: [] } : outcome));
    if (!draft || draft.course.id === keyOf(this.settled.design)) return false;
    [this.code, this.settled, this.shown] = [writeCode(draft.design), draft, draft];
    bench.sound.play(KNOCKS.crate);
    return true;
  }
}

/** Whether its shortcut has been dragged into a single point. */
function isStub({ shortcut }: Design): boolean {
  return new Set(shortcut.map(([x, y]) => `${x},${y}`)).size === 1;
}
