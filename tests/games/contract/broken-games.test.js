// A check that cannot fail proves nothing, so each is shown a game with the fault that it is for.
import { expect, test } from 'vitest';
import { STAR_CATCHER } from '../../../examples/star-catcher.ts';
import { shellCorner } from '../../../src/games/view.ts';
import { IDLE } from '../../../src/sim/command.ts';
import { fakeStage } from '../../support/fake-stage.js';
import { staleAnnouncements } from './mid-run.js';
import { pictureFaults } from './pictures.js';
import { touchFaults, touchLayoutFaults } from './touch.js';
import { untranslated } from './words.js';

const { controls, rules, modes } = STAR_CATCHER;
const JUMP = { id: 'jump', label: 'Jump', keys: ['Space'], pad: [0] };
const SQUARE = { x: 100, y: 300, w: 100, h: 100 };

const withControls = (changes, game = STAR_CATCHER) => ({
  ...game,
  modes: [{ ...modes[0], controls: { ...controls, ...changes } }],
});

const withView = (changes) => ({
  ...STAR_CATCHER,
  createView: (stage, ...rest) => ({
    ...STAR_CATCHER.createView(stage, ...rest),
    ...changes(stage),
  }),
});

const withButton = (action, place) =>
  withControls(
    { touch: 'buttons' },
    withView(({ viewport }) => ({ touchButtons: () => [{ action, rect: place(viewport) }] })),
  );

test.each([
  [
    'touch by stick changes nothing',
    { ...STAR_CATCHER, rules: { ...rules, step: (state) => rules.step(state, [IDLE]) } },
  ],
  ['touch by stick changes nothing', withView(() => ({ resolve: () => IDLE }))],
  ['no button for jump', withControls({ actions: [...controls.actions, JUMP] })],
  ['touch by drag changes nothing', withControls({ touch: 'drag' })],
  ['touch by buttons changes nothing', withControls({ touch: 'buttons' })],
  ['no button for left', withControls({ touch: 'tap' })],
  ['no action fly', withButton('fly', () => SQUARE)],
])('touch: %s', (fault, game) => {
  expect(touchFaults(game, 'classic')).toContain(fault);
});

test.each([
  ['there are no buttons', withControls({ touch: 'buttons' })],
  ['left is under 44 px', withButton('left', () => ({ ...SQUARE, w: 40 }))],
  ['left is off the screen', withButton('left', () => ({ ...SQUARE, x: -1 }))],
  ["left is in the shell's corner", withButton('left', shellCorner)],
])('touch controls: %s', (fault, game) => {
  expect(touchLayoutFaults(game, 'classic')).toEqual([fault]);
});

test.each([
  ['nothing', () => {}],
  ['one flat colour', (paint) => paint.fill(SQUARE, 'red')],
  ['an empty layer', (paint) => paint.cached('empty', SQUARE, () => {})],
])('pictures: drawing %s', (_, drawPicture) => {
  expect(pictureFaults({ ...STAR_CATCHER, drawPicture })).toContain('won is a backdrop at most');
});

const sign = (paint, text) => paint.text(text, 150, 350, { size: 20 });

test.each([
  ['drawn', 'Go', ({ paint }) => ({ draw: () => sign(paint, 'Go') })],
  [
    'cached',
    'Go',
    ({ paint }) => ({ draw: () => paint.cached('go', SQUARE, (p) => sign(p, 'Go')) }),
  ],
  ['announced', 'Go', ({ announce }) => ({ onEvent: () => announce('Go') })],
  [
    'filled in',
    'жж on',
    ({ announce, t }) => ({ tick: () => announce(t('Go {way}', { way: 'on' })) }),
  ],
  ['upper-cased', 'ЖЖ', ({ paint, t }) => ({ draw: () => sign(paint, t('Go').toUpperCase()) })],
])('words: one that is %s without translation', (_, text, changes) => {
  expect(untranslated(withView(changes), 'classic')).toContain(text);
});

test('words: a summary that ignores the language', () => {
  const summarise = () => ({ headline: '', detail: '', figures: [['Stars', '3']] });
  expect(untranslated({ ...STAR_CATCHER, summarise }, 'classic')).toEqual(['Stars']);
});

test('mid-run: a view that takes an old score for news', () => {
  const game = withView(({ announce }) => {
    let known = 0;
    return {
      tick({ caught }) {
        if (caught > known) announce('Caught');
        known = caught;
      },
    };
  });
  expect(staleAnnouncements(game, 'classic')).toContain('at 3 s: Caught');
});

test('the fake stage sees text in a cached layer each time that it is on the screen', () => {
  const { paint, texts } = fakeStage();
  const far = { x: -5000, y: -5000, w: 100, h: 40 };
  const drawSign = () =>
    paint.cached('sign', far, (layer) => layer.text('Exit', far.x, far.y, { size: 20 }));
  drawSign();
  expect(texts).toEqual([]);
  paint.at(5100, 5100, {}, drawSign);
  paint.at(5200, 5100, {}, drawSign);
  expect(texts).toEqual(['Exit', 'Exit']);
});
