import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** A whole number from 0 up to, but not including, `count`. */
export type Random = (count: number) => number;

/** The same seed gives the same numbers, on any machine. */
export function seeded(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  return (count) => uniformInt(generator, 0, count - 1);
}

export function pick<T>(items: readonly T[], random: Random): T {
  return items[random(items.length)] as T;
}
