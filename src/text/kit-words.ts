/** The words of a kit: those that its page gives, then those of its language, and English for the rest. */
import { IntlMessageFormat } from 'intl-messageformat';
import { listOf, type Message, message } from './message.ts';
import { type Say, sayIn, sayWith, type TopicFile } from './say.ts';
import { baseOf, OUR_LANGUAGE } from './tags.ts';
import { quoted } from './wording.ts';

/** Gives a language's file for a topic, if there is one. */
export type TopicFiles = (language: string, topic: string) => TopicFile | undefined;

/** A page's `words`: ICU messages by their codes. */
export type OwnWords = Readonly<Record<string, string>>;

export type Elements = ReturnType<IntlMessageFormat['getAst']>;

export function everyElement(elements: Elements): Elements {
  return elements.flatMap((element) => {
    const branches = 'options' in element ? Object.values(element.options).flatMap(({ value }) => value) : [];
    return [element, ...everyElement('children' in element ? element.children : branches)];
  });
}

/** The parser numbers its kinds of element, and plain words come first. */
export const isLiteral = ({ type }: Elements[number]): boolean => Number(type) === 0;

/** The names in a message's braces and tags, in order of the alphabet. */
export function valuesIn(format: IntlMessageFormat): string[] {
  const named = everyElement(format.getAst()).flatMap((each) =>
    !isLiteral(each) && 'value' in each ? each.value : [],
  );
  return [...new Set(named)].sort();
}

/** Not so of a message that only arranges its values, such as "{label}: {value}". */
function hasWords(format: IntlMessageFormat): boolean {
  return everyElement(format.getAst()).some((each) => isLiteral(each) && 'value' in each && /\p{L}/u.test(each.value));
}

/** Why one of a page's `words` cannot be used, if it cannot. */
export function faultInWords(code: string, icu: string, english: Say): Message | undefined {
  const original = english.find(code);
  const key = quoted(code);
  if (!original) return message('rules.words.unknown', { key });
  const wanted = valuesIn(original);
  let given: string[];
  try {
    given = valuesIn(new IntlMessageFormat(icu));
  } catch {
    return message('rules.words.unreadable', { key });
  }
  if (given.join() === wanted.join()) return undefined;
  const values = listOf(
    wanted.map((name) => `{${name}}`),
    'and',
  );
  return message('rules.words.values', { key, count: wanted.length, values });
}

/** Of `own`, only the sound words are used: the page's check tells of the others. */
export function kitSay(language: string, files: TopicFiles, own: OwnWords = {}): Say {
  const english = sayIn(OUR_LANGUAGE, (topic) => files(OUR_LANGUAGE, topic));
  const ours = baseOf(language) === baseOf(OUR_LANGUAGE) ? english : sayIn(language, (topic) => files(language, topic));
  const sound = Object.entries(own).filter(([code, icu]) => !faultInWords(code, icu, english));
  const given = new Map(sound.map(([code, icu]) => [code, new IntlMessageFormat(icu, ours.language)]));
  return sayWith({ ...ours, find: (code) => given.get(code) ?? ours.find(code) ?? english.find(code) });
}

/** A message that a kit printed. */
export interface Printed {
  code: string;
  /** Whether the kit's language lacked it. */
  inEnglish: boolean;
}

/** The same words, and a list of those that have been said. */
export function noting(say: Say): { say: Say; said(): Printed[] } {
  const formats = new Map<string, IntlMessageFormat>();
  const find = (code: string): IntlMessageFormat | undefined => {
    const format = say.find(code);
    if (format) formats.set(code, format);
    return format;
  };
  const isEnglish = (language: string): boolean => baseOf(language) === baseOf(OUR_LANGUAGE);
  const said = (): Printed[] =>
    [...formats]
      .filter(([, format]) => hasWords(format))
      .map(([code, format]) => ({
        code,
        inEnglish: !isEnglish(say.language) && format.resolvedOptions().locale === OUR_LANGUAGE,
      }));
  return { say: sayWith({ ...say, find }), said };
}
