// What other contests offer of a player's own tracks.
import type { Game, Mode } from '../../games/game.ts';
import { ownTrackOf } from '../../games/setup.ts';
import type { Offer, Picker } from '../round.ts';
import { isEditable, TrackShelf } from '../save/track-shelf.ts';
import type { Step, Venue } from './contest.ts';

/** By their keys: the mode's tracks, the player's own, and the one in use if it is neither. */
export function trackChoices(
  { store, t }: Venue,
  game: Game,
  mode: Mode,
  inUse: string | null,
): Picker['choices'] {
  const own = mode.ownMedals ? new TrackShelf(store, game).proved : [];
  const used = ownTrackOf(game, inUse);
  const strays = used && !own.some(({ key }) => key === used.key) ? [used] : [];
  return [
    ...(mode.tracks ?? []).map(({ id, label }) => ({ value: id, label: t(label) })),
    ...[...strays, ...own].map(({ key, name }) => ({ value: key, label: name })),
  ];
}

export function editorOffers({ t }: Venue, game: Game): Offer<Step>[] {
  if (!isEditable(game)) return [];
  const choose = (): Step => ({ to: 'editor', game });
  return [{ id: 'editor', label: t('Track editor'), text: t('Editor'), icon: 'ui/pencil', choose }];
}

/** For the track that came with a friend's run, unless it is here already. */
export function keepTrackOffers(
  { store, t }: Venue,
  game: Game,
  track: string | null,
): Offer<Step>[] {
  const sent = ownTrackOf(game, track);
  if (!track || !sent || !isEditable(game)) return [];
  if (new TrackShelf(store, game).proved.some(({ key }) => key === sent.key)) return [];
  const choose = (): Step => ({ to: 'sent-track', game, track });
  return [
    { id: 'keep-track', label: t('Keep this track'), text: t('Keep'), icon: 'ui/folder', choose },
  ];
}
