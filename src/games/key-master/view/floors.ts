// The castle's five floors, bottom to top. Grounds are dark and quiet, so the chase stands out.
import { itemAt } from '../../../sim/list.ts';
import type { SpriteName } from '../../view.ts';

export interface Floor {
  readonly name: string;
  /** For the level's card: the goal at first, and then what is new about the cat. */
  readonly warning: string;
  /** The cat looms larger as the mazes shrink. Its reach stays the same. */
  readonly catScale: number;
  readonly ground: readonly [base: string, pattern: string];
  readonly paving: 'flags' | 'chequers' | 'boards' | 'carpet';
  readonly wall: { readonly top: string; readonly highlight: string; readonly face: string };
  /** What the walls' faces are made of. */
  readonly facing: 'bricks' | 'books';
  /** What lies around the maze. */
  readonly beyond: 'masonry' | 'sky';
  readonly standing: readonly SpriteName[];
  readonly hanging: readonly SpriteName[];
  readonly litter: readonly SpriteName[];
}

const FLOORS: readonly Floor[] = [
  {
    name: 'The Dungeon',
    warning: 'Fetch the key, then find the door',
    catScale: 1,
    ground: ['#252f4f', '#2c385c'],
    paving: 'flags',
    wall: { top: '#5a9aa0', highlight: '#8cc7c2', face: '#336072' },
    facing: 'bricks',
    beyond: 'masonry',
    standing: [
      'key-master/skull',
      'key-master/barrel',
      'key-master/toadstools',
      'key-master/shackle',
    ],
    hanging: ['key-master/torch', 'key-master/grate'],
    litter: ['key-master/puddle', 'key-master/crack'],
  },
  {
    name: 'The Kitchens',
    warning: 'The cat looks further ahead',
    catScale: 1,
    ground: ['#3b2c45', '#493752'],
    paving: 'chequers',
    wall: { top: '#e3b98a', highlight: '#ffe3b8', face: '#a5603f' },
    facing: 'bricks',
    beyond: 'masonry',
    standing: ['key-master/stewpot', 'key-master/loaf', 'key-master/pie', 'key-master/jars'],
    hanging: ['key-master/oven', 'key-master/pans'],
    litter: ['key-master/flour'],
  },
  {
    name: 'The Library',
    warning: 'The cat knows where the door is',
    catScale: 1.04,
    ground: ['#1d3a3c', '#254847'],
    paving: 'boards',
    wall: { top: '#b57a48', highlight: '#dfa66c', face: '#4a2a26' },
    facing: 'books',
    beyond: 'masonry',
    standing: ['key-master/books', 'key-master/globe', 'key-master/tome', 'key-master/candle'],
    hanging: [],
    litter: ['key-master/pages'],
  },
  {
    name: 'The Throne Room',
    warning: 'The cat expects your detours',
    catScale: 1.08,
    ground: ['#2b2456', '#34389a'],
    paving: 'carpet',
    wall: { top: '#cfc6e6', highlight: '#fff4f4', face: '#8a7fb5' },
    facing: 'bricks',
    beyond: 'masonry',
    standing: ['key-master/helm', 'key-master/vase', 'key-master/cushion', 'key-master/candle'],
    hanging: ['key-master/banner', 'key-master/shield', 'key-master/torch'],
    litter: [],
  },
  {
    name: 'The Tower',
    warning: 'Last door. The cat is furious!',
    catScale: 1.18,
    ground: ['#2a2148', '#352a5a'],
    paving: 'flags',
    wall: { top: '#7f8ad6', highlight: '#b9c3ff', face: '#4a4c98' },
    facing: 'bricks',
    beyond: 'sky',
    standing: ['key-master/owl', 'key-master/pennant', 'key-master/telescope'],
    hanging: ['key-master/window', 'key-master/torch'],
    litter: ['key-master/crack'],
  },
];

export function floorOf(level: number): Floor {
  return itemAt(FLOORS, level - 1);
}
