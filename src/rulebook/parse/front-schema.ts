/** The keys of the front matter, and what each takes. No export has one of zod's types, which the library's declarations cannot name. */

import * as z from 'zod/mini';
import { colourNamed } from '../../drawing/colour-names.ts';
import type { Colour } from '../../drawing/shapes.ts';
import { languageTag } from '../../text/languages.ts';
import { type Message, message } from '../../text/message.ts';
import type { Front } from '../page.ts';

/** In characters. */
const USUAL_LENGTH = 60;
const LONGEST: Partial<Record<FrontKey, number>> = { title: 100, summary: 500, designer: 200, source: 500 };

function words(most = USUAL_LENGTH): z.ZodMiniString<string> {
  return z.string().check(z.regex(/\S/), z.maxLength(most));
}

const A_NUMBER =
  /[1-9]|^(one|two|three|four|five|six|solo|ein|zwei|drei|vier|un|deux|trois|quatre|dos|tres|cuatro|jed|dw|trz|czt)/i;
const asList = z.transform((value: unknown) => [value].flat());
const asText = z.transform((value: unknown) =>
  Array.isArray(value) && value.every(Boolean) ? value.join(', ') : value,
);

/** Any key may be left out: which ones a page needs is for its check to say. */
const KEYS = {
  title: words(LONGEST.title),
  summary: words(LONGEST.summary),
  designer: z.pipe(asText, words(LONGEST.designer)),
  year: words(40).check(z.regex(/(?<!\d)\d{4}(?!\d)|^(unknown|traditional)$/i)),
  source: words(LONGEST.source),
  players: words().check(z.regex(A_NUMBER)),
  time: words(),
  age: words(),
  language: z.pipe(
    z.transform((typed) => languageTag(String(typed))),
    z.string(),
  ),
  colour: z.pipe(
    z.transform((typed) => colourNamed(String(typed))),
    z.custom<Colour>(Boolean),
  ),
  components: z.pipe(asList, z.array(words(200)).check(z.minLength(1))),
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

/** A value that the key might have. */
export function sampleOf(key: FrontKey): Message {
  return message('faults.key-sample', { key });
}

/** "a list of texts" */
export function allowedFor(key: FrontKey): Message {
  return message('faults.key-takes', { key, most: LONGEST[key] ?? USUAL_LENGTH });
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
