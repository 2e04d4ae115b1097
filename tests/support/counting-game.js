import { IDLE } from '../../src/sim/command.ts';

const choices = (...values) => values.map((value) => ({ value, label: value }));
const BOT_SPEED = { novice: 1, regular: 2, expert: 3 };

/** The least of a game: each seat adds up its x axis, and the first seat wins on reaching 10. */
export const countingGame = {
  modes: [
    { id: 'solo', seats: 1, medals: [1, 2, 3] },
    {
      id: 'race',
      seats: 3,
      tracks: [
        { id: 'oval', medals: [4, 5, 6] },
        { id: 'eight', medals: [7, 8, 9] },
      ],
    },
  ],
  options: [{ id: 'bots', choices: choices('novice', 'regular', 'expert'), initial: 'regular' }],
  daily: { mode: 'race', options: { bots: 'expert' }, score: ({ totals }) => totals[0] * 100 },
  rules: {
    create: ({ seats }) => ({ totals: seats.map(() => 0) }),
    step(state, commands) {
      commands.forEach(({ x }, seat) => (state.totals[seat] += x));
      return ['counted'];
    },
    score: ({ totals }) => totals[0],
    outcome: ({ totals }) => (totals[0] >= 10 ? { won: true, score: 50, bonus: 1 } : undefined),
  },
  createBot: (skill) => () => ({ ...IDLE, x: BOT_SPEED[skill] }),
};
