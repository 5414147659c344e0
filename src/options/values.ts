/** Picking from sets of option values, and comparing them. */
import type { Values } from './declare.ts';

export function only(values: Values, keys: readonly string[]): Values {
  return Object.fromEntries(keys.map((key) => [key, values[key]]));
}

export function agree(a: Values, b: Values, keys: readonly string[]): boolean {
  return keys.every((key) => a[key] === b[key]);
}
