import type { Button } from '../../framework/buttons.ts';
import { inset, type Rect } from '../../framework/rect.ts';
import { wholeOf } from '../../framework/viewport.ts';
import type { Board, BoardButton, Problem } from '../../games/editor.ts';
import { createSetup } from '../../games/setup.ts';
import { cycle, itemAt } from '../../sim/list.ts';
import type { Desk } from '../desk.ts';
import { BoardCursor } from '../input/board-cursor.ts';
import { watchBoardPointer } from '../input/board-pointer.ts';
import { shortcutOf, watchUndoChords } from '../input/editor-keys.ts';
import type { Press } from '../input/press.ts';
import { watchDeliveries } from '../page.ts';
import { Proving } from '../playing/proving.ts';
import type { EditableGame } from '../save/track-shelf.ts';
import type { Screen } from '../screen.ts';
import type { Uses } from '../services.ts';
import { spokenAs } from '../sharing/wording.ts';
import { drawBackdrop } from '../ui/decor.ts';
import { editorLayout } from '../ui/editor-layout.ts';
import { cursorHelp, drawCursor, drawNote } from '../ui/editor-note.ts';
import { button, dimmed, RING_REACH, type ButtonSpec } from '../ui/widgets.ts';

interface Props {
  readonly game: EditableGame;
  readonly desk: Desk;
  readonly drive: () => void;
  readonly send: () => void;
  readonly openTracks: () => void;
  readonly take: (delivery: string | File) => void;
  readonly back: () => void;
}

/** Each action has its own place, so that a thumb can learn it. */
const ACTION_IDS = ['less', 'more', 'change', 'remove'];

export class EditorScreen implements Screen {
  readonly name = 'editor';
  readonly focus = 'tool-shape';
  readonly still = true;
  readonly tune: Screen['tune'];
  readonly subject: Screen['subject'];
  readonly back: () => void;
  private readonly board: Board;
  private readonly cursor: BoardCursor;
  private readonly proving: Proving;
  private listening = new AbortController();
  private time = 0;

  constructor(
    private readonly services: Uses<'ui' | 'input' | 'page' | 'world' | 'respond'>,
    private readonly props: Props,
  ) {
    const { ui, world } = services;
    const { game, desk } = props;
    const bench = {
      paint: ui.paint,
      sound: ui.sound,
      t: ui.t,
      get area() {
        return editorLayout(ui.viewport).board;
      },
      get calm() {
        return ui.calm;
      },
      get coarse() {
        return ui.coarse;
      },
      announce: (text: string) => ui.announce(text),
      notify: (text: string) => ui.notify(text),
      freshSeed: () => world.freshSeed(),
    };
    this.board = game.editor.open(bench, desk.code);
    this.cursor = new BoardCursor(services, this.board, this.area);
    this.proving = new Proving(desk, world);
    this.tune = game.tune;
    this.subject = { game, setup: createSetup(game, { seed: 0, mode: game.editor.testMode }) };
    this.back = props.back;
  }

  get spoken(): string {
    const { t } = this.services.ui;
    return spokenAs(t('Track editor'), this.props.desk.name, this.advice);
  }

  enter(): void {
    const { page, respond } = this.services;
    const { signal } = (this.listening = new AbortController());
    const byPointer = (work: () => void): void =>
      respond(() => {
        this.cursor.isOut = false;
        this.act(work);
      });
    watchBoardPointer(this.services, this.board, this.area, byPointer, signal);
    watchUndoChords(page.window, signal, (id) => respond(() => this.pressButton(id)));
    watchDeliveries(page.window, signal, (delivery) => respond(() => this.props.take(delivery)));
  }

  exit(): void {
    this.listening.abort();
    this.onInterrupt();
  }

  onCover(): void {
    this.exit();
  }

  onReturn(): void {
    this.enter();
  }

  onInterrupt(): void {
    this.board.cancel();
  }

  refresh(): void {
    this.act(() => this.props.desk.refresh());
  }

  onPress(press: Press): boolean {
    const { board, cursor } = this;
    const shortcut = shortcutOf(press);
    const tools = board.tools();
    const tool = tools.find(({ selected }) => selected) ?? itemAt(tools, 0);
    let isTaken = true;
    this.act(() => {
      if (shortcut === 'next-thing') cursor.jump();
      else if (shortcut === 'tool-before') this.pickTool(cycle(tools, tool, -1), true);
      else if (shortcut === 'tool-after') this.pickTool(cycle(tools, tool), true);
      else if (shortcut) this.pressButton(shortcut);
      else isTaken = cursor.onPress(press);
    });
    return isTaken;
  }

  tick(): void {
    const { ui } = this.services;
    this.time++;
    // The board is always in motion, but only input changes the buttons.
    ui.redraw(this.cursor.tick() ? undefined : wholeOf(ui.viewport));
    if (this.board.isHolding || this.board.problems.length > 0) return;
    if (!this.proving.tick()) return;
    ui.redraw();
    // The proof has put medals into the code.
    this.board.load(this.props.desk.code);
    if (this.problems.length > 0) ui.announce(this.advice);
  }

