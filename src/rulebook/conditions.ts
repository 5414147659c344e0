import type { Values } from '../options/declare.ts';
import type { Facts } from './facts.ts';
import type { When } from './page.ts';

/** Every page may ask where it is being shown, as well as what its game's facts offer. */
export const MEDIA = ['web', 'print'] as const;
export type Medium = (typeof MEDIA)[number];

type Conditions = Facts<Values>['conditions'];

function conditionNamed(conditions: Conditions, name: string): Conditions[string] | undefined {
  return Object.hasOwn(conditions, name) ? conditions[name] : undefined;
}

export function applies(when: When | undefined, conditions: Conditions, options: Values, medium: Medium): boolean {
  const holds = (name: string): boolean => name === medium || !!conditionNamed(conditions, name)?.holds(options);
  return when?.some((terms) => terms.every(({ name, not }) => holds(name) !== not)) ?? true;
}

/** The options that a passage speaks of: these, or a sample where it is about something that they lack. */
export function spokenOf(when: When | undefined, conditions: Conditions, options: Values): Values {
  const asked = (when ?? []).flat().flatMap(({ name, not }) => (not ? [] : (conditionNamed(conditions, name) ?? [])));
  return asked.some((condition) => condition.holds(options)) ? options : { ...options, ...asked[0]?.sample };
}
