import type { Option } from '../options/declare.ts';
import { type Message, message } from '../text/message.ts';
import type { Amount, RuleNumber } from './facts.ts';

const SMALL = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen`.split(/\s+/);
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');

const UNDER_100 = `(?:(?:${TENS.join('|')})(?:[- ](?:${SMALL.slice(1, 10).join('|')}))?|${SMALL.toReversed().join('|')})`;
const WORDS = `(?:(?:(?:a|${UNDER_100}) )?(?:hundred|thousand|dozen)(?: and ${UNDER_100})?|${UNDER_100})`;
const DIGITS = '\\d{1,3}(?:,\\d{3}){1,3}|\\d{1,12}(?:[.,]\\d{1,6})?';
const JOINER = '(?: to | or | ?[-–—] ?)';
const NUMBER_WORDS = new RegExp(`\\b${WORDS.replaceAll('[- ]', '(?:-| )').replaceAll(' ', '\\s')}\\b`, 'gi');

/** The text with each number in words overwritten by `§`, so that patterns need not spell them out and compile fast. */
function maskNumberWords(text: string): string {
  return text.replace(NUMBER_WORDS, (words) => '§'.repeat(words.length));
}

const NUMBER = `(?:${DIGITS}|§{3,60})`;

/** The source of a pattern for "50", "fifty", "1 or 2" and "2–4", in masked text. */
const AMOUNT = `${NUMBER}(?:${JOINER}${NUMBER})?`;
const ENDS = new RegExp(`^(${NUMBER})(?:${JOINER}(${NUMBER}))?$`, 'di');
const MULTIPLES: Readonly<Record<string, number>> = { dozen: 12, hundred: 100, thousand: 1000 };

function readNumber(text: string): number {
  if (/\d/.test(text)) return Number(text.replace(/,(?=\d{3})/g, '').replace(',', '.'));
  let total = 0;
  for (const word of text.toLowerCase().split(/[- ]/)) {
    const multiple = MULTIPLES[word];
    if (multiple) total = Math.max(total, 1) * multiple;
    else total += TENS.includes(word) ? 20 + 10 * TENS.indexOf(word) : Math.max(SMALL.indexOf(word), 0);
  }
  return total;
}

/** "Deal five cards" is "Deal 5 cards". */
export function withDigits(text: string): string {
  return text.replace(NUMBER_WORDS, (number) => String(readNumber(number)));
}

export function readAmount(text: string): Amount | undefined {
  const words = text.trim();
  const [, least, most] = ENDS.exec(maskNumberWords(words))?.indices?.map((span) => span && words.slice(...span)) ?? [];
  if (least === undefined || words.includes('§')) return undefined;
  return most === undefined ? readNumber(least) : [readNumber(least), readNumber(most)];
}

const PLAYERS = /\b(players?|people|persons?|personen|spieler|joueurs?|jugador(es)?|gracz[ey]?|exactly|only|for)\b/g;
const AT_MOST = /up to|at most|max|(no|not) more than|or (fewer|less)|≤|<=|bis|jusqu|hasta/;
const AT_LEAST =
  /\+|at least|\bmin|\bfrom|(no|not) (fewer|less) than|(or|and|&) (more|up|over|above)|upwards|≥|>=|\bab\b|mehr|plus|partir|más|więcej|[-–—] ?$/;

/**
 * "2 to 4", "two players", "at least 3". An open end is missing. It is `doubtful` where one number stands among words
 * that are not known, and so may not be meant exactly.
 */
export function readPlayers(text: string): { least?: number; most?: number; doubtful?: boolean } {
  const words = withDigits(text.toLowerCase());
  const numbers = words.match(/\d+/g)?.map(Number);
  if (!numbers) return {};
  const [least, most] = [Math.min(...numbers), Math.max(...numbers)];
  if (least < most) return /\+|or more|and up/.test(words) ? { least } : { least, most };
  if (AT_MOST.test(words)) return { most };
  if (AT_LEAST.test(words)) return { least };
  if (/more than|over|>/.test(words)) return { least: least + 1 };
  if (/(fewer|less) than|under|</.test(words)) return { most: most - 1 };
  return { least, most, doubtful: /[^\d\s.]/.test(words.replace(PLAYERS, '')) };
}

export function ends(amount: Amount): readonly [least: number, most: number] {
  return typeof amount === 'number' ? [amount, amount] : amount;
}

/** For a message: "3", "1 or 2", "2 to 4". */
export function amountOf(amount: Amount): Message {
  const [least, most] = ends(amount);
  return message('faults.amount', { least, most, gap: most - least });
}

/** As an English page writes it. */
export function writeAmount(amount: Amount): string {
  const [least, most] = ends(amount);
  return least === most ? String(least) : `${least} ${most === least + 1 ? 'or' : 'to'} ${most}`;
}

export function sameAmount(a: Amount, b: Amount): boolean {
  return writeAmount(a) === writeAmount(b);
}

/** The range that a whole-number option allows. */
export function rangeOf({ control, default: only }: Option<number>): Amount {
  return control.kind === 'integer' ? [control.min, control.max] : only;
}

/** Offsets into a passage's text. */
export type Span = [start: number, end: number];

/** A number in prose that stands beside a rule's words. */
export interface Mention<Options> {
  amount: Amount;
  span: Span;
  /** The word that agrees with the number, and its singular. */
  noun?: { span: Span; singular: string };
  /** The rule that is meant, or several where the passage does not say which. */
  rules: RuleNumber<Options>[];
}

/** "7 little marks" counts marks, but "one of marks" and "2 or more points" are not read that way. */
const ADJECTIVE = '(?:(?!(?:of|or|and|the|to|a|in|on|for|is|has|who|more|other|your)\\b)[a-z]{2,20} )??';
/** Spelt out, since a Unicode class is slow to compile when letter case is ignored. */
const LETTER = '[a-z§\\u00c0-\\u024f\\d]';
/** In "player 2 marks the sheet", the 2 is a name. */
const NOT_A_NAME = `(?<!${LETTER}|\\d[.,]|\\b(?:player|ruling|no) )`;
const patterns = new Map<string, RegExp>();

function patternOf(phrase: string): RegExp {
  const source = phrase
    .replace(/# (?=\w+\(s\))/, '#[- ]@')
    .replace(/(\w+)\(s\)/, '(?<noun>$1s?)')
    .replace('@', ADJECTIVE)
    .replace('#', `${NOT_A_NAME}(?<amount>${AMOUNT})`)
    .replaceAll('[- ]', '(?:-| )')
    .replaceAll(' ', '\\s');
  const pattern = patterns.get(phrase) ?? new RegExp(`(?<!${LETTER})${source}(?!${LETTER})`, 'dgi');
  patterns.set(phrase, pattern);
  return pattern;
}

interface Match<Options> extends Omit<Mention<Options>, 'rules'> {
  rule: RuleNumber<Options>;
  phrase: string;
}

function matchesOf<Options>(text: string, masked: string, rule: RuleNumber<Options>, phrase: string): Match<Options>[] {
  return [...masked.matchAll(patternOf(phrase))].flatMap(({ indices }) => {
    const { amount: span, noun } = indices?.groups ?? {};
    const amount = span && readAmount(text.slice(...span).replace(/\s/g, ' '));
    if (amount === undefined || !span) return [];
    const singular = /(\w+)\(s\)/.exec(phrase)?.[1] ?? '';
    return [{ amount, span, rule, phrase, ...(noun && { noun: { span: noun, singular } }) }];
  });
}

/** How far back a cue may stand from its number: a long sentence or two. */
const CUE_REACH = 200;

/** Of the rules that fit one number: the one cued last, else those with no cue, and then the longest phrase. */
function likeliest<Options>(text: string, rivals: Match<Options>[]): Match<Options>[] {
  const rank = ({ rule, span, phrase }: Match<Options>): number => {
    const before = text.slice(Math.max(0, span[0] - CUE_REACH), span[0]).toLowerCase();
    const cued = rule.cue === undefined ? 1 : 2 * (before.lastIndexOf(rule.cue) + 1);
    return cued === 0 ? 0 : phrase.split(' ').length * 3 * CUE_REACH + cued;
  };
  const best = Math.max(...rivals.map(rank));
  return rivals.filter((rival) => rank(rival) === best);
}

/** The numbers in a passage that state a rule, in reading order. */
export function mentionsIn<Options>(text: string, rules: readonly RuleNumber<Options>[]): Mention<Options>[] {
  const masked = maskNumberWords(text);
  const byEnd = new Map<number, Match<Options>[]>();
  for (const match of rules.flatMap((rule) =>
    rule.phrases.flatMap((phrase) => matchesOf(text, masked, rule, phrase)),
  )) {
    byEnd.set(match.span[1], [...(byEnd.get(match.span[1]) ?? []), match]);
  }
  return [...byEnd.values()]
    .flatMap((rivals) => {
      const chosen = likeliest(text, rivals);
      const meant = [...new Set(chosen.map(({ rule }) => rule))];
      return chosen.slice(0, 1).map(({ amount, span, noun, rule }) => ({
        amount,
        span,
        // "Start with #" outranks "# point(s)", whose noun must still agree.
        noun: noun ?? rivals.find((rival) => rival.rule === rule && rival.noun)?.noun,
        rules: meant,
      }));
    })
    .sort((a, b) => a.span[0] - b.span[0]);
}
