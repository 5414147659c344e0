import { distance } from 'fastest-levenshtein';

/** A user's mistake. The message gives the cause and the fix, and is shown without a stack trace. */
export class Refusal extends Error {
  override name = 'Refusal';
  /** The key of the option to change, so that a form can show the message beside its field. */
  readonly option: string | undefined;

  constructor(message: string, option?: string) {
    super(message);
    this.option = option;
  }
}

/** "a, b or c" */
export function listed(words: readonly string[], joiner = 'or'): string {
  return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} ${joiner} ${words.at(-1)}`;
}

/** "1 sheet", "2,000 sheets" */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${String(count).replace(/\B(?=(\d{3})+$)/g, ',')} ${count === 1 ? noun : plural}`;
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
