/** Options and their values as a form names them. */
import type { Declared, Option, Values } from '../../options/declare.ts';
import { optionsOf } from '../../options/read.ts';
import { AS_FLAGS, type Naming } from '../../text/message.ts';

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

/** For `worded`: calls each option by its field's label. One that has no field keeps its flag. */
export function byLabels(declared: Declared<Values>): Naming {
  return {
    option: (key) => (declared[key] ? `“${declared[key].label}”` : AS_FLAGS.option(key)),
    setting(key, text) {
      const option = declared[key];
      if (!option) return AS_FLAGS.setting(key, text);
      const parsed = option.parse(text);
      return `“${option.label}” set to ${'value' in parsed ? valueWords(option, parsed.value) : text}`;
    },
  };
}
