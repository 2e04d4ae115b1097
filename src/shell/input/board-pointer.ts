import { contains, type Rect } from '../../framework/rect.ts';
import type { Board } from '../../games/editor.ts';
import type { Point } from '../../sim/vector.ts';
import type { Uses } from '../services.ts';

/**
 * Hands one finger or mouse to a board, until the signal says stop. A stroke needs every move, and
 * to know a release from a cancel, so it listens for itself rather than asking once a tick.
 */
export function watchBoardPointer(
  { ui, page, input }: Uses<'ui' | 'page' | 'input'>,
  board: Board,
  area: () => Rect,
  act: (work: () => void) => void,
  signal: AbortSignal,
): void {
  let held: number | undefined;
  const on = (
    type: `pointer${'down' | 'move' | 'up' | 'cancel'}`,
    work: (event: PointerEvent, at: Point) => void,
  ): void => {
    const listen = (event: PointerEvent): void => {
      const { cssScale } = ui.viewport;
      if (!board.isHolding) held = undefined;
      if (
        held !== undefined &&
        event.pointerId !== held &&
        !(type === 'pointerdown' && event.isPrimary)
      )
        return;
      work(event, { x: event.clientX / cssScale, y: event.clientY / cssScale });
    };
    page.window.document.addEventListener(type, listen, { signal });
  };
  const end = (work: () => void): void => {
    if (held !== undefined) act(work);
    held = undefined;
  };

  on('pointerdown', (event, at) => {
    if (event.button !== 0 || !contains(area(), at) || input.buttons.at(at)) return;
    held = event.pointerId;
    act(() => {
      board.cancel();
      board.press(at);
    });
  });
  on('pointermove', (event, at) => {
    // The button came up somewhere that we could not see.
    if (event.pointerType === 'mouse' && !(event.buttons & 1)) end(() => board.release());
    if (held !== undefined) act(() => board.move(at));
    else if (!board.isHolding) board.move(contains(area(), at) ? at : undefined);
  });
  on('pointerup', (event) =>
    end(() => {
      board.release();
      if (event.pointerType !== 'mouse') board.move(undefined);
    }),
  );
  on('pointercancel', () => end(() => board.cancel()));
}
