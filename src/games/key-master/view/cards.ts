// What is said between chases. The card stands beside the field, and screen readers hear the same.
import { easeOutBack } from '../../../framework/ease.ts';
import type { Translate } from '../../../framework/language.ts';
import { around, centreOf, inset, type Rect } from '../../../framework/rect.ts';
import { LINE_HEIGHT, wrapText } from '../../../framework/text.ts';
import { COLOR } from '../../../framework/theme.ts';
import { msg } from '../../../sim/message.ts';
import type { Banner } from '../../kit/hud.ts';
import type { Paint, Stage } from '../../view.ts';
import type { ClassicState } from '../rules/classic/state.ts';
import type { Culprit, GauntletState } from '../rules/gauntlet/state.ts';
import { noveltyOn, type Novelty } from '../rules/gauntlet/tuning.ts';
import { isGauntlet, type State } from '../rules/state.ts';
import { floorOf } from './floors.ts';
import type { Moment } from './moment.ts';

export type Card = Required<Omit<Banner, 'color'>> & Pick<Banner, 'color'>;

const NOVELTIES: Readonly<Record<Novelty, Card>> = {
  cheese: {
    title: msg('Cheese!'),
    detail: msg('Eat what you dare. Get the key and get out before the candle dies.'),
    icon: 'key-master/cheese',
  },
  holes: {
    title: msg('Mouseholes'),
    detail: msg('Short cuts that only you fit through.'),
    icon: 'key-master/hole',
  },
  guard: {
    title: msg('The guard'),
    detail: msg('He charges on sight. Turn a corner!'),
    icon: 'key-master/guard-down',
  },
  gates: {
    title: msg('Swing gates'),
    detail: msg('They slam shut behind you, on cats too.'),
    icon: 'key-master/gates',
  },
  cunning: {
    title: msg('A wiser cat'),
    detail: msg('It cuts you off more often. Mind the pawprints.'),
    icon: 'key-master/idea',
  },
  secondGuard: {
    title: msg('Two guards'),
    detail: msg('Keep your dash for when you are cornered.'),
    icon: 'key-master/guard-dazed',
  },
  shortNaps: {
    title: msg('Catnaps'),
    detail: msg('The cat now sleeps half as long.'),
    icon: 'key-master/cat-yawn',
  },
  thirdGuard: {
    title: msg('Three guards'),
    detail: msg('The whole castle is after you.'),
    icon: 'key-master/guard-down',
  },
};

const LOSSES: Readonly<Record<Culprit, Omit<Card, 'detail'>>> = {
  hunter: { title: msg('Caught!'), icon: 'key-master/cat-smug', color: COLOR.red },
  guard: { title: msg('Caught!'), icon: 'key-master/guard-down', color: COLOR.red },
  candle: { title: msg('Lights out!'), icon: 'key-master/candle-out', color: COLOR.red },
};

export function cardOf(state: State, t: Translate): Card | undefined {
  if (state.phase.kind === 'chase') return undefined;
  if (state.phase.kind === 'escaped') {
    const detail = t('Next: {floor}', { floor: t(floorOf(state.level + 1).name) });
    return { title: t('Unlocked!'), detail, icon: 'key-master/mouse-cheer', color: COLOR.lime };
  }
  return isGauntlet(state) ? gauntletCard(state, t) : classicCard(state, t);
}

function classicCard({ phase, level }: ClassicState, t: Translate): Card {
  const { name, warning } = floorOf(level);
  if (phase.kind === 'ready') {
    const title = t('{level}. {floor}', { level, floor: t(name) });
    return {
      title,
      detail: t(warning),
      icon: level === 1 ? 'key-master/key' : 'key-master/cat-down',
    };
  }
  return phase.kind === 'won'
    ? {
        title: t('Key Master!'),
        detail: t('All five doors are open'),
        icon: 'key-master/mouse-cheer',
      }
    : { ...LOSSES.hunter, title: t('Caught!'), detail: t('Same floor, new maze') };
}

function gauntletCard(state: GauntletState, t: Translate): Card {
  const { phase, level, retries, lives, lostTo } = state;
  if (phase.kind !== 'ready') {
    const loss = LOSSES[lostTo ?? 'hunter'];
    const left = t.plural('{count} life left', '{count} lives left', lives);
    return {
      ...loss,
      title: t(loss.title),
      detail: lives > 0 ? left : t('That was your last life'),
    };
  }
  if (retries > 0) {
    const title = lives === 1 ? t('Last life!') : t('Try again');
    const detail =
      lostTo === 'candle'
        ? t('Reach the door before the candle goes out.')
        : t('Cornered? A dash leaps right over a cat.');
    return { title, detail, icon: lostTo === 'candle' ? 'key-master/candle' : 'key-master/dash' };
  }
  const novelty = noveltyOn(level);
  const card = novelty && NOVELTIES[novelty];
  if (card) return { ...card, title: t(card.title), detail: t(card.detail) };
  const detail = t('The cats are a little faster.');
  return { title: t(floorOf(level).name), detail, icon: 'key-master/cat-side' };
}

export function drawCard({ paint, calm }: Stage, card: Card, rect: Rect, moment: Moment): void {
  const { state, phaseAge } = moment;
  const { color = COLOR.gold } = card;
  const ticksLeft = 'ticksLeft' in state.phase ? state.phase.ticksLeft : Infinity;
  const pose = {
    scale: calm ? 1 : 0.7 + 0.3 * easeOutBack(phaseAge / 12),
    alpha: Math.min(1, phaseAge / 5, ticksLeft / 8),
  };
  const { x, y } = centreOf(rect);
  const box = around({ x: 0, y: 0 }, rect.w, rect.h);
  paint.at(x, y, pose, () => {
    paint.panel(box, COLOR.night, 16);
    paint.traceBox(inset(box, 5), 12);
    paint.strokePath(color, 3);
    const room = inset(box, 14);
    const isWide = box.w > box.h * 1.5;
    const size = isWide ? Math.min(62, room.w / 4) : room.h * 0.34;
    if (isWide) paint.icon(card.icon, room.x + size / 2 + 4, 0, size);
    else paint.icon(card.icon, 0, room.y + size / 2 + 6, size);
    const taken = size + 8;
    const rest = isWide
      ? { ...room, x: room.x + taken, w: room.w - taken }
      : { ...room, y: room.y + taken, h: room.h - taken };
    drawWords(paint, card, rest);
  });
}

function drawWords(paint: Paint, { title, detail, color = COLOR.gold }: Card, area: Rect): void {
  const lines = [
    { text: title, size: area.w > 160 ? 28 : 22, color },
    { text: detail, size: area.w > 160 ? 20 : 18, color: COLOR.cream },
  ].flatMap((part) =>
    wrapText(paint.ctx, part.text, part.size, area.w).map((text) => ({ ...part, text })),
  );
  const middle = centreOf(area);
  let y = middle.y - lines.reduce((sum, { size }) => sum + size * LINE_HEIGHT, 0) / 2;
  for (const { text, ...style } of lines) {
    const height = style.size * LINE_HEIGHT;
    paint.text(text, middle.x, y + height / 2, { ...style, plain: true, maxWidth: area.w });
    y += height;
  }
}
