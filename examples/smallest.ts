// The least of a game. It plays by keys, pad and touch, and has records, replays and codes.
import { COLOR } from '../src/framework/theme.ts';
import { wholeOf } from '../src/framework/viewport.ts';
import { defineGame } from '../src/games/define.ts';
import { IDLE } from '../src/sim/command.ts';

export const HOVER = defineGame({
  id: 'hover',
  title: 'Hover',
  controls: [{ id: 'flap', label: 'Flap' }],
  rules: {
    create: () => ({ y: 0.5, fall: 0, ticks: 0 }),
    step(state, [{ press } = IDLE]) {
      state.fall = press === 0 ? -0.012 : state.fall + 0.0005;
      state.y += state.fall;
      state.ticks++;
      return [];
    },
    score: ({ ticks }) => ticks,
    outcome: ({ y, ticks }) => (y < 0 || y > 1 ? { won: false, score: ticks } : undefined),
  },
  createView: (stage) => ({
    draw({ y }) {
      const { paint, viewport } = stage;
      paint.fill(wholeOf(viewport), COLOR.sky);
      paint.icon('ui/ghost', viewport.width / 2, viewport.height * y, 90);
    },
  }),
});
