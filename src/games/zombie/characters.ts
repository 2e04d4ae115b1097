// What the pursuers and their tricks are called.
import { itemAt } from '../../sim/list.ts';
import { msg } from '../../sim/message.ts';
import type { TrickKind } from './rules/tuning.ts';

interface Character {
  readonly name: string;
  readonly hint: string;
}

/** One for each of `CHASES`. */
const CHARACTERS: readonly Character[] = [
  { name: msg('Shambling Ned'), hint: msg('Stay ahead until the gate') },
  { name: msg('Big Tackle'), hint: msg('He lunges: three quick steps dodge it') },
  { name: msg('Old Digby'), hint: msg('He throws mud: press muddy keys twice') },
  { name: msg('The Late Bride'), hint: msg('Her wail hides the next key') },
  { name: msg('Rattles'), hint: msg('He stops, shakes, then sprints') },
  { name: msg('Bigger Tackle'), hint: msg('Second half: faster, with more lunges') },
  { name: msg('Ned and Friends'), hint: msg('They have learned to sprint') },
  { name: msg('Baron Midnight'), hint: msg('Mud, mist and a lunge. Then dawn!') },
];

export function characterOf(chase: number): Character {
  return itemAt(CHARACTERS, chase);
}

export const WARNINGS: Readonly<Record<TrickKind, { cry: string; advice: string }>> = {
  lunge: { cry: msg('Lunge!'), advice: msg('Three quick steps') },
  mud: { cry: msg('Mud!'), advice: msg('Hit muddy keys twice') },
  veil: { cry: msg('Mist!'), advice: msg('Watch the lit key') },
  sprint: { cry: msg('Sprint!'), advice: msg('Get ahead now') },
};
