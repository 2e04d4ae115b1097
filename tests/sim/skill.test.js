import { expect, test } from 'vitest';
import { createDelay, isSkill, REACTION_TICKS, SKILLS } from '../../src/sim/skill.ts';

test('only the three skills are skills', () => {
  expect([...SKILLS, 'player', 'toString', undefined].filter(isSkill)).toEqual(SKILLS);
});

test('better bots react sooner', () => {
  expect(REACTION_TICKS.novice).toBeGreaterThan(REACTION_TICKS.regular);
  expect(REACTION_TICKS.regular).toBeGreaterThan(REACTION_TICKS.expert);
});

test('a delay shows the first sight until later ones arrive', () => {
  expect([0, 1, 2, 3, 4].map(createDelay(2))).toEqual([0, 0, 0, 1, 2]);
  expect([0, 1, 2].map(createDelay(0))).toEqual([0, 1, 2]);
});

test('a delay holds back something that appears where nothing was', () => {
  expect([null, 'bat', 'bat', 'bat'].map(createDelay(2))).toEqual([null, null, null, 'bat']);
  expect([undefined, 'bat', 'bat'].map(createDelay(1))).toEqual([undefined, undefined, 'bat']);
});
