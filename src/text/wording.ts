/** Lists, counts and quotations as people write them. */
import { distance } from 'fastest-levenshtein';

const LOCALE = 'en-GB';
const NUMBERS = new Intl.NumberFormat(LOCALE);
const PLURALS = new Intl.PluralRules(LOCALE);
const LISTS = { and: new Intl.ListFormat(LOCALE), or: new Intl.ListFormat(LOCALE, { type: 'disjunction' }) };

/** "a, b or c" */
export function listed(words: readonly string[], joiner: 'and' | 'or' = 'or'): string {
  return LISTS[joiner].format(words);
}

/** "1 sheet", "2,000 sheets" */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${NUMBERS.format(count)} ${PLURALS.select(count) === 'one' ? noun : plural}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** `headStart` is `head-start` as a flag and in a URL. */
export function flagName(key: string): string {
  return key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

/** A path in a message: whole, unlike other typed text, but with no control character. */
export function shownPath(path: string): string {
  return `"${path.replace(/\p{Cc}/gu, '\uFFFD')}"`;
}

/** Echoes what a user typed, cut short and with no control character left to drive a terminal. */
export function quoted(text: string): string {
  const shown = text.length > 40 ? `${text.slice(0, 40)}…` : text;
  return `"${shown.replace(/[\p{Cc}\p{Cf}\p{Cs}]/gu, '\uFFFD')}"`;
}

/** The known word that `typed` is most likely a slip for. */
export function nearest(typed: string, known: readonly string[]): string | undefined {
  const word = typed.toLowerCase().slice(0, 60);
  const slips = (candidate: string): number => {
    const lower = candidate.toLowerCase();
    return word.length >= 3 && lower.includes(word) ? 1 : distance(word, lower);
  };
  const [best] = [...known].sort((a, b) => slips(a) - slips(b));
  const allowed = word.length < 4 ? 1 : Math.max(2, word.length / 3);
  return best !== undefined && word !== '' && slips(best) <= allowed ? best : undefined;
}

/** " (did you mean x?)", or nothing where no known word is near. */
export function didYouMean(typed: string, known: readonly string[]): string {
  const guess = nearest(typed, known);
  return guess === undefined ? '' : ` (did you mean ${guess}?)`;
}

/** A share of games as people say it: "4 games out of 10". */
export function howOften(share: number): string {
  if (share === 0 || share === 1) return share === 0 ? 'no game' : 'every game';
  if (share < 0.005) return 'hardly any game';
  if (share >= 0.95) return 'nearly every game';
  const outOf = share < 0.095 ? 100 : 10;
  const games = Math.round(share * outOf);
  return `${counted(games, 'game')} out of ${outOf}`;
}

/** A time no finer than a guess at people's pace deserves. */
function rounded(minutes: number): [count: number, unit: 'minute' | 'hour'] {
  const rough = minutes > 30 ? Math.round(minutes / 5) * 5 : Math.max(1, Math.round(minutes));
  return rough < 120 ? [rough, 'minute'] : [Math.round(minutes / 60), 'hour'];
}

/** "9 minutes", "45 minutes", "3 hours" */
export function aboutMinutes(minutes: number): string {
  return counted(...rounded(minutes));
}

/** "8 to 14 minutes", "40 minutes to 2 hours", or one time where both ends round to it. */
export function minutesBetween(from: number, to: number): string {
  const [[low, lowUnit], [high, unit]] = [rounded(from), rounded(to)];
  if (lowUnit !== unit) return `${counted(low, lowUnit)} to ${counted(high, unit)}`;
  return `${low === high ? '' : `${NUMBERS.format(low)} to `}${counted(high, unit)}`;
}

export function percent(share: number, decimals = 0): string {
  return `${(share * 100).toFixed(decimals)}%`;
}
