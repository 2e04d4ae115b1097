export const TICKS_PER_SECOND = 60;

/** The whole number of ticks nearest to a duration in seconds. */
export function seconds(duration: number): number {
  return Math.round(duration * TICKS_PER_SECOND);
}
