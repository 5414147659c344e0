/** A page while it is being parsed: its text, the places in it, and the limits on its size. */

import { lowest } from '../../layout/bisect.ts';
import type { Vocabulary } from '../../text/languages.ts';
import { refusal } from '../../text/message.ts';
import { capitalised } from '../../text/wording.ts';
import type { Fault } from '../fault.ts';
import type { Item, Place } from '../page.ts';

/** How the name of a page's file may end. */
export const PAGE_ENDING = /\.(md|mdx|mdown|mkd|markdown|txt)$/i;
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
  labels: Vocabulary['labels'];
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
    throw refusal('files.page-too-large');
  if (text.split('\n', LINES + 1).length > LINES)
    throw refusal('files.page-too-long', { line: LINES + 1, most: LINES });
}

/** Where the front matter is. A page may also begin with a rule across it, and have none. */
export function frontOf(
  text: string,
): { fence: string; inside: string; start: number; line: number; end: number | undefined } | undefined {
  const [opening, fence = ''] = /^\s*(-{3,}|\+{3})[ \t]*\n/.exec(text) ?? [];
  if (!opening) return undefined;
  const rest = text.slice(opening.length);
  const close = (fence === '+++' ? /^\+{3}[ \t]*$/m : /^(?:-{3,}|\.{3})[ \t]*$/m).exec(rest);
  const inside = rest.slice(0, close?.index);
  const first = /^[ \t]*[^#\s].*/m.exec(inside)?.[0] ?? inside.trim();
  if (first && !/^\s*(\{|["']?[\p{L}_][\p{L}\d_ -]{0,40}["']?\s*[:=])/u.test(first)) return undefined;
  // With a heading and prose before it, the next --- is a rule.
  const closed = close && !/\n\n#{1,6} .*\n\n[^\n:#]+$/m.test(inside);
  return {
    fence,
    inside,
    start: opening.length,
    line: opening.split('\n').length,
    end: closed ? opening.length + close.index + close[0].length : undefined,
  };
}

/** Tabs that indent, and the no-break spaces that mail and web pages put round a key, are the spaces that they seem. */
export function plainlySpaced(yaml: string): string {
  return yaml.replace(/^[\t \u00a0]*(?:[\w+-]+:\u00a0)?/gm, (start) => start.replace(/\s/g, ' '));
}

/** Gives the place of each offset in a text whose first line is `firstLine`. */
export function placesIn(text: string, firstLine: number): (offset: number) => Place {
  const starts = [0];
  for (let end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', end + 1)) starts.push(end + 1);
  return (offset) => {
    const index = lowest(1, starts.length, (next) => (starts[next] ?? 0) > offset) - 1;
    return { line: firstLine + index, column: offset - (starts[index] ?? 0) + 1 };
  };
}

/** The title of a page that gives none, from its path. A README or an index is named for its folder. */
export function titleFromPath(path: string): string {
  const [file = '', folder] = path.split(/[/\\]/).reverse();
  const stem = file.replace(/(?<=.)\.[^.]*$/, '');
  return folder && /^(read[-_ ]?me|_?index)(\.[\w-]+)?$/i.test(stem)
    ? capitalised(folder.replace(/[-_]+/g, ' ').trim())
    : stem;
}
