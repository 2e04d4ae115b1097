// Who plays a round: the visit's party or a lone player, and against which bots.
import { createSetup } from '../../games/setup.ts';
import { msg } from '../../sim/message.ts';
import { peopleIn } from '../../sim/seats.ts';
import { isSkill, SKILLS, type Skill } from '../../sim/skill.ts';
import { ALONE, type Party } from '../input/party.ts';
import type { Offer, Picker, Round } from '../round.ts';
import type { Terms } from '../runs/tape.ts';
import type { Step, Venue } from './contest.ts';

const BOTS_ID = 'option-bots';
const SKILL_NAMES: Readonly<Record<Skill, string>> = {
  novice: msg('Novice'),
  regular: msg('Regular'),
  expert: msg('Expert'),
};

export interface LineUp {
  readonly party: Party;
  readonly bots?: Skill;
}

export const SOLO_LINE_UP: LineUp = { party: ALONE };

/** As the lobby stands. */
export function seatedLineUp({ seating }: Venue, seats: number): LineUp {
  return { party: seating.partyFor(seats), bots: seating.bots };
}

/** A title's Play takes the party, if there is one. */
export function usualLineUp(venue: Venue, seats: number): LineUp {
  const seated = seatedLineUp(venue, seats);
  return seated.party.size > 1 ? seated : SOLO_LINE_UP;
}

/** A packed run names its options and people, but not bots that were chosen in any other way. */
export function canBePacked({ game, setup }: Terms): boolean {
  // Without the track: this is asked every second of a run, and a player's own is slow to check.
  const { seats } = createSetup(game, { ...setup, track: null, players: peopleIn(setup) });
  return seats.join() === setup.seats.join();
}

/** A game's own option for bots, if it is among `options`, or else the party's. */
export function botsPicker({ seating, t }: Venue, options: readonly Picker[] = []): Picker {
  return (
    options.find(({ id }) => id === BOTS_ID) ?? {
      id: BOTS_ID,
      label: t('Bot skill'),
      choices: SKILLS.map((value) => ({ value, label: t(SKILL_NAMES[value]) })),
      value: seating.bots,
      choose(value) {
        if (isSkill(value)) seating.bots = value;
      },
    }
  );
}

/** While a party is seated, Play says who it is for. */
export function playLabelFor({ seating, t }: Venue, { party }: Round): string | undefined {
  if (party.size > 1) return t.plural('{count} player', '{count} players', party.size);
  return seating.party.size > 1 ? t('Play alone') : undefined;
}

/** The party keeps its seats meanwhile. */
export function aloneOffers({ t }: Venue, { party }: Round, choose: () => Step): Offer<Step>[] {
  const offer = { id: 'alone', label: t('Play alone'), text: t('Alone'), choose };
  return party.size > 1 ? [{ ...offer, icon: 'ui/play' }] : [];
}
