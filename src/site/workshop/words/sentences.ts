/**
 * An ICU message as the plain sentences that it can come out as, and back again, so that a user can give it in their
 * own words and never meet a `select` or a `plural`.
 */
import type { IntlMessageFormat } from 'intl-messageformat';
import { type Elements, everyElement, isLiteral } from '../../../text/kit-words.ts';
import { listOf, type Message, message } from '../../../text/message.ts';
import { OUR_LANGUAGE } from '../../../text/tags.ts';

type Selector = Extract<Elements[number], { options: unknown }>;

/** One way through a `select` or a `plural`. */
interface Branch {
  name: string;
  type: 'select' | 'plural' | 'selectordinal';
  key: string;
  /** For a plural: the first few numbers that take this branch. */
  numbers: number[];
}

export interface Sentence {
  path: Branch[];
  /** With each value as its name in braces. */
  english: string;
}

const NUMBERS = Array.from({ length: 120 }, (_, index) => index + 1);
const MOST_SAMPLES = 3;
const SLOT = /(\{\w+\}|<\/?\w+>)/;

function rulesFor(language: string, type: Branch['type']): Intl.PluralRules {
  return new Intl.PluralRules(language, { type: type === 'plural' ? 'cardinal' : 'ordinal' });
}

/** A plural has a branch for each number that the English singles out, and for each form that the language has. */
function branchesOf(selector: Selector, whole: Elements, language: string): Branch[] {
  const name = selector.value;
  const keys = everyElement(whole).flatMap((each) =>
    'options' in each && each.value === name ? Object.keys(each.options) : [],
  );
  if (!('pluralType' in selector)) return [...new Set(keys)].map((key) => ({ name, type: 'select', key, numbers: [] }));
  const type = selector.pluralType === 'ordinal' ? 'selectordinal' : 'plural';
  const exact = [...new Set(keys.filter((key) => key.startsWith('=')))];
  const rules = rulesFor(language, type);
  const others = NUMBERS.filter((number) => !exact.includes(`=${number}`));
  return [
    ...exact.map((key): Branch => ({ name, type, key, numbers: [Number(key.slice(1))] })),
    ...[...new Set(others.map((number) => rules.select(number)))].map((key): Branch => {
      const numbers = others.filter((number) => rules.select(number) === key);
      return { name, type, key, numbers: numbers.slice(0, MOST_SAMPLES) };
    }),
  ];
}

/** The words along a path, or the first selector that the path does not get past. */
function along(elements: Elements, path: readonly Branch[], language: string, counted = ''): string | Selector {
  let words = '';
  for (const element of elements) {
    let part: string | Selector;
    if ('options' in element) {
      const branch = path.find(({ name }) => name === element.value);
      if (!branch) return element;
      const [number] = branch.numbers;
      const keys = number === undefined ? [branch.key] : [`=${number}`, rulesFor(language, branch.type).select(number)];
      const [option] = [...keys, 'other'].flatMap((key) => element.options[key] ?? []);
      part = along(option?.value ?? [], path, language, 'pluralType' in element ? element.value : counted);
    } else if ('children' in element) {
      part = along(element.children, path, language, counted);
      if (typeof part === 'string') part = `<${element.value}>${part}</${element.value}>`;
    } else if ('value' in element) part = isLiteral(element) ? element.value : `{${element.value}}`;
    else part = `{${counted}}`;
    if (typeof part !== 'string') return part;
    words += part;
  }
  return words;
}

/** `language` is the one that the sentences are to be given in. */
export function sentencesOf(english: IntlMessageFormat, language: string, path: Branch[] = []): Sentence[] {
  const found = along(english.getAst(), path, OUR_LANGUAGE);
  if (typeof found === 'string') return [{ path, english: found }];
  return branchesOf(found, english.getAst(), language).flatMap((branch) =>
    sentencesOf(english, language, [...path, branch]),
  );
}

/** Whether a sentence has words to give. One that only arranges its values stays as it is. */
export function needsWords({ english }: Sentence): boolean {
  return /\p{L}/u.test(english.replace(new RegExp(SLOT, 'g'), ''));
}

