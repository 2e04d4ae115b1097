// Whatever a friend sent, however it was pasted: a run, a track, or else a short code.
import type { Game } from '../../games/game.ts';
import { Refusal } from '../refusal.ts';
import type { Tape } from '../runs/tape.ts';
import { isEditable, type EditableGame } from '../save/track-shelf.ts';
import { MAX_INPUT_LENGTH, readCode, type Challenge } from './challenge-code.ts';
import { notHere, type Listing } from './elsewhere.ts';
import { findRunCode, MAX_TEXT_LENGTH, readRunCode, TOO_LONG } from './run-code.ts';

interface SentTrack {
  readonly game: EditableGame;
  readonly track: string;
}

export type Received =
  | SentTrack
  | { readonly tape: Tape; readonly runCode: string }
  /** `lostRun` is why the run that came with it could not be read. */
  | { readonly challenge: Challenge; readonly lostRun?: unknown };

/** The track in a file's text or in a message. Throws a `Refusal` if it cannot be read here. */
export function findTrack(
  games: readonly Game[],
  text: string,
  allGames: readonly Listing[] = games,
): SentTrack | undefined {
  for (const game of games.filter(isEditable)) {
    const track = game.editor.read(text);
    if (typeof track === 'string') return { game, track };
    if (track) throw new Refusal(track.text, track.values);
  }
  const letters = text.replace(/\W/g, '').toUpperCase();
  const others = allGames.filter(({ id }) => !games.some((game) => game.id === id));
  const refusal = notHere(
    others.find(({ editor }) => editor?.marker && letters.includes(editor.marker)),
  );
  if (refusal) throw refusal;
  return undefined;
}

/** A line begins and ends with its short code. */
function fallBack(
  games: readonly Game[],
  text: string,
  allGames: readonly Listing[],
  lostRun: unknown,
): Received {
  const ends = [text.slice(0, MAX_INPUT_LENGTH), text.slice(-MAX_INPUT_LENGTH)];
  for (const end of text.length > MAX_TEXT_LENGTH ? [] : ends) {
    try {
      return { challenge: readCode(games, end, allGames), lostRun };
    } catch {
      // What is wrong with the run says more than that there is no short code.
    }
  }
  throw lostRun;
}

/** Only a whole run code takes time to read. Anything else is answered, or refused, at once. */
export function receive(
  games: readonly Game[],
  text: string,
  allGames: readonly Listing[] = games,
): Received | Promise<Received> {
  let runCode: string | undefined;
  try {
    runCode = findRunCode(text);
  } catch (error) {
    // A track's name can look like the start of a run.
    return findTrack(games, text, allGames) ?? fallBack(games, text, allGames, error);
  }
  if (runCode === undefined)
    return findTrack(games, text, allGames) ?? { challenge: readCode(games, text, allGames) };
  return readRunCode(games, runCode, allGames).then(
    (tape) => ({ tape, runCode }),
    (error: unknown) => fallBack(games, text, allGames, error),
  );
}

export async function textOfFile(file: Blob): Promise<string> {
  // Windows may save two bytes for each character.
  if (file.size > 2 * MAX_TEXT_LENGTH) throw new Refusal(TOO_LONG);
  return file.text();
}
