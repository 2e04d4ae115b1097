/** What a seat listens to. A lone player may pick up anything at any time. */
export type Source =
  { readonly device: 'any' | 'keys' | 'touch' } | { readonly device: 'pad'; readonly pad: number };

/** Who sits where: the source of each seat that a person takes. */
export type Party = ReadonlyMap<number, Source>;

export const ALONE: Party = new Map([[0, { device: 'any' }]]);
