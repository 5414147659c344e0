import type { Fault } from '../fault.ts';
import type { Place } from '../page.ts';

/** A link or an image, to be looked for once the page is read. */
export interface Reference {
  kind: 'link' | 'image';
  target: string;
  at: Place;
}

/** A page being parsed: its text, and what has been noticed so far. */
export interface Source {
  text: string;
  place(offset: number): Place;
  faults: Fault[];
  references: Reference[];
  /** The targets of reference-style links, by label. */
  definitions: Map<string, string>;
  /** The ids of the headings so far. */
  ids: Map<string, Place>;
}

export function sourceOf(text: string): Source {
  const starts = [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
  const place = (offset: number): Place => {
    let [low, high] = [0, starts.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: offset - (starts[low] ?? 0) + 1 };
  };
  return { text, place, faults: [], references: [], definitions: new Map(), ids: new Map() };
}

export interface SourceText {
  text: string;
  at: Place;
}

const ENTITY = /&#?\w{1,32};/y;

/**
 * Cuts a parser's `value` wherever it parts from the file (at a line's end, an escape or an entity), so that each
 * character of a piece is at a known column.
 */
export function sourceTexts({ text, place }: Source, value: string, start: number, end: number): SourceText[] {
  const raw = text.slice(start, end);
  if (raw === value && !value.includes('\n')) return [{ text: value, at: place(start) }];
  const pieces: SourceText[] = [];
  let cursor = 0;
  let joined = false;
  for (const letter of value) {
    ENTITY.lastIndex = cursor;
    const entity = ENTITY.exec(raw)?.[0];
    const ahead = entity && !value.includes(entity) ? -1 : raw.slice(cursor, cursor + 200).indexOf(letter);
    const shown = letter === '\n' ? ' ' : letter;
    const last = pieces.at(-1);
    if (last && joined && ahead === 0) last.text += shown;
    else pieces.push({ text: shown, at: place(start + cursor + Math.max(ahead, 0)) });
    joined = ahead >= 0 && raw[cursor + ahead] !== '\n';
    cursor += ahead >= 0 ? ahead + letter.length : (entity?.length ?? 1);
  }
  return pieces;
}
