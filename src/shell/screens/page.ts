import type { Button } from '../../framework/buttons.ts';
import type { Rect } from '../../framework/rect.ts';
import type { Cabinet } from '../cabinet.ts';
import type { Screen } from '../screen.ts';
import { backButton, drawPage } from '../ui/decor.ts';
import { bodyOf } from '../ui/layout.ts';

export interface PageSpec extends Omit<Partial<Screen>, 'draw' | 'buttons'> {
  readonly name: string;
  readonly heading: string;
  draw?(body: Rect): void;
  buttons?(body: Rect): readonly Button[];
}

/** A still screen with a heading and a Back button, which returns to the screen beneath. */
export function pageScreen(cabinet: Cabinet, spec: PageSpec): Screen {
  const back = (): void => (spec.back ? spec.back() : cabinet.screens.pop());
  return {
    focus: 'back',
    still: true,
    ...spec,
    spoken: `${spec.heading}. ${spec.spoken ?? ''}`.trim(),
    back,
    draw() {
      drawPage(cabinet, spec.heading);
      spec.draw?.(bodyOf(cabinet.viewport));
    },
    buttons: () => [...(spec.buttons?.(bodyOf(cabinet.viewport)) ?? []), backButton(cabinet, back)],
  };
}
