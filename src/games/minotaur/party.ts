import type { Translate } from '../../framework/language.ts';
import { msg } from '../../sim/message.ts';
import { drawPodium } from '../kit/party/result.ts';
import type { Party } from '../kit/party/with-party.ts';
import { PARTY_CONTROLS } from '../maze/controls.ts';
import { markOf } from './marks.ts';
import { createRushBot } from './rules/party/bot.ts';
import { RUSH_RULES } from './rules/party/rules.ts';
import type { RushEvent, RushState } from './rules/party/state.ts';
import { RushView } from './view/party/view.ts';
import { drawBanquet } from './view/pictures.ts';

function describe({ counts: { eaten, spilt } }: RushState, t: Translate): string {
  if (eaten === 0) return t('The kitchen closed, and the Minotaur had not had a bite.');
  return t.plural(
    'The Minotaur ate {count} dish, and the floor got {spilt}.',
    'The Minotaur ate {count} dishes, and the floor got {spilt}.',
    eaten,
    { spilt },
  );
}

export const DINNER_RUSH: Party<RushState, RushEvent> = {
  mode: {
    id: 'party',
    label: msg('Party'),
    goal: msg('Carry food to his altar, and bump rivals: the fuller tray spills.'),
    tips: [
      {
        icon: 'minotaur/roast',
        text: msg('A tray of 1, 2 or 3 pays 100, 400 or 900 once he has eaten it.'),
      },
      {
        icon: 'minotaur/tray',
        text: msg('When two waiters touch, the fuller tray spills. Equal trays both do.'),
      },
      {
        icon: 'minotaur/altar',
        text: msg('The altar holds six dishes. One more pushes the oldest off.'),
      },
      {
        icon: 'minotaur/sign-chasing',
        text: msg('He charges the nearest waiter in sight, so lead him past a rival.'),
      },
      {
        icon: 'minotaur/sign-fetching',
        text: msg('Trays served in the last 15 seconds pay double.'),
      },
    ],
    seats: 4,
    ranking: { better: 'higher', unit: 'points', winsOnly: false },
    controls: PARTY_CONTROLS,
    medals: [2000, 3400, 4600],
  },
  rules: RUSH_RULES,
  createBot: createRushBot,
  createView: (stage, state) => new RushView(stage, state),
  markOf,
  describe,
  drawResult(paint, places, { hall }) {
    drawBanquet(paint, hall);
    drawPodium(paint, places);
  },
};
