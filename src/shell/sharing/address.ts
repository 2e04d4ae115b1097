/** The part of the page's address that says where in the cabinet it is. Empty is the menu. */
export type Address = Partial<Record<(typeof QUERY_NAMES)[number] | 'run', string>>;

const QUERY_NAMES = ['game', 'mode', 'track', 'seed', 'code', 'daily', 'editor'] as const;
const RUN = '#run=';

export function readAddress(href: string): Address {
  const { searchParams, hash } = new URL(href);
  const address: Address = hash.startsWith(RUN) ? { run: hash.slice(RUN.length) } : {};
  for (const name of QUERY_NAMES) {
    const value = searchParams.get(name);
    if (value !== null) address[name] = value;
  }
  return address;
}

/** What a host has added to the query stays. */
export function withAddress(href: string, address: Address): string {
  const url = new URL(href);
  for (const name of QUERY_NAMES) url.searchParams.delete(name);
  for (const name of QUERY_NAMES) {
    const value = address[name];
    if (value !== undefined) url.searchParams.set(name, value);
  }
  url.hash = address.run === undefined ? '' : RUN + address.run;
  return url.href;
}
