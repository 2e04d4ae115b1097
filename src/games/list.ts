import { BUMPER_KART } from './bumper-kart/index.ts';
import type { Game } from './game.ts';
import { KEY_MASTER } from './key-master/index.ts';
import { MINOTAUR_MAZE } from './minotaur/index.ts';
import { SPEEDWAY } from './speedway/index.ts';
import { ZOMBIE } from './zombie/index.ts';

/** In the menu's order. Challenge codes hold places in this list: only add at its end. */
export const GAMES: readonly Game[] = [ZOMBIE, MINOTAUR_MAZE, KEY_MASTER, SPEEDWAY, BUMPER_KART];
