/** What Kitpress tells a user, as a code with values. It is put into words at the edge: a terminal, a form or a log. */
import { FILES } from './messages/files.ts';
import { OPTIONS } from './messages/options.ts';
import { PAGES } from './messages/pages.ts';
import { PLAYING } from './messages/playing.ts';
import { PRINTING } from './messages/printing.ts';
import { RACE } from './messages/race.ts';
import { SITE } from './messages/site.ts';
import { WORKSHOP } from './messages/workshop.ts';
import { flagName } from './wording.ts';

/** How an edge names options: as flags, or by a form's labels. */
export interface Naming {
  option(key: string): string;
  /** An option with a value, as typed. */
  setting(key: string, text: string): string;
}

export const AS_FLAGS: Naming = {
  option: (key) => `--${flagName(key)}`,
  setting: (key, text) => `--${flagName(key)} ${text}`,
};

/** Plain data, so that it can leave a worker. */
export interface Message {
  code: string;
  values: object;
}

/** What an entry of the catalogue may call on. */
export interface Wording extends Naming {
  /** Words a message that stands within this one. */
  inner(message: Message): string;
}

export type Catalogue = Readonly<Record<string, (values: never, wording: Wording) => string>>;

const CATALOGUE = {
  ...OPTIONS,
  ...FILES,
  ...PRINTING,
  ...PAGES,
  ...PLAYING,
  ...RACE,
  ...SITE,
  ...WORKSHOP,
  verbatim: ({ text }: { text: string }) => text,
} satisfies Catalogue;

type Code = keyof typeof CATALOGUE;
type ValuesFor<Key extends Code> =
  Parameters<(typeof CATALOGUE)[Key]> extends [infer Values, ...unknown[]] ? Values & object : object;

export function message<Key extends Code>(code: Key, values: ValuesFor<Key>): Message {
  return { code, values };
}

export function worded({ code, values }: Message, naming: Naming = AS_FLAGS): string {
  const words: Catalogue[string] = CATALOGUE[code as Code];
  return words(values as never, { ...naming, inner: (inner) => worded(inner, naming) });
}

/** A user's mistake, with its cause and its fix. It is shown without a stack trace. */
export class Refusal extends Error {
  override name = 'Refusal';
  readonly reason: Message;
  /** The key of the option to change, so that a form can show the message beside its field. */
  readonly option: string | undefined;

  /** An edge may give its own words. `message` is the reason as the command line words it. */
  constructor(reason: Message | string, option?: string) {
    const coded = typeof reason === 'string' ? message('verbatim', { text: reason }) : reason;
    super(worded(coded));
    this.reason = coded;
    this.option = option;
  }
}

export function refusal<Key extends Code>(code: Key, values: ValuesFor<Key>, option?: string): Refusal {
  return new Refusal(message(code, values), option);
}
