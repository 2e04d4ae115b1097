// The castle's five floors, bottom to top. Grounds are dark and walls are middling, so that the
// chase is the brightest thing. Nothing here is food, or an arch that could pass for a mousehole.
import { itemAt } from '../../../sim/list.ts';
import { msg } from '../../../sim/message.ts';
import type { SpriteName } from '../../view.ts';

export interface Floor {
  readonly name: string;
  /** For Classic's card: the goal at first, and then what is new about the cat. */
  readonly warning: string;
  /** In Classic the cat looms larger as the mazes shrink. Its reach stays the same. */
  readonly catScale: number;
  readonly ground: readonly [base: string, pattern: string];
  readonly paving: 'flags' | 'chequers' | 'boards' | 'carpet';
  readonly wall: { readonly top: string; readonly highlight: string; readonly face: string };
  /** What the walls' faces are made of. */
  readonly facing: 'bricks' | 'books';
  /** What lies around the maze. */
  readonly surroundings: 'masonry' | 'sky';
  readonly ornaments: readonly SpriteName[];
  readonly hanging: readonly SpriteName[];
  readonly litter: readonly SpriteName[];
}

const FLOORS: readonly Floor[] = [
  {
    name: msg('The Dungeon'),
    warning: msg('Fetch the key, then find the door'),
    catScale: 1,
    ground: ['#252f4f', '#2c385c'],
    paving: 'flags',
    wall: { top: '#508a93', highlight: '#7db5b3', face: '#336072' },
    facing: 'bricks',
    surroundings: 'masonry',
    ornaments: ['key-master/skull', 'key-master/barrel', 'key-master/shackle'],
    hanging: ['key-master/torch'],
    litter: ['key-master/puddle', 'key-master/crack'],
  },
  {
    name: msg('The Kitchens'),
    warning: msg('The cat looks further ahead'),
    catScale: 1,
    ground: ['#3b2c45', '#493752'],
    paving: 'chequers',
    wall: { top: '#a8806c', highlight: '#cba68a', face: '#74473c' },
    facing: 'bricks',
    surroundings: 'masonry',
    ornaments: ['key-master/stewpot', 'key-master/barrel'],
    hanging: ['key-master/torch', 'key-master/pans'],
    litter: ['key-master/flour'],
  },
  {
    name: msg('The Library'),
    warning: msg('The cat knows where the door is'),
    catScale: 1.04,
    ground: ['#1d3a3c', '#254847'],
    paving: 'boards',
    wall: { top: '#96684a', highlight: '#bd8d62', face: '#4a2a26' },
    facing: 'books',
    surroundings: 'masonry',
    ornaments: ['key-master/books', 'key-master/globe', 'key-master/tome'],
    hanging: [],
    litter: ['key-master/pages'],
  },
  {
    name: msg('The Throne Room'),
    warning: msg('The cat expects your detours'),
    catScale: 1.08,
    ground: ['#2b2456', '#2f3180'],
    paving: 'carpet',
    wall: { top: '#968cbd', highlight: '#bfb6dd', face: '#62588f' },
    facing: 'bricks',
    surroundings: 'masonry',
    ornaments: ['key-master/helm', 'key-master/vase'],
    hanging: ['key-master/banner', 'key-master/shield', 'key-master/torch'],
    litter: [],
  },
  {
    name: msg('The Tower'),
    warning: msg('Last door. The cat is furious!'),
    catScale: 1.18,
    ground: ['#2a2148', '#352a5a'],
    paving: 'flags',
    wall: { top: '#6f79bf', highlight: '#9ea8e6', face: '#4a4c98' },
    facing: 'bricks',
    surroundings: 'sky',
    ornaments: ['key-master/owl', 'key-master/pennant', 'key-master/telescope'],
    hanging: ['key-master/window', 'key-master/torch'],
    litter: ['key-master/crack'],
  },
];

/** The gauntlet climbs past the Tower, and meets the same five again. */
export function floorOf(level: number): Floor {
  return itemAt(FLOORS, (level - 1) % FLOORS.length);
}
