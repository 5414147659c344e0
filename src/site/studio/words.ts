/** Options as the form names them. */
import type { Declared, Option, Values } from '../../options/declare.ts';
import { optionsOf } from '../../options/read.ts';
import { flagName } from '../../text/wording.ts';

export function valueWords({ control, format }: Option<unknown>, value: unknown): string {
  const text = format(value);
  const named = control.kind === 'choice' ? control.choices : control.kind === 'text' ? control.suggestions : [];
  return named.find((each) => each.value === text)?.label ?? text;
}

/** "Leap: 2", for each of the options whose value differs from the one in `from`. */
export function changesIn(declared: Declared<Values>, from: Values, to: Values): string[] {
  return optionsOf(declared)
    .filter(([key, { format }]) => format(from[key]) !== format(to[key]))
    .map(([key, option]) =>
      option.control.kind === 'switch' && to[key] ? option.label : `${option.label}: ${valueWords(option, to[key])}`,
    );
}

/** A message that was written for the command line, with each flag called by its field's label. */
export function inFormWords(message: string, declared: Declared<Values>): string {
  return message.replace(/--([a-z]+(?:-[a-z]+)*)( \w+(?:\.\d\w*)?)?/g, (whole, flag: string, after = '') => {
    const option = optionsOf(declared).find(([key]) => flagName(key) === flag)?.[1];
    if (!option) return whole;
    const parsed = option.parse(after);
    // A title would take any next word for its value.
    const isValue = after && 'value' in parsed && (option.control.kind !== 'text' || 'complaint' in option.parse('?'));
    return `“${option.label}”${isValue ? ` set to ${valueWords(option, parsed.value)}` : after}`;
  });
}
