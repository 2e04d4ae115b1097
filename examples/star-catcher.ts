// The least of a game, to copy when adding one. It is not in the cabinet's list, but the contract
// suite runs it. A real game keeps the rules and bot in `rules/`, where ESLint holds them to exact
// arithmetic, and the rest in `view/`.
import { arpeggio } from '../src/framework/audio/tune.ts';
import { ENGLISH } from '../src/framework/language.ts';
import { COLOR } from '../src/framework/theme.ts';
import { wholeOf } from '../src/framework/viewport.ts';
import { PICTURE_SIZE, type Game, type Rules } from '../src/games/game.ts';
import { directionAction } from '../src/games/kit/actions.ts';
import { drawReadout } from '../src/games/kit/hud.ts';
import { Trail } from '../src/games/kit/trail.ts';
import { AXIS_MAX, IDLE, toAxis } from '../src/sim/command.ts';
import { clamp } from '../src/sim/math.ts';
import { createRandom, nextFloat, type Random } from '../src/sim/random.ts';
import { createDelay, REACTION_TICKS } from '../src/sim/skill.ts';
import { seconds } from '../src/sim/time.ts';
import type { Point } from '../src/sim/vector.ts';

/** Positions run from 0 to 1 across and down the field. */
interface State {
  readonly jar: Point;
  star: Point;
  caught: number;
  readonly stars: Random;
}

/** Fields a tick. */
const [JAR_SPEED, FALL_SPEED, FALL_GAIN] = [0.02, 0.01, 0.001];
const REACH = 0.1;

const rules: Rules<State, 'caught'> = {
  create({ seed }) {
    const stars = createRandom(seed, 'stars');
    return { jar: { x: 0.5, y: 1 }, star: { x: nextFloat(stars), y: 0 }, caught: 0, stars };
  },
  step(state, [command = IDLE]) {
    const { jar, star } = state;
    jar.x = clamp(jar.x + (command.x / AXIS_MAX) * JAR_SPEED, 0, 1);
    star.y += FALL_SPEED + FALL_GAIN * state.caught;
    if (star.y < 1 || Math.abs(star.x - jar.x) > REACH) return [];
    state.caught++;
    state.star = { x: nextFloat(state.stars), y: 0 };
    return ['caught'];
  },
  score: ({ caught }) => caught,
  outcome: ({ star, caught }) => (star.y >= 1 ? { won: false, score: caught } : undefined),
};

const CHIME = arpeggio('C6 G6', 0.05, { wave: 'triangle', seconds: 0.2, volume: 0.2 });
const GOAL = 'Catch the stars in your jar.';

export const STAR_CATCHER: Game<State, 'caught'> = {
  id: 'star-catcher',
  title: 'Star Catcher',
  color: COLOR.plum,
  rulesVersion: 1,
  modes: [
    {
      id: 'classic',
      label: 'Classic',
      goal: GOAL,
      tips: [{ icon: 'ui/star', text: 'Each star falls faster. One miss ends the run.' }],
      seats: 1,
      ranking: { better: 'higher', unit: 'points', winsOnly: false },
      medals: [12, 15, 19],
    },
  ],
  options: [],
  controls: {
    actions: [directionAction('left', 'Left'), directionAction('right', 'Right')],
    diagram: [['left', 'right']],
    touch: 'stick',
    captions: { keys: 'Move', pad: 'Move', touch: 'Drag to move' },
  },
  tune: {
    beatsPerMinute: 120,
    stepsPerBeat: 1,
    parts: [
      {
        voice: { wave: 'square', volume: 0.08 },
        notes: Array(8).fill('C5 E5 G5 - | A5 G5 E5 .').join('|'),
      },
      { voice: { wave: 'triangle', volume: 0.2 }, notes: 'C3 - G2 - | F2 - G2 -' },
    ],
    drums: 'k h s h',
  },
  daily: {
    mode: 'classic',
    goal: GOAL,
    limitTicks: seconds(75),
    score: ({ caught }) => caught,
    medals: [12, 15, 19],
  },
  opensSafely: false,
  endingTicks: seconds(1),
  rules,

  createBot(skill) {
    const slowEyes = createDelay<number>(REACTION_TICKS[skill]);
    return ({ jar, star }) => ({ ...IDLE, x: toAxis((slowEyes(star.x) - jar.x) / JAR_SPEED) });
  },

  createView(stage, _, first) {
    const [jar, star] = [new Trail(first.jar), new Trail(first.star, 0.5)];
    return {
      onEvent: () => stage.sound.play(CHIME),
      tick(state) {
        jar.follow(state.jar);
        star.follow(state.star);
      },
      draw({ caught }, alpha) {
        const { paint, viewport } = stage;
        const { safe } = viewport;
        const place = ({ x, y }: Point): [number, number] => [
          safe.x + 40 + x * (safe.w - 80),
          safe.y + y * (safe.h - 90),
        ];
        paint.fill(wholeOf(viewport), COLOR.dusk);
        paint.sprite('ui/star', ...place(star.at(alpha)));
        paint.sprite('ui/logo', ...place(jar.at(alpha)));
        if (stage.role === 'attract') return;
        drawReadout(paint, { ...safe, w: 130, h: 56 }, { icon: 'ui/star', value: `${caught}` });
      },
    };
  },

  summarise: (_, t = ENGLISH) => ({
    headline: t('Missed!'),
    detail: t('A star hit the ground.'),
    figures: [],
  }),

  drawPicture(paint) {
    paint.fill({ x: 0, y: 0, w: PICTURE_SIZE, h: PICTURE_SIZE }, COLOR.dusk);
    paint.icon('ui/star', PICTURE_SIZE / 2, PICTURE_SIZE / 2, 120);
  },
};
