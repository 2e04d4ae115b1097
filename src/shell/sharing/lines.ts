// The lines that players send each other.
import type { Translate } from '../../framework/language.ts';
import type { Game } from '../../games/game.ts';
import { hasDefaultOptions, modeOf, ownTrackOf } from '../../games/setup.ts';
import { msgAs } from '../../sim/message.ts';
import type { World } from '../page.ts';
import { scaleOf } from '../runs/ranking.ts';
import type { ScoredTape } from '../runs/tape.ts';
import { FULL_SPEED } from '../save/settings.ts';
import { writeCode } from './challenge-code.ts';
import { dailyGames, dailyMedal, dayOf, nextRound, type Daily } from './daily.ts';
import type { Listing } from './elsewhere.ts';
import { atSpeed, dailyName, dayInWords, modeInWords, scoreInWords } from './wording.ts';

/** What the commonest chat programs take as one message. */
export const MAX_LINE_LENGTH = 2000;
const MEDAL_MARKS = { bronze: '🥉', silver: '🥈', gold: '🥇', none: '➖' };
const ANY_GAME = '🕹️';

export interface Sender {
  readonly t: Translate;
  readonly games: readonly Game[];
  readonly world: Pick<World, 'name' | 'publicAddress' | 'linksOpen' | 'allGames'>;
}

/** A short code has no room for a date, for options or for a player's own track. */
export function shortCodeOf(allGames: readonly Listing[], run: ScoredTape): string | undefined {
  const { game, setup, speed, date } = run.tape;
  if (date !== undefined || !hasDefaultOptions(game, setup)) return undefined;
  if (ownTrackOf(game, setup.track)) return undefined;
  return writeCode(allGames, { ...run, ...setup, game, speed, rulesVersion: game.rulesVersion });
}

function boastOf({ t, games }: Sender, { tape, score, ranked }: ScoredTape): string {
  const { game, setup, speed, date } = tape;
  const result = ranked ? scoreInWords(t, score, scaleOf(tape).unit) : t('I fell short');
  return t('{game} ({mode}): {result}.', {
    game: t(game.title),
    mode: date
      ? dayInWords(t, dayOf(games, game), date, tape.isPractice)
      : modeInWords(t, game, setup),
    result: atSpeed(t, result, speed),
  });
}

/** A link that opens what is sent, where the public address can. */
function linkTo({ world }: Sender, code?: string, runCode?: string): string | undefined {
  if (!world.publicAddress || !world.linksOpen) return undefined;
  const link = new URL(world.publicAddress);
  if (code) link.searchParams.set('code', code);
  if (runCode) link.hash = `run=${runCode}`;
  return link.href;
}

/** Where no link can: the page to open, and what to do there. */
function directions({ t, world }: Sender): string {
  const address = world.publicAddress;
  // Translators: keep a space on each side of {address}, and name the button "Enter a code" as you do there.
  return address && t('(open {address} and paste all this under "Enter a code")', { address });
}

/** With a run code, a friend can watch the run and race it. */
export function challengeLine(sender: Sender, run: ScoredTape, runCode?: string): string {
  const { t, world } = sender;
  const [code, name] = [shortCodeOf(world.allGames, run), t(world.name)];
  const parts = [
    boastOf(sender, run),
    code
      ? t('Beat me in {name} with code {code}', { name, code })
      : t('Beat me in {name}!', { name }),
  ];
  const link = linkTo(sender, code, runCode);
  const paste = modeOf(run.tape.game, run.tape.setup.mode).ghost
    ? t('(paste all this to race my ghost)')
    : t('(paste all this to watch my run)');
  if (link) parts.push(link);
  else if (!runCode) parts.push(code ? directions(sender) : world.publicAddress);
  // The short code stands at both ends, so that it outlives the loss of either.
  else parts.push(directions(sender) || paste, runCode, code ?? '');
  return parts.join(' ').trim();
}

export function trackLine(sender: Sender, game: Game, code: string): string {
  const { t, world } = sender;
  const values = { game: t(game.title), name: ownTrackOf(game, code)?.name ?? '' };
  const link = linkTo(sender, code);
  if (link) return t('Race my {game} track "{name}": {link}', { ...values, link });
  const page = t(world.name);
  // Translators: {page} is the name of the collection, such as Jam Cabinet.
  const line = t('Race my {game} track "{name}" in {page} with code {code}', {
    ...values,
    page,
    code,
  });
  return `${line} ${directions(sender)}`.trim();
}

export function dailyLine({ t, games, world }: Sender, daily: Daily, streak: number): string {
  const rounds = dailyGames(games);
  const marks = rounds.map(
    (game) => (game.daily.emoji ?? ANY_GAME) + MEDAL_MARKS[dailyMedal(daily, game) ?? 'none'],
  );
  const [only] = rounds.length === 1 ? rounds : [];
  // Translators: such as "Jam Cabinet Daily Five 2026-12-25 (medals) 900 points, 2-day streak".
  const line = t('{name} {daily} {date} {marks} {points}, {standing}', {
    name: t(only?.title ?? world.name),
    daily: dailyName(t, games),
    date: daily.date,
    marks: marks.join(''),
    points: dailyPoints(t, daily),
    standing: daily.isPractice ? t('practice') : streakInWords(t, streak),
  });
  return `${line} ${world.publicAddress}`.trim();
}

/** `2 of 5, streak 3`. */
export function dailyStanding(
  t: Translate,
  games: readonly Game[],
  daily: Daily,
  streak: number,
): string {
  const played = Object.keys(daily.results).length;
  let state = nextRound(games, daily)
    ? t('{played} of {rounds}', { played, rounds: dailyGames(games).length })
    : t(msgAs('Done', 'all rounds played'));
  if (played === 0) state = t('New');
  return streak > 0 ? t('{state}, streak {streak}', { state, streak }) : state;
}

export function streakInWords(t: Translate, streak: number): string {
  return t.plural('{count}-day streak', '{count}-day streak', streak);
}

export function dailyTotal(daily: Daily): number {
  return Object.values(daily.results).reduce((sum, { score }) => sum + score, 0);
}

/** The day's points, marked with the slowest speed at which any were won. */
export function dailyPoints(t: Translate, daily: Daily): string {
  const speeds = Object.values(daily.results).map(({ speed }) => speed);
  return atSpeed(t, scoreInWords(t, dailyTotal(daily), 'points'), Math.min(FULL_SPEED, ...speeds));
}
