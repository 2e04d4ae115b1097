// A page may play only one game of its collection, and still be sent any other's code.
import { msg } from '../../sim/message.ts';
import { Refusal } from '../refusal.ts';

/** What is known of a game that may not be here. A whole `Game` will do. */
export interface Listing {
  readonly id: string;
  readonly title: string;
  readonly editor?: { readonly marker?: string };
}

/** Undefined for a game that is not even listed. */
export function notHere(listed: Listing | undefined): Refusal | undefined {
  const text = msg('That is for {game}, which cannot be played here.');
  return listed && new Refusal(text, (t) => ({ game: t(listed.title) }));
}
