import { keyCapIn, labelInWords } from '../../framework/input/key-names.ts';
import { padButtonName } from '../../framework/input/pad-buttons.ts';
import { centreOf } from '../../framework/rect.ts';
import type { Action } from '../../games/controls.ts';
import { drawKeycap, drawPadButton } from '../../games/kit/glyphs.ts';
import type { Uses } from '../services.ts';
import type { Placeable } from './layout.ts';
import { drawFace, INK_TEXT } from './widgets.ts';

export const bindingId = ({ id }: Action): string => `bind-${id}`;

/** An action with its key and its pad button. */
export function bindingButton(
  { ui: { paint, t }, input }: Uses<'ui' | 'input'>,
  action: Action,
  isListening: boolean,
  activate: () => void,
): Placeable {
  const [key, pad] = [input.keyboard.labels.of(action.keys[0] ?? ''), action.pad[0] ?? 0];
  const name = t(action.label);
  return (rect) => ({
    id: bindingId(action),
    label: t('{action}: key {key}, pad {pad}', {
      action: name,
      key: labelInWords(t, key),
      pad: labelInWords(t, padButtonName(pad)),
    }),
    rect,
    activate,
    draw(look, focused) {
      const face = drawFace(paint, rect, isListening ? 'gold' : 'plain', look, focused);
      const [right, { y }] = [face.x + face.w, centreOf(face)];
      const style = { ...INK_TEXT, size: 23, align: 'left', maxWidth: face.w - 132 } as const;
      paint.text(isListening ? t('Press…') : name, face.x + 14, y, style);
      drawKeycap(paint, keyCapIn(t, key), { x: right - 88, y }, 46);
      drawPadButton(paint, pad, { x: right - 34, y }, 46);
    },
  });
}