  draw(alpha: number): void {
    const { ui, input } = this.services;
    const { board, cursor, problems } = this;
    const isProblem = problems.length > 0;
    const text =
      cursor.isOut && !isProblem ? cursorHelp(ui.t, input.device, board.isHolding) : this.advice;
    drawBackdrop(ui);
    board.draw(problems, this.time + alpha);
    const note = { name: this.props.desk.name, text, isProblem, proof: this.proving.progress };
    drawNote(ui, editorLayout(ui.viewport).note, note);
    if (cursor.isOut) drawCursor(ui, cursor.at, board.isHolding);
  }

  buttons(): Button[] {
    const { ui } = this.services;
    const { board, cursor } = this;
    const layout = editorLayout(ui.viewport);
    const offered = (one: BoardButton, rect: Rect): ButtonSpec => ({
      ...one,
      rect,
      activate: one.choose,
    });
    const specs = [
      ...this.barButtons(layout.bar),
      ...board.commands().map((one, index) => offered(one, layout.command(index))),
      ...board.tools().map((one, index): ButtonSpec => ({
        ...offered(one, layout.tool(index)),
        id: `tool-${one.id}`,
        activate: (at) => this.pickTool(one, !at),
      })),
      ...board.actions().map((one) => offered(one, layout.action(ACTION_IDS.indexOf(one.id)))),
    ];
    return specs.map((spec) => {
      const plain = button(ui, { ...spec, activate: (at) => this.act(() => spec.activate(at)) });
      const draw: Button['draw'] = (look, focused) => {
        // While the cursor is out, Enter is its key and not the focused button's.
        const isRinged = focused && !cursor.isOut;
        const edition = [look, isRinged, spec.selected, spec.icon, spec.label, spec.text].join();
        const bounds = inset(spec.rect, -RING_REACH);
        ui.paint.cached(`editor/${spec.id}`, bounds, () => plain.draw(look, isRinged), { edition });
      };
      const cached = { ...plain, draw };
      return spec.disabled ? dimmed(ui, cached) : cached;
    });
  }

  private readonly area = (): Rect => editorLayout(this.services.ui.viewport).board;

  private get problems(): readonly Problem[] {
    const { problems, isHolding } = this.board;
    return problems.length > 0 || isHolding ? problems : this.props.desk.failure;
  }

  private get advice(): string {
    const [first] = this.problems;
    return first ? this.services.ui.t(first.text, first.values) : this.board.hint;
  }

  private barButtons(places: readonly Rect[]): ButtonSpec[] {
    const { t } = this.services.ui;
    const { desk, drive, send, openTracks, back } = this.props;
    const ifSound = (work: () => void) => (): void => {
      if (this.problems.length === 0) work();
      else this.services.ui.notify(this.advice);
    };
    const specs: Omit<ButtonSpec, 'rect'>[] = [
      { id: 'back', label: t('Back'), text: '', icon: 'ui/back', activate: back },
      {
        id: 'undo',
        label: t('Undo'),
        text: '',
        icon: 'ui/undo',
        disabled: !desk.canUndo,
        activate: () => desk.undo(),
      },
      {
        id: 'redo',
        label: t('Redo'),
        text: '',
        icon: 'ui/redo',
        disabled: !desk.canRedo,
        activate: () => desk.redo(),
      },
      {
        id: 'tracks',
        label: t('Your tracks'),
        text: t('Tracks'),
        icon: 'ui/folder',
        activate: openTracks,
      },
      {
        id: 'send',
        label: t('Name and send'),
        text: t('Send'),
        icon: 'ui/share',
        activate: ifSound(send),
      },
      {
        id: 'test-drive',
        label: t('Test drive'),
        text: t('Drive'),
        icon: 'ui/play',
        tone: 'gold',
        activate: ifSound(drive),
      },
    ];
    return specs.map((spec, index) => ({ ...spec, rect: itemAt(places, index) }));
  }

  private pickTool(tool: BoardButton, isByKeys: boolean): void {
    const { ui, input } = this.services;
    tool.choose();
    input.focus(`tool-${tool.id}`);
    if (isByKeys) this.cursor.bringOut();
    else this.cursor.putAway();
    const help = isByKeys ? cursorHelp(ui.t, input.device, false) : undefined;
    ui.announce(spokenAs(tool.label, this.board.hint, help));
  }

  /** What is held is let go first, so that a thing can be taken and then removed or resized. */
  private pressButton(id: string): void {
    const { board, cursor } = this;
    this.act(() => {
      if (!board.isHolding && cursor.isOut && ACTION_IDS.includes(id)) board.select(cursor.at);
      board.release();
    });
    const found = this.buttons().find((one) => one.id === id);
    if (!found?.disabled) found?.activate();
  }

  /** Whichever of the board and the desk has changed the track, the other follows. */
  private act(work: () => void): void {
    const { board } = this;
    const { desk } = this.props;
    const [code, [before]] = [board.code, this.problems];
    work();
    if (board.code !== code && board.code !== desk.code) desk.edit(board.code);
    if (board.code !== desk.code) board.load(desk.code);
    const [after] = this.problems;
    if (after && after.text !== before?.text) this.services.ui.announce(this.advice);
  }
}
