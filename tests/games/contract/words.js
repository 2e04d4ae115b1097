import { ENGLISH } from '../../../src/framework/language.ts';
import { createDailySetup, createSetup } from '../../../src/games/setup.ts';
import { IDLE } from '../../../src/sim/command.ts';
import { seconds } from '../../../src/sim/time.ts';
import { fakeStage } from '../../support/fake-stage.js';
import { advance, PHONES, show, startRun } from './support.js';

// A language whose every letter is ж. A Latin letter has then missed `t`, and a Ж was upper-cased.
const mark = (text) => text.replace(/\{\w+\}|[A-Za-z]/g, (part) => (part.length > 1 ? part : 'ж'));
const MARKING = Object.assign((text, values) => ENGLISH(mark(text), values), ENGLISH, {
  plural: (one, other, ...rest) => ENGLISH.plural(mark(one), mark(other), ...rest),
  date: (...given) => mark(ENGLISH.date(...given)),
  list: (items) => items.join(', '),
});

const DRAW_EVERY = 30;
const WATCHED_TICKS = seconds(60);

function wordsOf({ headline, detail, figures, retryLabel = '' }) {
  return [headline, detail, ...figures.flat(), retryLabel];
}

/** All that one run draws, announces and sums up. The middle of a long run is heard but not drawn. */
function textsOf(game, run, stageOptions, ticks = seconds(120)) {
  const binding = () => ({ device: stageOptions.touchSeats ? 'touch' : 'keys', key: '#', pad: 0 });
  const stage = fakeStage({ t: MARKING, binding, best: 1, ...stageOptions });
  const view = game.createView(stage, run.setup, run.state);
  function draw() {
    view.draw(run.state, 1);
    for (const button of view.touchButtons?.(run.state) ?? []) button.draw('up');
  }
  stage.waiting = true;
  draw();
  stage.waiting = false;
  advance(run, ticks, (events) => {
    show(view, events, run.state);
    if (run.tick % (run.tick < WATCHED_TICKS ? DRAW_EVERY : 4 * DRAW_EVERY) === 0) draw();
  });
  if (!run.outcome) return [...stage.texts, ...stage.announced];
  for (let tick = 0; tick < game.endingTicks; tick++) {
    view.tick(run.state);
    if (tick % DRAW_EVERY === 0) draw();
  }
  const isCutOff = !game.rules.outcome(run.state);
  const summary = (isCutOff ? game.daily.timeUp : game.summarise)?.(run.state, MARKING);
  return [...stage.texts, ...stage.announced, ...(summary ? wordsOf(summary) : [])];
}

/** The texts that did not pass through `t`, in a good run by keys and a poor one by touch. */
export function untranslated(game, mode) {
  const setup = createSetup(game, { seed: 2, mode });
  const texts = [
    textsOf(game, startRun(game, setup, 'expert'), {}),
    textsOf(
      game,
      startRun(game, setup, () => IDLE),
      {
        viewport: PHONES[0],
        touchSeats: [0],
      },
      seconds(30),
    ),
  ];
  if (mode === game.daily.mode) {
    const daily = startRun(game, createDailySetup(game, 1), 'regular', game.daily.limitTicks);
    texts.push(textsOf(game, daily, { role: 'replay', viewport: PHONES[1] }));
  }
  return [...new Set(texts.flat())].filter((text) => /[A-Za-zЖ]/.test(text));
}
