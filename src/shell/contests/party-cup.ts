import type { SafeStorage } from '../../framework/storage.ts';
import type { Game } from '../../games/game.ts';
import { winnersOf } from '../../games/kit/party/standings.ts';
import { seatName } from '../../games/kit/party/tags.ts';
import { SEATS } from '../../games/kit/seats.ts';
import {
  controlsOf,
  createPartySetup,
  modeOf,
  ownTrackOf,
  partyModeOf,
} from '../../games/setup.ts';
import { cycle, itemAt } from '../../sim/list.ts';
import type { GamePick, Lobby, Table } from '../cup.ts';
import type { Intro, Offer, Report, Round } from '../round.ts';
import type { RecordedRun } from '../runs/recorded-run.ts';
import { TrackShelf } from '../save/track-shelf.ts';
import type { Address } from '../sharing/address.ts';
import type { Contest, Step, Venue } from './contest.ts';
import { awardsFor } from './cup-awards.ts';
import { keepCup, keptCup } from './cup-memory.ts';
import { standingsAfter, tieNote, type CupRound } from './cup-table.ts';
import { summaryOf } from './endings.ts';
import { botsPicker } from './line-up.ts';
import { homeOffer, replayOffers } from './offers.ts';

/** In a cup of at least this many rounds the last counts double, so that it is seldom over early. */
const DOUBLE_FINAL_FROM = 3;
const NO_SCORE = { score: '', medal: undefined, isNewBest: false, isTriumph: false, record: '' };

/**
 * One round of each game that the party has picked. It lasts as long as the tab, so neither the menu
 * nor a reload loses a cup that is under way, or the tally. It sets no records.
 */
export class PartyCup implements Contest {
  readonly onOffer: readonly Game[];
  private leftOut = new Set<Game>();
  private cupsWon = SEATS.map(() => 0);
  private rounds: CupRound[] = [];
  private seed = 0;
  /** New cup has been pressed once in this lobby. */
  private isWipeAsked = false;
  /** Where the party has chosen a track of its own over the one that the seed picks. */
  private readonly ownTracks = new Map<Game, string | undefined>();

  constructor(
    private readonly venue: Venue,
    private readonly tab: SafeStorage,
  ) {
    this.onOffer = venue.games.filter((game) => partyModeOf(game)?.seats === SEATS.length);
    this.recall();
  }

  /** The lobby, for the cup that is under way or else for a new one. */
  open(): Step {
    if (this.isOver) this.rounds = [];
    this.isWipeAsked = false;
    return { to: 'lobby', lobby: () => this.lobby(), isOwnPlace: true };
  }

  address(): Address {
    return {};
  }

  round(): Round {
    const { seating, store, world } = this.venue;
    const game = itemAt(this.games, this.rounds.length);
    const party = seating.partyFor(SEATS.length);
    const setup = createPartySetup(
      game,
      this.seed,
      [...party.keys()],
      seating.bots,
      this.ownTracks.get(game),
    );
    return {
      game,
      setup,
      party,
      speed: store.settings.speed,
      startedAt: world.now(),
      known: false,
    };
  }

  intro(): Intro<Step> {
    const { t } = this.venue;
    const { game, setup } = this.round();
    const own = ownTrackOf(game, setup.track);
    const count = { round: this.rounds.length + 1, rounds: this.games.length };
    return {
      goal: t(modeOf(game, setup.mode).goal),
      target: {
        label: own
          ? t('Round {round} of {rounds}: {name}', { ...count, name: own.name })
          : t('Round {round} of {rounds}', count),
        score: '',
        note: this.isDoubleNext ? t('Double points!') : '',
      },
      extras: [this.playersOffer(), ...this.trackOffers(game)],
    };
  }

  keep(): void {
    // A round that is left is played again from its card.
  }

  finish(round: Round, played: RecordedRun): Report<Step> {
    const { t } = this.venue;
    const { game } = round;
    const { outcome } = played.run;
    if (!outcome?.seatPlaces) throw new Error(`The party round of ${game.id} has no seatPlaces.`);
    this.addRound(outcome.seatPlaces);
    if (this.isOver) {
      for (const seat of this.champions) this.cupsWon[seat] = itemAt(this.cupsWon, seat) + 1;
    }
    this.remember();
    const main: Offer<Step> = this.isOver
      ? { id: 'next', label: t('To the podium'), icon: 'ui/trophy', choose: () => this.podium() }
      : { id: 'next', label: t('Next round'), icon: 'ui/play', choose: () => this.card() };
    return {
      ...NO_SCORE,
      goal: this.isDoubleNext ? t('The last round counts double!') : '',
      summary: summaryOf(t, played.run),
      isGood: outcome.won,
      main,
      others: [...replayOffers(t, round, played), ...(this.isOver ? [] : [this.playersOffer()])],
    };
  }

  sequel(report: Report<Step>): Step {
    return { to: 'standings', contest: this, table: this.table(), report };
  }

  restart(): Offer<Step> {
    const label = this.venue.t('Start this round again');
    return { id: 'restart', label, icon: 'ui/retry', choose: () => this.card() };
  }

  leave(): Step {
    return this.isOver ? this.podium() : this.open();
  }

