/** The lowest whole number from `low` that passes a test which all above it pass too. `high` is taken to pass. */
export function lowest(low: number, high: number, passes: (value: number) => boolean): number {
  if (low >= high) return high;
  const middle = (low + high) >> 1;
  return passes(middle) ? lowest(low, middle, passes) : lowest(middle + 1, high, passes);
}
