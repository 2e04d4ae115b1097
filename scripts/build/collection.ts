// Reads collection.json, the one place that names the collection and says where it is published.
import { isObject, messageOf, type JsonObject } from '../../src/framework/json.ts';
import { blaming, readText } from '../atlas/files.ts';

export const COLLECTION_FILE = 'collection.json';
const TEXTS = ['name', 'description', 'address'] as const;
const LISTING_TEXTS = ['description', 'address', 'icon'] as const;

/** What a game's own page says, where the game's defaults will not do. */
interface Listing {
  readonly description?: string;
  readonly address?: string;
  /** A sprite's name. */
  readonly icon?: string;
}

export interface Collection {
  readonly name: string;
  readonly description: string;
  /** Where a friend can open it, or empty. */
  readonly address: string;
  readonly games: ReadonlyMap<string, Listing>;
}

/** The address that share lines carry. A wrong one stops the build rather than reaches players. */
export function publicAddress(given = '', setting = 'PUBLIC_URL'): string {
  const address = given.trim();
  if (address === '' || (/^https?:\/\/\S+$/.test(address) && URL.canParse(address))) return address;
  throw new Error(`${setting} must be a whole http or https address, not "${address}".`);
}

/** itch.io passes neither a query nor a fragment into its frame. */
export function opensLinks(address: string): boolean {
  return address !== '' && !/(^|\.)itch\.io$/.test(new URL(address).hostname);
}

export function readCollection(file = COLLECTION_FILE): Promise<Collection> {
  return blaming(file, () => {
    const settings = objectIn(parse(readText(file)), 'It');
    refuseOthers(settings, [...TEXTS, 'games']);
    const { name, description = '', address } = textsIn(settings, TEXTS);
    const { games = {} } = settings;
    if (!name) throw new Error('It needs a "name".');
    const listings = Object.entries(objectIn(games, '"games"')).map(
      ([id, listing]) => [id, listingIn(objectIn(listing, `"${id}"`))] as const,
    );
    return {
      name,
      description,
      address: publicAddress(address, '"address"'),
      games: new Map(listings),
    };
  });
}

function listingIn(fields: JsonObject): Listing {
  refuseOthers(fields, LISTING_TEXTS);
  const listing = textsIn(fields, LISTING_TEXTS);
  return { ...listing, address: publicAddress(listing.address, '"address"') };
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new Error(`It is not valid JSON (${messageOf(cause)}).`, { cause });
  }
}

function objectIn(value: unknown, what: string): JsonObject {
  if (isObject(value)) return value;
  throw new Error(`${what} must be an object, in braces.`);
}

/** A misspelt setting is refused, since it would otherwise be left out in silence. */
function refuseOthers(fields: JsonObject, known: readonly string[]): void {
  const name = Object.keys(fields).find((key) => !known.includes(key));
  if (name !== undefined)
    throw new Error(`"${name}" is no setting. Choose from: ${known.join(', ')}.`);
}

function textsIn<Key extends string>(
  fields: JsonObject,
  keys: readonly Key[],
): Partial<Record<Key, string>> {
  const texts: Partial<Record<Key, string>> = {};
  for (const key of keys.filter((one) => one in fields)) {
    const value = fields[key];
    if (typeof value !== 'string') throw new Error(`"${key}" must be text, in quotes.`);
    texts[key] = value.trim();
  }
  return texts;
}
