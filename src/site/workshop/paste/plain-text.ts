/** Rules pasted from a letter or a word processor, as Markdown. As they stand, their lines would all run together. */
import { roleOf } from '../../../rulebook/roles.ts';

export const LINE_KINDS = ['title', 'heading', 'text', 'item'] as const;

export interface PastedLine {
  text: string;
  kind: (typeof LINE_KINDS)[number];
  /** Whether a blank line stands above it. */
  apart: boolean;
}

/** A heading, front matter, a fence or a table shows that the writer knows the marks. */
const MARKDOWN = /^[ \t]*(#{1,6}\s|---|===|\+\+\+|```|\|)/m;
const BULLET = /^(\s*)[•◦▪●‣·–—]\s*/;
const ITEM = /^\s*([-*+]|\d+[.)])\s+/;
const ENDS_SENTENCE = /[.!?:…]["”’)]?$/;
const SHORT = /^(?=.{1,50}$)\S+( \S+){0,5}$/;
/** A mail program breaks a paragraph into lines of about this length or more. */
const WRAPPED_LENGTH = 60;

export const isMarkdown = (pasted: string): boolean => MARKDOWN.test(pasted);

function isWrapped(above: string, line: string): boolean {
  return above.length >= WRAPPED_LENGTH && !ENDS_SENTENCE.test(above) && /^\s*\p{Ll}/u.test(line);
}

/** A few words that are no sentence, like a heading, but also like a line of a plain list. */
const isLabel = (text = ''): boolean => SHORT.test(text) && !ENDS_SENTENCE.test(text) && !ITEM.test(text);

function isHeading(lines: readonly PastedLine[], index: number): boolean {
  const [above, { text, apart }, below] = [lines[index - 1], lines[index] as PastedLine, lines[index + 1]];
  if (!below || !SHORT.test(text) || !/^\p{Lu}.*[^.,]$/u.test(text)) return false;
  const amongLabels = isLabel(below.text) && isLabel(above?.text);
  if (roleOf(text, undefined) !== 'other') return text.endsWith(':') || !amongLabels;
  const standsAlone = apart && !isLabel(below.text) && (index === 1 || !isLabel(above?.text));
  return standsAlone && (isLabel(text) || text.endsWith(':'));
}

function isTitle(lines: readonly PastedLine[]): boolean {
  const [first, second] = lines;
  if (!first || !second || !SHORT.test(first.text) || /[.,:]$/.test(first.text)) return false;
  return isHeading(lines, 1) || (/^\P{Ll}/u.test(second.text) && !isLabel(second.text));
}

/** A line is taken for a title or a heading only where that is plain. The user may then say otherwise. */
export function linesIn(pasted: string): PastedLine[] {
  const typed = pasted.trim().split(/\r\n?|\n/);
  const lines: PastedLine[] = [];
  for (const [index, each] of typed.entries()) {
    const [text, above, last] = [each.trimEnd().replace(BULLET, '$1- '), typed[index - 1]?.trim(), lines.at(-1)];
    if (last && above && isWrapped(above, text)) last.text += ` ${text.trim()}`;
    else if (ITEM.test(text)) lines.push({ text, kind: 'item', apart: !above });
    else if (text) lines.push({ text: text.trim(), kind: 'text', apart: !above });
  }
  return lines.map((line, index): PastedLine => {
    if (line.kind === 'item') return line;
    if (index === 0 && roleOf(line.text, undefined) === 'other' && isTitle(lines)) return { ...line, kind: 'title' };
    return isHeading(lines, index) ? { ...line, kind: 'heading' } : line;
  });
}

function marked({ text, kind }: PastedLine): string {
  if (kind === 'item') return ITEM.test(text) ? text : `- ${text}`;
  if (kind === 'text') return text.replace(/^\s*(\d*)([-*+.)]\s)/, '$1\\$2');
  return `${kind === 'title' ? '#' : '##'} ${text.trim().replace(/^[-*+]\s+|:$/g, '')}`;
}

/** Two spaces at the end of a line keep its break. */
function gapBetween(above: PastedLine, line: PastedLine): string {
  if (above.kind === 'item' && line.kind === 'item') return '\n';
  const carriesOn = above.kind === 'text' && line.kind === 'text' && !line.apart && !ENDS_SENTENCE.test(above.text);
  return carriesOn ? '  \n' : '\n\n';
}

/** No word is changed, and no line is joined to the next. */
export function markedUp(lines: readonly PastedLine[]): string {
  const written = lines.map((line, index) => {
    const above = lines[index - 1];
    return (above ? gapBetween(above, line) : '') + marked(line);
  });
  return `${written.join('')}\n`;
}
