export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

export function lerp(from: number, to: number, amount: number): number {
  return from + (to - from) * amount;
}

/** How far `value` has come from `from` to `to`, held within 0 and 1. */
export function progress(value: number, from: number, to: number): number {
  return clamp((value - from) / (to - from), 0, 1);
}

/** Moves toward a target by at most `step`, without overshooting. */
export function approach(value: number, target: number, step: number): number {
  return value + clamp(target - value, -step, step);
}

/** The remainder that is never negative. */
export function wrap(value: number, period: number): number {
  const rest = value - Math.floor(value / period) * period;
  // Close to a multiple of the period, rounding can land just outside the range.
  return rest < 0 || rest >= period ? 0 : rest;
}

/** Base-2 logarithm of a positive number, the same in every engine and exact at powers of two. */
export function log2(value: number): number {
  if (!(value > 0 && value < Infinity)) throw new RangeError(`log2 of ${value}`);
  let result = 0;
  let rest = value;
  for (; rest >= 2; rest /= 2) result++;
  for (; rest < 1; rest *= 2) result--;
  // Squaring doubles the logarithm, which shifts its next binary digit into view.
  for (let digit = 0.5; digit > 1e-15; digit /= 2) {
    rest *= rest;
    if (rest >= 2) {
      rest /= 2;
      result += digit;
    }
  }
  return result;
}
