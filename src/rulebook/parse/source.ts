/** A page while it is being parsed: its text, the places in it, and the limits on its size. */
import type { Labels } from '../../text/labels.ts';
import { refusal } from '../../text/message.ts';
import type { Fault } from '../fault.ts';
import type { Item, Place } from '../page.ts';

/** A file may be this large for the sake of the pictures that it holds as `data:` addresses. */
export const PAGE_BYTES = 30_000_000;
export const TEXT_LENGTH = 1024 * 1024;
const LINES = 100_000;

/** A link or a picture, to be looked for once the page is read. */
export interface Reference {
  kind: 'link' | 'image';
  target: string;
  at: Place;
  /** Written as `[[Note]]`, which may be a heading of this page, another file, or a note not yet written. */
  wiki?: true;
}

/** Text that stands in the file just as it is, so that each of its characters is at a known column. */
export interface SourceText {
  text: string;
  at: Place;
}

/** What has been noticed so far. */
export interface Source {
  labels: Labels;
  faults: Fault[];
  references: Reference[];
  /** Ids that the page gives to places other than headings. */
  anchors: { id: string; at: Place }[];
  /** By label: where each footnote is first cited, in that order, and what it says. */
  citations: Map<string, { number: number; at: Place }>;
  notes: Map<string, Item>;
}

/** A second note of one label is still printed, as one that nothing cites. */
export function addNote({ notes }: Source, label: string, note: Item): void {
  notes.set(notes.has(label) ? `${label} ${note.at.line}` : label, note);
}

export function checkSize(text: string): void {
  if (text.length > PAGE_BYTES || text.replace(/data:image\/[\w.+-]+;base64,[\w+/=]+/g, '').length > TEXT_LENGTH)
    throw refusal('page-too-large', {});
  if (text.split('\n', LINES + 1).length > LINES) throw refusal('page-too-long', { line: LINES + 1, most: LINES });
}

/** Gives the place of each offset in a text whose first line is `firstLine`. */
export function placesIn(text: string, firstLine: number): (offset: number) => Place {
  const starts = [0];
  for (let end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', end + 1)) starts.push(end + 1);
  return (offset) => {
    let [low, high] = [0, starts.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: firstLine + low, column: offset - (starts[low] ?? 0) + 1 };
  };
}
