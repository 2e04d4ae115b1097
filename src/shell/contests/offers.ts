// The buttons that several contests offer.
import type { Translate, Values } from '../../framework/language.ts';
import { formatClock } from '../../games/kit/format.ts';
import type { Offer, Round } from '../round.ts';
import { scored } from '../runs/ranking.ts';
import type { RecordedRun } from '../runs/recorded-run.ts';
import type { Kept } from '../save/run-library.ts';
import { modeInWords } from '../sharing/wording.ts';
import { playNow, type Contest, type Step, type Venue } from './contest.ts';

export function homeOffer({ t, hasMenu }: Venue): Offer<Step> {
  const [id, label] = hasMenu ? ['menu', t('Menu')] : ['home', t('Home')];
  return { id, label, icon: 'ui/home', choose: () => ({ to: 'home' }) };
}

export function replayOffers(t: Translate, { best }: Round, played: RecordedRun): Offer<Step>[] {
  const choose = (): Step => ({ to: 'replay', played, best });
  const offer = { id: 'replay', label: t('Replay'), icon: 'ui/film', choose } as const;
  return played.tape.recording.isWhole ? [offer] : [];
}

export function watchOffer(t: Translate, played: RecordedRun): Offer<Step> {
  return {
    id: 'watch',
    label: t("Watch your friend's run"),
    text: t('Their run'),
    icon: 'ui/people',
    choose: () => ({ to: 'replay', played }),
  };
}

export function sendOffer(label: string, played: RecordedRun): Offer<Step> {
  const choose = (): Step => ({ to: 'share', run: scored(played) });
  return { id: 'challenge', label, icon: 'ui/share', choose };
}

export function retryOffer(label: string, contest: Contest): Offer<Step> {
  return { id: 'retry', label, icon: 'ui/retry', choose: () => playNow(contest) };
}

export function restartOffer(t: Translate, contest: Contest): Offer<Step> {
  return { ...retryOffer(t('Same run from the start'), contest), id: 'restart' };
}

/** What a title screen says of a run that is waiting. */
export function resumeNotice(t: Translate, left: Kept | undefined): string | undefined {
  return (
    left && t('Resume takes up your unfinished run: {mode}, at {time}.', resumeValues(t, left))
  );
}

function resumeValues(t: Translate, { tape, ticks }: Kept): Values {
  return { mode: modeInWords(t, tape.game, tape.setup), time: formatClock(ticks, 0, t) };
}

/** Where Play carries the run on too, this is no second choice, and only shows where it stands. */
export function resumeOffers(
  t: Translate,
  left: Kept | undefined,
  resume: (left: Kept) => Step,
  playCarriesOn = false,
): Offer<Step>[] {
  if (!left) return [];
  const label = t('Resume your run ({mode}) at {time}', resumeValues(t, left));
  const text = playCarriesOn ? formatClock(left.ticks, 0, t) : t('Resume');
  const choose = (): Step => resume(left);
  return [{ id: 'resume-run', label, text, icon: 'ui/skip', isUrgent: !playCarriesOn, choose }];
}
