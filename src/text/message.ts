/** What Kitpress tells a user, as a code with values. A `Say` puts it into words, in the reader's language. */
import type { Code } from './topics.ts';
import { nearest } from './wording.ts';

/** Plain data, so that it can leave a worker. */
export interface Message {
  code: string;
  values: Slots;
}

export type Joiner = 'and' | 'or' | 'comma';

/** What fills a message's braces. An ICU `select` sees a boolean as `true` or `false`. */
export type Slot =
  string | number | boolean | Message | { list: readonly Slot[]; joiner: Joiner } | { option: string; text?: string };

export type Slots = Readonly<Record<string, Slot>>;

export function message(code: Code, values: Slots = {}): Message {
  return { code, values };
}

/** Words that are the same in every language, such as a user's own. */
export function verbatim(text: string): Message {
  return message('common.verbatim', { text });
}

/** "a, b and c" */
export function listOf(items: readonly Slot[], joiner: Joiner): Slot {
  return { list: items, joiner };
}

/** An option, called by its flag on the command line and by its label in a form. */
export function optionNamed(key: string): Slot {
  return { option: key };
}

/** An option with a value, as typed. */
export function settingNamed(key: string, text: string): Slot {
  return { option: key, text };
}

/** " (did you mean x?)", or nothing where no known word is near what was typed. */
export function suggestion(typed: string, known: readonly string[]): Slot {
  const guess = nearest(typed, known);
  return guess === undefined ? '' : message('common.did-you-mean', { guess });
}

/** A user's mistake, with its cause and its fix. It is shown without a stack trace. */
export class Refusal extends Error {
  override name = 'Refusal';
  readonly reason: Message;
  /** The key of the option to change, so that a form can show the message beside its field. */
  readonly option: string | undefined;

  /** `words` are the reason in words, for a caller that has no catalogue. */
  constructor(reason: Message, option?: string, words: string = reason.code) {
    super(words);
    this.reason = reason;
    this.option = option;
  }
}

export function refusal(code: Code, values?: Slots, option?: string): Refusal {
  return new Refusal(message(code, values), option);
}
