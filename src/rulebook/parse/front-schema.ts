/** The keys of the front matter, and what each takes. */

import { colourNamed } from '../../drawing/colour-names.ts';
import { languageTag } from '../../text/languages.ts';
import { type Message, message } from '../../text/message.ts';
import type { Front } from '../page.ts';

/** In characters. */
const USUAL_LENGTH = 60;
const LONGEST: Partial<Record<FrontKey, number>> = { title: 100, summary: 500, designer: 200, source: 500 };

const A_YEAR = /(?<!\d)\d{4}(?!\d)|^(unknown|traditional)$/i;
const A_NUMBER =
  /[1-9]|^(one|two|three|four|five|six|solo|ein|zwei|drei|vier|un|deux|trois|quatre|dos|tres|cuatro|jed|dw|trz|czt)/i;

/** What a key makes of the text or the list that was typed. Nothing, if it cannot take that. */
type Reader<Value> = (typed: unknown) => Value | undefined;

function words(most = USUAL_LENGTH, holding = /\S/): Reader<string> {
  return (typed) => (typeof typed === 'string' && typed.length <= most && holding.test(typed) ? typed : undefined);
}

const component = words(200);

/** Any key may be left out: which ones a page needs is for its check to say. */
const KEYS: { [Key in FrontKey]-?: Reader<Front[Key]> } = {
  title: words(LONGEST.title),
  summary: words(LONGEST.summary),
  designer: (typed) => words(LONGEST.designer)(Array.isArray(typed) && typed.every(Boolean) ? typed.join(', ') : typed),
  year: words(40, A_YEAR),
  source: words(LONGEST.source),
  players: words(USUAL_LENGTH, A_NUMBER),
  time: words(),
  age: words(),
  language: (typed) => languageTag(String(typed)),
  colour: (typed) => colourNamed(String(typed)),
  components(typed) {
    const items = [typed].flat().map(component);
    return items.length > 0 && items.every((item) => item !== undefined) ? items : undefined;
  },
};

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
  if (KEYS[key](value) !== undefined) return undefined;
  return key === 'components' ? Math.max(0, [value].flat().map(component).indexOf(undefined)) : 0;
}

/** From sound values alone. */
export function frontFrom(values: Partial<Record<FrontKey, unknown>>): Partial<Front> {
  return Object.fromEntries(FRONT_KEYS.filter((key) => key in values).map((key) => [key, KEYS[key](values[key])]));
}
