import type { Run } from '../../games/run.ts';
import type { Knobs } from '../knobs.ts';
import { create, write } from './dom.ts';
import { rowsOf, type Row } from './state-rows.ts';

/** The path of the whole state. */
const ROOT = 'state';

interface Line {
  readonly element: HTMLElement;
  readonly name: HTMLElement;
  readonly text: HTMLElement;
}

/** The run's state as a tree that unfolds. What the latest tick shown has changed stands out. */
export class StateTree {
  private readonly element: HTMLElement;
  /** Reused, since a click is lost if its element is replaced before the button comes up. */
  private readonly lines: Line[] = [];
  private rows: Row[] = [];
  private before = new Map<string, string>();
  private tick = 0;

  constructor(
    parent: HTMLElement,
    private readonly knobs: Pick<Knobs, 'unfolded'>,
  ) {
    this.element = create(parent, 'div', 'tree');
  }

  show(run: Run | undefined): void {
    if (run && run.tick !== this.tick) {
      this.before = new Map(this.rows.map(({ path, text }) => [path, text]));
      this.tick = run.tick;
    }
    this.rows = run ? rowsOf({ [ROOT]: run.state }, this.knobs.unfolded) : [];
    for (const { element } of this.lines.splice(this.rows.length)) element.remove();
    this.rows.forEach((row, index) => {
      const { element, name, text } = (this.lines[index] ??= this.createLine(index));
      write(name, row.name);
      write(text, row.isUnfolded ? '' : row.text);
      element.style.setProperty('--depth', `${row.depth}`);
      element.dataset.fold = row.isUnfolded?.toString() ?? '';
      text.classList.toggle('changed', (this.before.get(row.path) ?? row.text) !== row.text);
    });
  }

  private createLine(index: number): Line {
    const element = create(this.element, 'div');
    element.addEventListener('click', () => this.fold(this.rows[index]));
    return { element, name: create(element, 'b'), text: create(element, 'span') };
  }

  private fold(row: Row | undefined): void {
    if (row?.isUnfolded === undefined) return;
    const others = this.knobs.unfolded.filter((path) => path !== row.path);
    this.knobs.unfolded = row.isUnfolded ? others : [...others, row.path];
  }
}
