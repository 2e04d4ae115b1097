import { isReleased } from '../../scripts/golden/files.ts';
import { GAMES } from '../../src/games/list.ts';

/** The games that have golden runs. Any other is still being made, and held to less. */
export const RELEASED = GAMES.filter(isReleased);
