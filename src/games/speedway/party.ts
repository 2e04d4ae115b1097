// The pack: four cars in the same traffic.
import type { Translate } from '../../framework/language.ts';
import { itemAt } from '../../sim/list.ts';
import { msg } from '../../sim/message.ts';
import { drawPodium } from '../kit/party/result.ts';
import { leaderOf } from '../kit/party/standings.ts';
import { seatName } from '../kit/party/tags.ts';
import type { Party } from '../kit/party/with-party.ts';
import type { SpriteName } from '../view.ts';
import { PARTY_CONTROLS } from './controls.ts';
import { createPackBot } from './rules/party/bot.ts';
import { packRules } from './rules/party/heats.ts';
import type { Pack, PackEvent } from './rules/party/state.ts';
import { drawBackdrop } from './view/backdrop.ts';
import { createPackView } from './view/party/view.ts';
import { SKIES } from './view/pictures.ts';

const MARKS: Readonly<Partial<Record<PackEvent['kind'], SpriteName>>> = {
  wreck: 'speedway/bang',
  flag: 'speedway/flag',
};

function describe({ points, heat, heatsWon, crashesCaused }: Pack, t: Translate): string {
  const winner = leaderOf(points);
  if (winner === undefined) return t('Not even an extra heat could part them.');
  return t.plural(
    '{name} won {won} of {heats} heats and caused {count} crash.',
    '{name} won {won} of {heats} heats and caused {count} crashes.',
    itemAt(crashesCaused, winner),
    { name: seatName(winner, t), won: itemAt(heatsWon, winner), heats: heat },
  );
}

export const THE_PACK: Party<Pack, PackEvent> = {
  mode: {
    id: 'party',
    label: msg('Party'),
    goal: msg('Shove your rivals into the traffic, and be the last car running.'),
    tips: [
      { icon: 'speedway/racer', text: msg('Shove the way you steer, or else at the nearest car.') },
      {
        icon: 'speedway/heart',
        text: msg('One crash dents you. A second wrecks you until the next heat.'),
      },
      {
        icon: 'speedway/tyres',
        text: msg('Wrecked? Steer your balloon and drop tyres on the rest.'),
      },
      { icon: 'ui/star', text: msg('Score for each car you outlast and each crash you cause.') },
      {
        icon: 'speedway/flag',
        text: msg('Crashing the leader pays double, and so does the last heat.'),
      },
    ],
    seats: 4,
    ranking: { better: 'higher', unit: 'points', winsOnly: false },
    medals: [13, 18, 24],
    controls: PARTY_CONTROLS,
  },
  rules: packRules,
  createBot: createPackBot,
  createView: createPackView,
  markOf: ({ kind }) => MARKS[kind],
  describe,
  drawResult(paint, places) {
    drawBackdrop(paint, SKIES.won);
    drawPodium(paint, places);
  },
};
