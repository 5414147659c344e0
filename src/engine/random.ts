import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** A whole number from 0 up to, but not including, `count`. */
export type Random = (count: number) => number;

/** The same seed gives the same numbers, on any machine. */
export function seeded(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  // Even to within `count` in 2 billion. An exact draw divides in floating point, which would take a third of a playtest.
  return (count) => (generator.next() >>> 1) % count;
}

export function pick<T>(items: readonly T[], random: Random): T {
  return items[random(items.length)] as T;
}
