/** The standard gamepad's buttons, by position. */
export const PAD = {
  south: 0,
  east: 1,
  west: 2,
  north: 3,
  leftBumper: 4,
  rightBumper: 5,
  leftTrigger: 6,
  rightTrigger: 7,
  select: 8,
  start: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
} as const;

const NAMES = 'A B X Y LB RB LT RT Select Start L3 R3 Up Down Left Right'.split(' ');

export function padButtonName(button: number): string {
  return NAMES[button] ?? `B${button}`;
}
