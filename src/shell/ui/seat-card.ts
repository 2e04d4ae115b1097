import type { Button } from '../../framework/buttons.ts';
import type { Translate } from '../../framework/language.ts';
import { centreOf, inset, type Rect } from '../../framework/rect.ts';
import { drawKeycap } from '../../games/kit/glyphs.ts';
import { boundActions, type Scheme } from '../input/bindings.ts';
import type { Source } from '../input/party.ts';
import type { Uses } from '../services.ts';
import { drawDiagram } from './controls-card.ts';
import { drawFace, INK_TEXT } from './widgets.ts';

function nameOf(t: Translate, source: Source | undefined): string {
  if (!source) return t('Bot');
  if (source.device === 'pad') return t('Gamepad {pad}', { pad: source.pad + 1 });
  return source.device === 'touch' ? t('Touch') : t('Keyboard');
}

export function seatInWords(t: Translate, seat: number, source: Source | undefined): string {
  return t('Player {seat}: {label}', { seat: seat + 1, label: nameOf(t, source) });
}

/** A seat in the lobby, with the device that has it. Held keys light up. */
export function seatCard(
  { ui, input, store }: Uses<'ui' | 'input' | 'store'>,
  scheme: Scheme,
  source: Source | undefined,
  { rect, activate }: { readonly rect: Rect; readonly activate: () => void },
): Button {
  const { paint, t } = ui;
  const { keyboard, gamepads } = input;

  function drawDevice(area: Rect): void {
    const { x, y } = centreOf(area);
    if (source?.device === 'touch') return paint.icon('ui/finger', x, y, 80);
    if (source?.device === 'pad') {
      return paint.icon('ui/pad', x, y, gamepads.states.get(source.pad)?.held.size ? 92 : 80);
    }
    paint.at(0, 0, { alpha: source ? 1 : 0.55 }, () => {
      const actions = boundActions(scheme, store.save);
      drawDiagram(scheme.controls, actions, area, ({ keys: [code = ''] }, at, size) => {
        drawKeycap(paint, keyboard.labels.of(code), at, size, keyboard.held.has(code));
      });
    });
  }

  return {
    id: `seat-${scheme.layout}`,
    label: seatInWords(t, scheme.layout - 1, source),
    rect,
    activate,
    draw(look, focused) {
      const face = inset(drawFace(paint, rect, source ? 'chosen' : 'plain', look, focused), 8);
      const [{ x }, maxWidth] = [centreOf(face), face.w];
      paint.text(t('Player {seat}', { seat: scheme.layout }), x, face.y + 20, {
        size: 28,
        maxWidth,
      });
      paint.text(nameOf(t, source), x, face.y + face.h - 16, { ...INK_TEXT, size: 24, maxWidth });
      drawDevice(inset(face, 0, 42));
    },
  };
}
