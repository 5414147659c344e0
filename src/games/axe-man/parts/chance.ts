function mix(hash: number, key: number): number {
  const once = Math.imul(hash ^ Math.round(key * 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** A number from 0 to 1 that looks random but depends only on its arguments, so that a board is always the same. */
export function chance(first: number, second = 0, third = 0): number {
  return (mix(mix(mix(0x1e3779b9, first), second), third) >>> 0) / 2 ** 32;
}
