import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { printAST } from '@formatjs/icu-messageformat-parser/printer.js';
import { inEnglish, topicFile } from '../../src/node/words.ts';
import { Refusal } from '../../src/text/message.ts';
import { sayIn } from '../../src/text/say.ts';
import { OUR_LANGUAGE } from '../../src/text/tags.ts';

export const english = inEnglish;

/** The English of the refusal that `act` throws or rejects with. Anything else that it does fails the test. */
export function refusalOf(act) {
  const worded = (error) => {
    if (error instanceof Refusal) return english(error.reason);
    throw error;
  };
  const accepted = () => {
    throw new Error('It was not refused.');
  };
  let result: unknown;
  try {
    result = act();
  } catch (error) {
    return worded(error);
  }
  return result instanceof Promise ? result.then(accepted, worded) : accepted();
}

const PLAIN = 'acdeghijklnorstuwyzACDEGHIJKLNORSTUWYZ';
const ACCENTED = 'áçđéğĥíĵķłñóŕšŧúŵýžÁÇĐÉĞĤÍĴĶŁÑÓŔŠŦÚŴÝŽ';

/** Every third letter is followed by a thin one, which makes each word a third longer. */
function disguised(words: string) {
  return words
    .replace(/[a-z]{3}/gi, (letters) => letters + (letters === letters.toUpperCase() ? 'Ï' : 'ï'))
    .replace(/[a-z]/gi, (letter) => ACCENTED[PLAIN.indexOf(letter)] ?? letter);
}

function disguise(elements) {
  for (const element of elements) {
    if (element.type === TYPE.literal) element.value = disguised(element.value);
    for (const { value } of Object.values(element.options ?? {})) disguise(value);
    disguise(element.children ?? []);
  }
  return elements;
}

/** An English topic file in the pseudo-language. */
export function pseudoFile(file) {
  return Object.fromEntries(Object.entries(file).map(([key, icu]) => [key, printAST(disguise(parse(icu)))]));
}

/** Greek has the plural forms of English, and the words that `Intl` adds to its lists do not look like English. */
export const PSEUDO_LANGUAGE = 'el';

const pseudoFiles = new Map();

/** Accented and a third longer, so that English left in the code stands out, and so does a layout with no slack. */
export const pseudo = sayIn(PSEUDO_LANGUAGE, (topic) => {
  if (!pseudoFiles.has(topic)) pseudoFiles.set(topic, pseudoFile(topicFile(OUR_LANGUAGE, topic) ?? {}));
  return pseudoFiles.get(topic);
});

/** The words of a text that the pseudo-language has left alone, less those that `own` holds: a user's words and names. */
export function englishIn(text: string, own = '') {
  const wordsOf = (each: string) => each.toLowerCase().match(/\p{L}+/gu) ?? [];
  const allowed = new Set([...wordsOf(own), 'mm', 'cm', 'pdf', 'svg', 'letter']);
  return [...new Set(wordsOf(text))].filter((word) => /^[a-z]{2,}$/.test(word) && !allowed.has(word));
}
