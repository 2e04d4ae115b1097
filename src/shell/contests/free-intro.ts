// The parts of free play's title screen that follow from the round alone.
import { formatScore } from '../../games/kit/format.ts';
import { modeOf } from '../../games/setup.ts';
import type { Offer, Picker, Round, Target } from '../round.ts';
import { scaleOf } from '../runs/ranking.ts';
import { boardsAt, boardToShow } from '../save/boards.ts';
import { medalFor } from '../save/records.ts';
import { atSpeed, nextMedalInWords } from '../sharing/wording.ts';
import type { Step, Venue } from './contest.ts';
import { recordRuns, setRival } from './rivals.ts';
import { whyNoRecord } from './scoreboard.ts';

/** The rival, or else the player's best. A best at another speed is not hidden, but marked. */
export function targetOf({ store, t }: Venue, round: Round): Target {
  const { game, setup, speed, best, rival } = round;
  const scale = scaleOf(round);
  const show = (score: number): string => formatScore(score, scale.unit, t);
  const shown = rival ? (rival.ranked ? rival.score : undefined) : best;
  const noRecord = whyNoRecord(round);
  const boards = boardsAt(store.save, game, modeOf(game, setup.mode), setup.track);
  const other = best === undefined ? boardToShow(boards, speed) : undefined;
  const otherBest = other?.entries[0]?.score;
  let note = nextMedalInWords(t, scale, best);
  if (noRecord) note = t(noRecord);
  else if (other && otherBest !== undefined) {
    note = t('Best at {speed}% speed: {score}', { speed: other.speed, score: show(otherBest) });
  }
  const isBest = shown !== undefined && shown === best;
  const name = rival ? (isBest ? t('Racing your best') : t('Your rival')) : t('Your best');
  return {
    label: atSpeed(t, name, rival?.tape.speed ?? speed),
    score: shown === undefined ? t('None') : show(shown),
    medal: medalFor(scale.better, scale.medals, shown),
    note,
  };
}

/** A switch: on, the best kept run is the rival. `onChange` follows a change of mind. */
export function rivalOffers(
  { store, t }: Venue,
  round: Round,
  onChange: () => void,
): Offer<Step>[] {
  const [best] = whyNoRecord(round) ? [] : recordRuns(store, round);
  if (!best && !round.rival) return [];
  const choose = (): Step => {
    setRival(store, round, round.rival ? undefined : best);
    onChange();
    return { to: 'here' };
  };
  const selected = !!round.rival;
  const label = !selected && best?.score === round.best ? t('Race your best') : t('Race a rival');
  return [{ id: 'rival', label, text: t('Rival'), icon: 'ui/ghost', selected, choose }];
}

export function pickerOf(
  { t }: Venue,
  picker: Omit<Picker, 'choices'>,
  items: readonly { readonly id: string; readonly label: string }[] = [],
): Picker | undefined {
  const choices = items.map(({ id, label }) => ({ value: id, label: t(label) }));
  return choices.length > 1 ? { ...picker, choices } : undefined;
}
