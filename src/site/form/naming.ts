/** Options and their values as a form names them. */
import { type GameOutline, gameOptions } from '../../games/game.ts';
import type { Declared, Option, Values } from '../../options/declare.ts';
import { optionsOf } from '../../options/read.ts';
import { toldUnder } from '../../options/retelling.ts';
import { type Message, message, verbatim } from '../../text/message.ts';
import { AS_FLAGS, named, type Say } from '../../text/say.ts';

function valueWords({ control, format }: Option<unknown>, value: unknown): Message {
  const text = format(value);
  const labelled = control.kind === 'choice' ? control.choices : control.kind === 'text' ? control.suggestions : [];
  return (
    labelled.find((each) => each.value === text)?.label ??
    (value === null ? message('options.form.automatic') : verbatim(text))
  );
}

/** "Leap: 2" */
export function settingWords(option: Option<unknown>, value: unknown): Message {
  return message('options.form.change', { label: option.label, value: valueWords(option, value) });
}

/** The setting of each option whose value differs from the one in `from`. */
export function changesIn(declared: Declared<Values>, from: Values, to: Values): Message[] {
  return optionsOf(declared)
    .filter(([key, { format }]) => format(from[key]) !== format(to[key]))
    .map(([key, option]) =>
      option.control.kind === 'switch' && to[key] ? option.label : settingWords(option, to[key]),
    );
}

/** A game's words under these options, as its form would give them. */
export function gameSay(say: Say, game: GameOutline, options: Values): Say {
  return byLabels(toldUnder(say, game, options), gameOptions(game));
}

/** The same words, with each option called by its field's label. One that has no field keeps its flag. */
export function byLabels(say: Say, declared: Declared<Values>): Say {
  return named(say, {
    option: (key) => (declared[key] ? say('options.form.named', { label: declared[key].label }) : AS_FLAGS.option(key)),
    setting(key, text) {
      const option = declared[key];
      if (!option) return AS_FLAGS.setting(key, text);
      const parsed = option.parse(text);
      return say('options.form.set-to', {
        label: option.label,
        value: 'value' in parsed ? valueWords(option, parsed.value) : text,
      });
    },
  });
}