  private get games(): Game[] {
    return this.onOffer.filter((game) => !this.leftOut.has(game));
  }

  private get isOver(): boolean {
    return this.rounds.length === this.games.length;
  }

  private get isDoubleNext(): boolean {
    const { length } = this.games;
    return length >= DOUBLE_FINAL_FROM && this.rounds.length === length - 1;
  }

  private addRound(seatPlaces: readonly number[]): void {
    const game = itemAt(this.games, this.rounds.length);
    this.rounds.push({ game, seatPlaces, isDouble: this.isDoubleNext });
  }

  private remember(): void {
    const places = this.rounds.map(({ seatPlaces }) => seatPlaces);
    keepCup(this.tab, { games: this.games.map(({ id }) => id), places, cupsWon: this.cupsWon });
  }

  private recall(): void {
    const kept = keptCup(this.tab);
    const picked = this.onOffer.filter(({ id }) => kept?.games.includes(id));
    // The page that stored it may have had other games.
    if (picked.length !== kept?.games.length) return;
    this.leftOut = new Set(this.onOffer.filter((game) => !picked.includes(game)));
    this.cupsWon = [...kept.cupsWon];
    for (const places of kept.places) this.addRound(places);
  }

  private get champions(): number[] {
    const bySeat = standingsAfter(this.rounds).sort((a, b) => a.seat - b.seat);
    return winnersOf(bySeat.map(({ place }) => place));
  }

  private lobby(): Lobby<Step> {
    const { venue, games, rounds } = this;
    const { t } = venue;
    const count = { picked: games.length, games: this.onOffer.length };
    const pickGames: Offer<Step> = {
      id: 'cup-games',
      label: t('Games: {picked} of {games}', count),
      icon: 'ui/sliders',
      choose: () => ({ to: 'cup-games', picks: () => this.picks() }),
    };
    const label = rounds.length > 0 ? t('Round {round}', { round: rounds.length + 1 }) : t('Start');
    return {
      seats: SEATS.length,
      bots: botsPicker(venue),
      offersAutoThrottle: games.some(
        (game) => controlsOf(game, partyModeOf(game)?.id).offersAutoThrottle,
      ),
      extras: [rounds.length > 0 ? this.newCupOffer() : pickGames],
      start: { id: 'play', label, icon: 'ui/play', choose: () => this.card() },
    };
  }

  private newCupOffer(): Offer<Step> {
    const { t } = this.venue;
    const choose = (): Step => {
      if (this.isWipeAsked) this.rounds = [];
      this.isWipeAsked = !this.isWipeAsked;
      this.remember();
      return { to: 'here' };
    };
    const offer = { id: 'new-cup', label: t('New cup'), icon: 'ui/retry', choose } as const;
    if (!this.isWipeAsked) return offer;
    const label = t("Press again to wipe this cup's points.");
    return { ...offer, label, text: t('Wipe points?'), isUrgent: true };
  }

  private picks(): GamePick[] {
    return this.onOffer.map((game) => ({
      game,
      isIn: !this.leftOut.has(game),
      toggle: () => this.toggle(game),
    }));
  }

  private toggle(game: Game): boolean {
    if (this.leftOut.has(game)) this.leftOut.delete(game);
    else if (this.games.length > 1) this.leftOut.add(game);
    else return false;
    this.remember();
    return true;
  }

  private card(): Step {
    this.seed = this.venue.world.freshSeed();
    return { to: 'round-card', contest: this };
  }

  private table(): Table {
    const { rounds, games, venue } = this;
    return {
      games,
      rows: standingsAfter(rounds),
      before: standingsAfter(rounds.slice(0, -1)).map(({ seat }) => seat),
      people: [...venue.seating.partyFor(SEATS.length).keys()],
      tieNote: tieNote(venue.t, rounds),
    };
  }

  private podium(): Step {
    const { t } = this.venue;
    const names = this.champions.map((seat) => seatName(seat, t));
    const rematch = (): Step => {
      this.rounds = [];
      return this.card();
    };
    const podium = {
      table: this.table(),
      headline:
        names.length > 1
          ? t('The cup is shared!')
          : t('{name} wins the cup!', { name: itemAt(names, 0) }),
      awards: awardsFor(t, this.rounds),
      cupsWon: [...this.cupsWon],
      main: { id: 'rematch', label: t('Rematch'), icon: 'ui/retry', choose: rematch } as const,
      others: [this.playersOffer(), homeOffer(this.venue)],
    };
    return { to: 'podium', podium };
  }

  private trackOffers(game: Game): Offer<Step>[] {
    const { t, store } = this.venue;
    const codes = new TrackShelf(store, game).proved.map(({ code }) => code);
    if (codes.length === 0 || !partyModeOf(game)?.ownMedals) return [];
    const choose = (): Step => {
      this.ownTracks.set(game, cycle(['', ...codes], this.ownTracks.get(game) ?? '') || undefined);
      return this.card();
    };
    return [{ id: 'own-track', label: t('Next of your own tracks'), icon: 'ui/folder', choose }];
  }

  private playersOffer(): Offer<Step> {
    const { t } = this.venue;
    const [label, text] = [t('Players: join or leave'), t('Players')];
    return { id: 'lobby', label, text, icon: 'ui/people', choose: () => this.open() };
  }
}
