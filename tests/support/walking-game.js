import { IDLE } from '../../src/sim/command.ts';
import { quickGame } from '../shell/party/room.js';

/**
 * Seats walk by their x axis, and the run ends at tick `length`. `onStep` is given the state before
 * each step, and `changes` replace fields, as a maker's edit would.
 */
export function walkingGame({ length = 300, stride = 1, onStep, ...changes } = {}) {
  const game = quickGame('walk');
  const [party] = game.modes;
  const ranking = { better: 'higher', unit: 'points', winsOnly: false };
  const choices = ['flat', 'steep'].map((value) => ({ value, label: value }));
  const score = ({ tick, walked }) => tick + walked[0];
  return {
    ...game,
    editor: undefined,
    modes: [
      { ...party, id: 'solo', seats: 1, ranking },
      { ...party, ranking },
    ],
    options: [{ id: 'hill', label: 'Hill', choices, initial: 'flat' }],
    daily: { mode: 'solo', goal: 'Walk.', limitTicks: 200, score, medals: [1, 2, 3] },
    opensSafely: true,
    markOf: undefined,
    rules: {
      create: ({ seats }) => ({ tick: 0, walked: seats.map(() => 0) }),
      step(state, commands) {
        onStep?.(state);
        commands.forEach(({ x }, seat) => (state.walked[seat] += Math.sign(x) * stride));
        state.tick++;
        return [];
      },
      score,
      outcome: (state) =>
        state.tick < length
          ? undefined
          : { won: true, score: score(state), seatPlaces: [1, 2, 3, 4] },
    },
    createBot: () => () => ({ ...IDLE, x: 127 }),
    ...changes,
  };
}
