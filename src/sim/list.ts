import { wrap } from './math.ts';

/** The item at an index that must exist. A miss is a bug, so it throws rather than spreads. */
export function itemAt<Item>(list: ArrayLike<Item>, index: number): Item {
  const item = list[index];
  if (item === undefined) throw new RangeError(`No item ${index} in a list of ${list.length}`);
  return item;
}

/** The item `offset` places after `current`, wrapping at both ends. */
export function cycle<Item>(list: readonly Item[], current: Item, offset = 1): Item {
  return itemAt(list, wrap(list.indexOf(current) + offset, list.length));
}

/** The first item with the lowest cost. */
export function cheapest<Item>(
  items: Iterable<Item>,
  cost: (item: Item) => number,
): Item | undefined {
  let best: Item | undefined;
  let lowest = Infinity;
  for (const item of items) {
    const itemCost = cost(item);
    if (itemCost < lowest) {
      best = item;
      lowest = itemCost;
    }
  }
  return best;
}
