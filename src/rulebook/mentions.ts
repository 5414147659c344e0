import { AMOUNT, maskNumberWords, readAmount } from './amounts.ts';
import type { Amount, RuleNumber } from './facts.ts';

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
