// Last one standing: four run abreast from one horde.
import type { Translate } from '../../framework/language.ts';
import { itemAt } from '../../sim/list.ts';
import { msg } from '../../sim/message.ts';
import { leaderOf } from '../kit/party/standings.ts';
import { seatName } from '../kit/party/tags.ts';
import type { Party } from '../kit/party/with-party.ts';
import type { SpriteName } from '../view.ts';
import { PARTY_CONTROLS } from './controls.ts';
import { createStampedeBot } from './rules/party/bot.ts';
import { stampedeRules } from './rules/party/chases.ts';
import type { Stampede, StampedeEvent } from './rules/party/state.ts';
import { drawResult } from './view/party/result.ts';
import { createStampedeView } from './view/party/view.ts';

const MARKS: Readonly<Partial<Record<StampedeEvent['kind'], SpriteName>>> = {
  caught: 'zombie/grave-skull',
  gate: 'zombie/gate',
};

function describe({ points, chase, chasesWon }: Stampede, t: Translate): string {
  const winner = leaderOf(points);
  if (winner === undefined) return t('Dawn found them level on points.');
  const values = { name: seatName(winner, t), won: itemAt(chasesWon, winner), chases: chase };
  return values.won > 0
    ? t('{name} was the last one standing in {won} of {chases} chases.', values)
    : t('{name} never got away, and still scored the most.', values);
}

export const LAST_ONE_STANDING: Party<Stampede, StampedeEvent> = {
  mode: {
    id: 'party',
    label: msg('Party'),
    goal: msg('Hit your lit key to run: the horde takes whoever is last.'),
    tips: [
      { icon: 'zombie/key', text: msg('Your lit key is a step. Any other is a stumble.') },
      {
        icon: 'zombie/hand-green',
        text: msg('The hand counts down over the hindmost. Pass someone!'),
      },
      {
        icon: 'zombie/pumpkin',
        text: msg('Five clean steps earn a pumpkin, which trips the leader.'),
      },
      {
        icon: 'zombie/mud',
        text: msg('Caught? Scoop mud and pick a face. Muddied? Mash any key.'),
      },
      {
        icon: 'zombie/gate',
        text: msg('Score 5 for each rival you outlast, and 1 for each splat.'),
      },
    ],
    seats: 4,
    ranking: { better: 'higher', unit: 'points', winsOnly: false },
    medals: [25, 36, 51],
    controls: PARTY_CONTROLS,
  },
  rules: stampedeRules,
  createBot: createStampedeBot,
  createView: createStampedeView,
  markOf: ({ kind }) => MARKS[kind],
  describe,
  drawResult,
};