/** What a message in `language` says for one of the sentences. */
export function wordsFor({ path }: Sentence, own: IntlMessageFormat, language: string): string {
  const found = along(own.getAst(), path, language);
  return typeof found === 'string' ? found.trim() : '';
}

const slotsIn = (words: string): string[] => [...new Set(words.split(SLOT).filter((_, index) => index % 2 === 1))];

/** Words must keep the values that their English has. The number of a plural may be put in or left out. */
export function problemIn({ path, english }: Sentence, typed: string): Message | undefined {
  const counts = path.flatMap(({ name, type }) => (type === 'select' ? [] : `{${name}}`));
  const [wanted, given] = [slotsIn(english), slotsIn(typed)];
  const lacking = wanted.filter((slot) => !given.includes(slot) && !counts.includes(slot));
  if (lacking.length > 0) return message('design.language.lacks', { slots: listOf(lacking, 'and') });
  const stray = given.find((slot) => !wanted.includes(slot) && !counts.includes(slot));
  const brace = /[{}]/.exec(typed.replace(new RegExp(SLOT, 'g'), ''))?.[0];
  return (stray ?? brace) ? message('design.language.stray', { typed: stray ?? brace ?? '' }) : undefined;
}

/** A value as the English spells it, with any style that a number has. */
function spelling(slot: string, english: IntlMessageFormat, path: readonly Branch[]): string {
  const name = slot.slice(1, -1);
  const styled = everyElement(english.getAst()).find((each) => 'style' in each && each.value === name);
  if (!styled || !('style' in styled)) {
    return path.some((branch) => branch.name === name && branch.type !== 'select') ? `{${name}, number}` : slot;
  }
  const { style } = styled;
  if (!style) return `{${name}, number}`;
  const tokens = typeof style === 'object' && 'tokens' in style ? style.tokens : [];
  const skeleton = tokens.map(({ stem, options }) => [stem, ...options].join('/')).join(' ');
  return `{${name}, number, ${typeof style === 'string' ? style : `::${skeleton}`}}`;
}

function leafOf({ path, english: original }: Sentence, typed: string, english: IntlMessageFormat): string {
  const [, before, after] = /^(\s*).*?(\s*)$/s.exec(original) ?? [];
  // A straight apostrophe is ICU's own quotation mark, and # is the number within a plural.
  const special = (path.at(-1)?.type ?? 'select') === 'select' ? /<+/g : /[<#]+/g;
  const pieces = `${before}${typed.replace(/\s+/g, ' ').trim()}${after}`.split(SLOT).map((piece, index) => {
    if (index % 2 === 0) return piece.replaceAll("'", '’').replace(special, "'$&'");
    return piece.startsWith('{') ? spelling(piece, english, path) : piece;
  });
  return pieces.join('');
}

function nested(leaves: readonly { path: Branch[]; icu: string }[], depth = 0): string {
  const { name, type } = leaves[0]?.path[depth] ?? {};
  if (!name) return leaves[0]?.icu ?? '';
  const keys = [...new Set(leaves.map(({ path }) => path[depth]?.key))];
  const branches = keys.map((key, index) => {
    const own = leaves.filter(({ path }) => path[depth]?.key === key);
    // Every selector needs an `other`. A language whose own is for fractions alone lets its last form serve.
    return `${index === keys.length - 1 && !keys.includes('other') ? 'other' : key} {${nested(own, depth + 1)}}`;
  });
  return `{${name}, ${type}, ${branches.join(' ')}}`;
}

/** The ICU message that has a user's words for each of an English one's sentences. */
export function messageOf(
  english: IntlMessageFormat,
  sentences: readonly Sentence[],
  typed: (sentence: Sentence) => string,
): string {
  return nested(
    sentences.map((each) => ({
      path: each.path,
      icu: leafOf(each, needsWords(each) ? typed(each) : each.english, english),
    })),
  );
}

/** Sentences with the same English, for the same numbers, take the same words. */
export function keyOf({ path, english }: Sentence): string {
  return JSON.stringify([english, path.flatMap(({ numbers }) => numbers)]);
}
