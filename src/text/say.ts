/** Puts messages into words, from one language's catalogue. */
import { IntlMessageFormat } from 'intl-messageformat';
import type { Joiner, Message, Slot, Slots } from './message.ts';
import type { Code } from './topics.ts';
import { flagName } from './wording.ts';

/** One topic's ICU messages, by key. */
export type TopicFile = Readonly<Record<string, string>>;

/** How options are named: as flags, or by a form's labels. */
export interface Naming {
  option(key: string): string;
  /** An option with a value, as typed. */
  setting(key: string, text: string): string;
}

export const AS_FLAGS: Naming = {
  option: (key) => `--${flagName(key)}`,
  setting: (key, text) => `--${flagName(key)} ${text}`,
};

/** For `Say.parts`: what stands for a value that is no text, or makes something of the words between two tags. */
export type Inserts<Part> = Readonly<Record<string, Slot | Part | ((inside: (string | Part)[]) => Part)>>;

export interface Say {
  (code: Code, values?: Slots): string;
  (message: Message): string;
  /** A tag such as en-GB. */
  readonly language: string;
  readonly naming: Naming;
  list(items: readonly Slot[], joiner: Joiner): string;
  /** A message with tags such as `<b>…</b>`, or with elements among its values. */
  parts<Part>(code: Code | Message, values?: Inserts<Part>): (string | Part)[];
  /** A word cut wherever it may be hyphenated, if its language's patterns are at hand. */
  syllablesOf?: ((word: string) => string[]) | undefined;
  /** The ICU message under a code, if the catalogue has one. */
  find(code: string): IntlMessageFormat | undefined;
}

const LIST_STYLES: Readonly<Record<Joiner, Intl.ListFormatOptions>> = {
  and: { type: 'conjunction' },
  or: { type: 'disjunction' },
  comma: { type: 'unit', style: 'short' },
};

/** The words that `find` gives. */
export function sayWith({
  language,
  naming,
  find,
  syllablesOf,
}: Pick<Say, 'language' | 'naming' | 'find' | 'syllablesOf'>): Say {
  const list = (items: readonly Slot[], joiner: Joiner, locale = language): string =>
    new Intl.ListFormat(locale, LIST_STYLES[joiner]).format(items.map((item) => String(filled(item, locale))));

  /** `locale` is that of the message that the value stands in, which is English where a language lacks it. */
  function filled(value: unknown, locale: string): unknown {
    if (typeof value === 'boolean') return String(value);
    if (typeof value !== 'object' || value === null) return value;
    const slot = value as Extract<Slot, object>;
    if ('code' in slot) return say(slot);
    if ('joiner' in slot) return list(slot.list, slot.joiner, locale);
    if (!('option' in slot)) return slot;
    return slot.text === undefined ? naming.option(slot.option) : naming.setting(slot.option, slot.text);
  }

  function parts<Part>(said: string | Message, more: Inserts<Part> = {}): (string | Part)[] {
    const { code, values } = typeof said === 'string' ? { code: said, values: {} } : said;
    const format = find(code);
    if (!format) throw new Error(`The catalogue in use has no message ${code}.`);
    const { locale } = format.resolvedOptions();
    const slots = Object.entries({ ...values, ...more }).map(([name, value]) => [name, filled(value, locale)]);
    return [format.format<Part>(Object.fromEntries(slots))].flat() as (string | Part)[];
  }

  function say(said: string | Message, values?: Slots): string {
    return parts(said, values).join('');
  }

  return Object.assign(say, { language, naming, list, parts, syllablesOf, find });
}

/** `topicFile` is asked for a topic when one of its messages is first said. */
export function sayIn(language: string, topicFile: (topic: string) => TopicFile | undefined): Say {
  const parsed = new Map<string, IntlMessageFormat | undefined>();
  const parse = (code: string): IntlMessageFormat | undefined => {
    const dot = code.indexOf('.');
    const icu = topicFile(code.slice(0, dot))?.[code.slice(dot + 1)];
    return icu === undefined ? undefined : new IntlMessageFormat(icu, language);
  };
  const find = (code: string): IntlMessageFormat | undefined => {
    if (!parsed.has(code)) parsed.set(code, parse(code));
    return parsed.get(code);
  };
  return sayWith({ language, naming: AS_FLAGS, find });
}

/** The same words, with options named another way. */
export function named(say: Say, naming: Naming): Say {
  return sayWith({ ...say, naming });
}

/** Prefers a retelling's messages: those of the topic `to` stand in for any under the same keys in `from`. */
export function retold(say: Say, from: string, to: string): Say {
  const find = (code: string): IntlMessageFormat | undefined =>
    (code.startsWith(`${from}.`) ? say.find(to + code.slice(from.length)) : undefined) ?? say.find(code);
  return sayWith({ ...say, find });
}
