// Reads collection.json, the one place that names the collection and says where it is published.
import { isObject, messageOf, type JsonObject } from '../../src/framework/json.ts';
import { blaming, readText } from '../atlas/files.ts';

export const COLLECTION_FILE = 'collection.json';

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
    const { games = {}, ...rest } = objectIn(parse(readText(file)), 'It');
    const { name, description = '', address } = textsIn(rest, ['name', 'description', 'address']);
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
  const listing = textsIn(fields, ['description', 'address', 'icon']);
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
function textsIn<Key extends string>(
  fields: JsonObject,
  keys: readonly Key[],
): Partial<Record<Key, string>> {
  const texts: Partial<Record<Key, string>> = {};
  for (const [name, value] of Object.entries(fields)) {
    const key = keys.find((known) => known === name);
    if (!key) throw new Error(`"${name}" is no setting. Choose from: ${keys.join(', ')}.`);
    if (typeof value !== 'string') throw new Error(`"${name}" must be text, in quotes.`);
    texts[key] = value.trim();
  }
  return texts;
}
