import { ADVERTS } from '../../src/games/speedway/view/road.ts';

/** The names painted on Speedway's scenery, which are the same in every language. */
export const BRANDS = ADVERTS.map(({ text }) => text);
