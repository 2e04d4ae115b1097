// What the pursuers and their tricks are called.
import { itemAt } from '../../sim/list.ts';
import type { TrickKind } from './rules/tuning.ts';

interface Billing {
  readonly name: string;
  readonly hint: string;
}

/** One for each of `CHASES`. */
const BILLINGS: readonly Billing[] = [
  { name: 'Shambling Ned', hint: 'Stay ahead until the gate' },
  { name: 'Big Tackle', hint: 'He lunges: three quick steps dodge it' },
  { name: 'Old Digby', hint: 'He throws mud: press muddy keys twice' },
  { name: 'The Late Bride', hint: 'Her wail hides the next key' },
  { name: 'Rattles', hint: 'He stops, shakes, then sprints' },
  { name: 'Bigger Tackle', hint: 'Second half: faster, with more lunges' },
  { name: 'Ned and Friends', hint: 'They have learned to sprint' },
  { name: 'Baron Midnight', hint: 'Mud, mist and a lunge. Then dawn!' },
];

export function billingOf(chase: number): Billing {
  return itemAt(BILLINGS, chase);
}

export const WARNINGS: Readonly<Record<TrickKind, { cry: string; advice: string }>> = {
  lunge: { cry: 'Lunge!', advice: 'Three quick steps' },
  mud: { cry: 'Mud!', advice: 'Hit muddy keys twice' },
  veil: { cry: 'Mist!', advice: 'Watch the lit key' },
  sprint: { cry: 'Sprint!', advice: 'Get ahead now' },
};
