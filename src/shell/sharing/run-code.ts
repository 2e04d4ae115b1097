// A whole run as text that survives a chat or a mail. docs/sharing.md gives the format.
import type { Game } from '../../games/game.ts';
import { hashText } from '../../sim/hash.ts';
import { msg } from '../../sim/message.ts';
import { Refusal } from '../refusal.ts';
import { DAMAGED, fromText, packTape, toText, unpackTape } from '../runs/packing.ts';
import type { Tape } from '../runs/tape.ts';
import type { Listing } from './elsewhere.ts';

const MARKER = 'JCRUN';
const VERSION = '1';
const [LENGTH_DIGITS, HASH_DIGITS] = [4, 7];
/** Twenty minutes with a new command on every tick fit in either. */
export const MAX_TEXT_LENGTH = 1_000_000;
const MAX_UNPACKED_BYTES = 1_000_000;
/** Deflate grows at most a thousandfold, so no piece overshoots the limit by much. */
const PIECE_BYTES = 1024;

export const TOO_LONG = msg('That is too long: the limit is 1,000,000 characters.');

const digits = (value: number, count: number): string => value.toString(36).padStart(count, '0');

const sealOf = (body: string): string =>
  digits(body.length, LENGTH_DIGITS) + digits(hashText(body), HASH_DIGITS);

export async function writeRunCode(tape: Tape): Promise<string> {
  const packed = new Blob([packTape(tape)]).stream();
  const deflated = new Response(packed.pipeThrough(new CompressionStream('deflate-raw')));
  const body = toText(new Uint8Array(await deflated.arrayBuffer()));
  return MARKER + VERSION + sealOf(body) + body;
}

/** Drops whatever a link, a line break or a quotation has put between a code's characters. */
function squeeze(text: string): string {
  return text
    .replace(/%([0-9a-f]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
    .replace(/&(gt|nbsp);|<w?br ?\/?>/gi, '')
    .replace(/[^A-Za-z0-9+/]/g, '');
}

/** The run code in a text, if there is one. Throws a `Refusal` if it is not whole. */
export function findRunCode(text: string): string | undefined {
  if (text.length > MAX_TEXT_LENGTH) throw new Refusal(TOO_LONG);
  const squeezed = squeeze(text);
  // A reply quotes the first message beneath itself, so the first code is the one meant.
  const start = squeezed.search(new RegExp(MARKER, 'i'));
  if (start < 0) return undefined;
  const sealStart = start + MARKER.length + VERSION.length;
  const bodyStart = sealStart + LENGTH_DIGITS + HASH_DIGITS;
  const seal = squeezed.slice(sealStart, bodyStart);
  const end = bodyStart + parseInt(seal.slice(0, LENGTH_DIGITS), 36);
  const version = squeezed.charAt(sealStart - 1);
  if (version > VERSION && version <= '9')
    throw new Refusal(msg('That run is from a newer version.'));
  if (!(end <= squeezed.length)) throw new Refusal(msg('That run was cut short.'));
  if (sealOf(squeezed.slice(bodyStart, end)) !== seal) throw new Refusal(DAMAGED);
  return squeezed.slice(start, end);
}

async function inflate(deflated: Uint8Array<ArrayBuffer>): Promise<Uint8Array> {
  let offset = 0;
  let size = 0;
  const pieces = new ReadableStream<BufferSource>({
    pull(controller) {
      if (offset < deflated.length)
        controller.enqueue(deflated.slice(offset, offset + PIECE_BYTES));
      else controller.close();
      offset += PIECE_BYTES;
    },
  });
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(piece, controller) {
      size += piece.length;
      if (size > MAX_UNPACKED_BYTES) controller.terminate();
      else controller.enqueue(piece);
    },
  });
  const inflated = pieces.pipeThrough(new DecompressionStream('deflate-raw')).pipeThrough(limit);
  const bytes = new Uint8Array(await new Response(inflated).arrayBuffer());
  if (size > MAX_UNPACKED_BYTES) throw new Refusal(msg('That run unpacks to over the 1 MB limit.'));
  return bytes;
}

/** The packed tape in what `findRunCode` found. */
export async function inflateRunCode(code: string): Promise<Uint8Array> {
  try {
    const headLength = MARKER.length + VERSION.length + LENGTH_DIGITS + HASH_DIGITS;
    return await inflate(fromText(code.slice(headLength)));
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(DAMAGED);
  }
}

export async function readRunCode(
  games: readonly Game[],
  code: string,
  allGames: readonly Listing[] = games,
): Promise<Tape> {
  return unpackTape(games, await inflateRunCode(code), allGames);
}
