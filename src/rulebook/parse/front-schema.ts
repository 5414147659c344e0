/** The keys of the front matter, and what each takes. No export has one of zod's types, which the library's declarations cannot name. */
import * as z from 'zod/mini';
import { colourNamed } from '../../drawing/colour-names.ts';
import type { Colour } from '../../drawing/shapes.ts';
import { LANGUAGES } from '../../text/labels.ts';
import type { Front } from '../page.ts';

/** For messages: what each key takes, in words, and a sample value. */
const HELP = z.registry<{ takes: string; sample: string }>();

function words(most: number): z.ZodMiniString<string> {
  return z.string().check(z.regex(/\S/), z.maxLength(most));
}

function prose(most: number, sample: string): z.ZodMiniString<string> {
  return words(most).register(HELP, { takes: `text of up to ${most} characters`, sample });
}

/** "German" and "Deutsch" are de, and de_at is de-AT. */
function languageTag(typed: unknown): string | undefined {
  const lower = String(typed).toLowerCase();
  const nameIn = (reader: string, tag: string): string | undefined =>
    new Intl.DisplayNames(reader, { type: 'language' }).of(tag)?.toLowerCase();
  const named = LANGUAGES.find((tag) => [nameIn('en', tag), nameIn(tag, tag)].includes(lower));
  const tag = named ?? /^[a-z]{2,3}(-[a-z]{4})?(-[a-z]{2}|-\d{3})?$/.exec(lower.replaceAll('_', '-'))?.[0];
  return tag && Intl.getCanonicalLocales(tag)[0];
}

const A_NUMBER =
  /[1-9]|^(one|two|three|four|five|six|solo|ein|zwei|drei|vier|un|deux|trois|quatre|dos|tres|cuatro|jed|dw|trz|czt)/i;
const asList = z.transform((value: unknown) => [value].flat());
const asText = z.transform((value: unknown) =>
  Array.isArray(value) && value.every(Boolean) ? value.join(', ') : value,
);

/** Any key may be left out: which ones a page needs is for its check to say. */
const KEYS = {
  title: prose(100, 'Duck Race'),
  summary: prose(500, 'Paddle to the far bank first.'),
  designer: z
    .pipe(asText, words(200))
    .register(HELP, { takes: 'text of up to 200 characters', sample: 'your name, or Traditional' }),
  year: words(40)
    .check(z.regex(/(?<!\d)\d{4}(?!\d)|^(unknown|traditional)$/i))
    .register(HELP, { takes: 'a year, or "unknown"', sample: '2009' }),
  source: words(500).register(HELP, {
    takes: 'words or a web address, of up to 500 characters',
    sample: 'where the game was first published',
  }),
  players: words(60).check(z.regex(A_NUMBER)).register(HELP, { takes: 'a number or a range', sample: '2 to 4' }),
  time: prose(60, '10 minutes'),
  age: prose(60, '8 and up'),
  language: z.pipe(z.transform(languageTag), z.string()).register(HELP, { takes: "a language's code", sample: 'de' }),
  colour: z
    .pipe(
      z.transform((typed) => colourNamed(String(typed))),
      z.custom<Colour>(Boolean),
    )
    .register(HELP, { takes: "a colour's name or its hexadecimal code", sample: 'teal' }),
  components: z
    .pipe(asList, z.array(words(200)).check(z.minLength(1)))
    .register(HELP, { takes: 'a list of texts', sample: '[a die, a token each]' }),
};
const FRONT = z.partial(z.object(KEYS));

export type FrontKey = keyof Front;
export const FRONT_KEYS = Object.keys(KEYS) as FrontKey[];

/** What other programs call our keys. */
export const SYNONYMS: Partial<Record<FrontKey, string[]>> = {
  summary: ['description', 'subtitle'],
  designer: ['designers', 'author', 'authors'],
  time: ['duration', 'playtime'],
  age: ['ages'],
  language: ['lang'],
  colour: ['color'],
};

export function sampleOf(key: FrontKey): string {
  return `${key}: ${HELP.get(KEYS[key])?.sample}`;
}

/** "a list of texts" */
export function allowedFor(key: FrontKey): string | undefined {
  return HELP.get(KEYS[key])?.takes;
}

/** Which item of a list is the first that its key cannot take, or 0 for a lone value. Nothing, if the value is sound. */
export function faultyItem(key: FrontKey, value: unknown): number | undefined {
  const [issue] = KEYS[key].safeParse(value).error?.issues ?? [];
  return issue && Number(issue.path[0] ?? 0);
}

/** From sound values alone. */
export function frontFrom(values: Partial<Record<FrontKey, unknown>>): Partial<Front> {
  return FRONT.parse(values);
}
