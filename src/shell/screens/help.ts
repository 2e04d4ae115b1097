import { centreOf, inset } from '../../framework/rect.ts';
import { COLOR } from '../../framework/theme.ts';
import type { Tip } from '../../games/game.ts';
import { PLATE } from '../../games/kit/hud.ts';
import { modeOf } from '../../games/setup.ts';
import type { Round } from '../round.ts';
import type { Screen } from '../screen.ts';
import type { Uses } from '../services.ts';
import { spokenAs } from '../sharing/wording.ts';
import { drawControlsCard } from '../ui/controls-card.ts';
import { words } from '../ui/decor.ts';
import { drawStack, GAP, middleOf, strip, type Block } from '../ui/layout.ts';
import { pageScreen } from '../ui/page-screen.ts';

/** A tip with the gap beneath it. */
const TIP_PITCH = 86;

interface Props {
  readonly round: Round;
  readonly back: () => void;
}

export function helpScreen(
  services: Uses<'ui' | 'input' | 'store'>,
  { round, back }: Props,
): Screen {
  const { ui, input } = services;
  const { paint, t } = ui;
  const { goal, tips } = modeOf(round.game, round.setup.mode);
  const isParty = round.party.size > 1;
  const shortcuts = isParty ? t('Escape or Start pauses') : t('P pauses, H helps, M mutes');
  const tipBlock = ({ icon, text }: Tip): Block => ({
    h: 68,
    draw(area) {
      paint.panel({ ...area, w: 68 }, COLOR.slate, 14, 3);
      paint.icon(icon, area.x + 34, centreOf(area).y, 54);
      const rest = { ...area, x: area.x + 82, w: area.w - 82 };
      paint.paragraph(t(text), rest, { size: rest.w > 440 ? 21 : 19, align: 'left', plain: true });
    },
  });
  return pageScreen(ui, {
    name: 'help',
    heading: t('How to play'),
    spoken: spokenAs(t(goal), ...tips.map(({ text }) => t(text)), shortcuts),
    back,
    help: back,
    draw(whole) {
      const { upright } = ui.viewport;
      const body = middleOf(whole, whole.w, 720);
      const list = upright ? strip(body, 0, body.h - 220) : { ...body, w: body.w - 216 - GAP };
      const beside = upright
        ? strip(body, list.h + GAP, 220 - GAP)
        : middleOf({ ...body, x: list.x + list.w + GAP, w: 216 }, 216, 240);
      const side = tips.length > 0 ? beside : middleOf(body, 300, 240);
      if (tips.length > 0) {
        // A few tips do not explain a game by themselves, and leave room for its goal.
        const aim =
          goal && !isParty && tips.length < 3 ? [words(paint, t(goal), { size: 23 }, 2)] : [];
        const blocks = [...aim, ...tips.map(tipBlock)];
        const panel =
          tips.length < 3 ? middleOf(list, list.w, blocks.length * TIP_PITCH + 30) : list;
        paint.panel(panel, PLATE, 18, 0);
        drawStack(inset(panel, 16, 6), blocks);
      } else if (!isParty) {
        words(paint, t(goal), { size: 23 }, 2).draw({ ...body, y: side.y - 76, h: 64 });
      }
      // A party's keys differ from seat to seat, and the lobby pictures them.
      if (isParty) words(paint, t(goal), { size: 21 }, 4).draw(strip(side, 30, 110));
      else drawControlsCard(services, round, strip(side, 0, 168));
      const hint = { keys: shortcuts, pad: t('Start pauses'), touch: '' }[input.device];
      words(paint, hint, { size: 18, color: COLOR.mist }).draw(strip(side, 176, 28));
    },
  });
}
