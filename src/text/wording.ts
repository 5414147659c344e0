/** Names, paths and typed text, as a message shows them. */
import { distance } from 'fastest-levenshtein';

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

/** With a true minus sign, for the spaces behind Start. */
export function numeral(space: number | string): string {
  return String(space).replace('-', '−');
}
