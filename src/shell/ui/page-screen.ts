import type { Button } from '../../framework/buttons.ts';
import type { Rect } from '../../framework/rect.ts';
import type { Screen } from '../screen.ts';
import { spokenAs } from '../sharing/wording.ts';
import { backButton, drawPage } from './decor.ts';
import { bodyOf } from './layout.ts';
import type { Ui } from './ui.ts';

interface PageSpec extends Omit<Partial<Screen>, 'draw' | 'buttons'> {
  readonly name: string;
  readonly heading: string;
  readonly back: () => void;
  draw?(body: Rect): void;
  buttons?(body: Rect): readonly Button[];
}

/** A still screen with a heading and a Back button. */
export function pageScreen(ui: Ui, spec: PageSpec): Screen {
  return {
    focus: 'back',
    still: true,
    ...spec,
    get spoken() {
      return spokenAs(spec.heading, spec.spoken);
    },
    draw() {
      drawPage(ui, spec.heading);
      spec.draw?.(bodyOf(ui.viewport));
    },
    buttons: () => [...(spec.buttons?.(bodyOf(ui.viewport)) ?? []), backButton(ui, spec.back)],
  };
}
