// A challenge as 20 typeable characters. docs/sharing.md gives the format.
import type { Game } from '../../games/game.ts';
import { modeOf } from '../../games/setup.ts';
import { msg } from '../../sim/message.ts';
import { Refusal } from '../refusal.ts';
import { SETTING_VALUES } from '../save/settings.ts';
import { notHere, type Listing } from './elsewhere.ts';

export interface Challenge {
  readonly game: Game;
  readonly mode: string;
  readonly track: string | null;
  readonly seed: number;
  readonly rulesVersion: number;
  readonly score: number;
  /** False where the run was one that its mode does not rank, so that any ranked run beats it. */
  readonly ranked: boolean;
  readonly speed: number;
}

/** Crockford's base 32: no I, L, O or U to mistake. */
export const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const CODE_LENGTH = 20;
export const MAX_INPUT_LENGTH = 2000;

/** Each field's width in bits, in the code's order. */
const WIDTHS = { seed: 32, game: 4, mode: 3, track: 3, rules: 6, speed: 3, ranked: 1, score: 24 };
type Fields = Record<keyof typeof WIDTHS, number>;
const FIELD_NAMES = Object.keys(WIDTHS) as (keyof Fields)[];
const FIELD_BITS = 76n;
const CHECK_BITS = 24n;
/** Flips a fixed set of bits, so that small numbers do not make runs of zeros to miscount. */
const DISGUISE = 0x9e3779b97f4a7c15f39cc0605n;

/** CRC-24, as in OpenPGP. It catches every slip within four neighbouring characters. */
function checksum(payload: bigint): bigint {
  let crc = 0xb704ce;
  for (let bit = FIELD_BITS - 1n; bit >= 0n; bit--) {
    const differs = (crc >> 23) ^ Number((payload >> bit) & 1n);
    crc = ((crc << 1) ^ (differs ? 0x864cfb : 0)) & 0xffffff;
  }
  return BigInt(crc);
}

export function writeCode(allGames: readonly Listing[], challenge: Challenge): string {
  const { game, seed, score } = challenge;
  const mode = modeOf(game, challenge.mode);
  const fields: Fields = {
    seed,
    game: allGames.findIndex(({ id }) => id === game.id),
    mode: game.modes.indexOf(mode),
    track: mode.tracks?.findIndex(({ id }) => id === challenge.track) ?? 0,
    rules: challenge.rulesVersion,
    speed: SETTING_VALUES.speed.findIndex((speed) => speed === challenge.speed),
    ranked: Number(challenge.ranked),
    score,
  };
  let bits = 0n;
  for (const name of FIELD_NAMES) {
    bits = (bits << BigInt(WIDTHS[name])) | BigInt(Math.min(fields[name], 2 ** WIDTHS[name] - 1));
  }
  const disguised = ((bits << CHECK_BITS) | checksum(bits)) ^ DISGUISE;
  return disguised
    .toString(32)
    .padStart(CODE_LENGTH, '0')
    .replace(/./g, (digit) => ALPHABET.charAt(parseInt(digit, 32)))
    .replace(/.{5}(?!$)/g, '$&-');
}

function readFields(characters: string): Fields | undefined {
  let bits = 0n;
  for (const character of characters) bits = (bits << 5n) | BigInt(ALPHABET.indexOf(character));
  bits ^= DISGUISE;
  let payload = bits >> CHECK_BITS;
  if (checksum(payload) !== bits - (payload << CHECK_BITS)) return undefined;
  const fields = { ...WIDTHS };
  for (const name of [...FIELD_NAMES].reverse()) {
    fields[name] = Number(BigInt.asUintN(WIDTHS[name], payload));
    payload >>= BigInt(WIDTHS[name]);
  }
  return fields;
}

/** Leaves only a code's own characters, and mends those that people mistake. */
function tidy(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/%(20|2D|3D|3F)/gi, ' ')
    .toUpperCase()
    .replace(/O/g, '0')
    .replace(/[IL]/g, '1')
    .replace(/U/g, 'V')
    .replace(/[^0-9A-Z]/g, '');
}

function whyNoCode(text: string, found: number): string {
  if (text.trim() === '') return msg('Type or paste a code first.');
  if (found === CODE_LENGTH) return msg('That code has a mistake in it. Check each character.');
  if (found > CODE_LENGTH + 5)
    return msg('There is no whole code in that text. Check it for a mistake.');
  return msg('A code has 20 letters and digits, and that one has {found}.');
}

/** Finds the code in whatever was typed or pasted, or throws a `Refusal`. */
export function readCode(
  games: readonly Game[],
  text: string,
  allGames: readonly Listing[] = games,
): Challenge {
  if (text.length > MAX_INPUT_LENGTH)
    throw new Refusal(msg('That is too long: the limit is 2,000 characters.'));
  const characters = tidy(text);
  let fields: Fields | undefined;
  for (let start = 0; !fields && start + CODE_LENGTH <= characters.length; start++) {
    fields = readFields(characters.slice(start, start + CODE_LENGTH));
  }
  if (!fields) throw new Refusal(whyNoCode(text, characters.length), { found: characters.length });

  const listed = allGames[fields.game];
  const game = games.find(({ id }) => id === listed?.id);
  const mode = game?.modes[fields.mode];
  const track = mode?.tracks ? mode.tracks[fields.track]?.id : null;
  const speed = SETTING_VALUES.speed[fields.speed];
  if (!game || !mode || track === undefined || !speed) {
    const unknown = msg('That code is for a game, mode or track that this version does not have.');
    throw notHere(game ? undefined : listed) ?? new Refusal(unknown);
  }
  const { seed, score, rules: rulesVersion } = fields;
  return { game, mode: mode.id, track, seed, rulesVersion, score, ranked: !!fields.ranked, speed };
}
