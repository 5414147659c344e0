/** Markdown and the HTML among it as one tree of elements, so that a list or a table is read alike in either. */

import { slug } from 'github-slugger';
import type { Env, Token } from 'markdown-it';
import { refusal, type Slots } from '../../text/message.ts';
import { quoted } from '../../text/wording.ts';
import { type FaultCode, type FixedCode, faultOf, TOP } from '../fault.ts';
import type { Place } from '../page.ts';
import { type Builder, builderOf, type PageElement, type PageNode } from './elements.ts';
import { withoutHidden } from './hidden.ts';
import { BLOCK_TAGS, htmlTokens, INLINE_TAGS, PROGRAM_TAGS, VOID_TAGS } from './html.ts';
import { blockTokens, inlineTokens, unescaped, withoutComments } from './markdown.ts';
import { placesIn, type Source, type SourceText } from './source.ts';
import { MOST_COLUMNS } from './tables.ts';

const PICTURE_FILE = /\.(png|jpe?g|gif|webp|svg|bmp|avif)$/i;

type Placer = (offset: number) => Place;

interface Reader extends Builder {
  lines: string[];
  env: Env;
  /** The labels of the link definitions that have been used. */
  used: Set<unknown>;
  report(code: FaultCode, at: Place, words: FixedCode, values?: Slots): void;
}

/** A passage's lines have lost their indents and list marks, so each is looked for in the file's own line. */
function placerOf({ lines }: Reader, content: string, firstLine: number): Placer {
  const within = placesIn(content, firstLine);
  const shifts = content.split('\n').map((line, index) => {
    const found = lines[firstLine - 1 + index]?.lastIndexOf(line.trim()) ?? 0;
    return Math.max(found, 0) - (line.length - line.trimStart().length);
  });
  return (offset) => {
    const { line, column } = within(offset);
    return { line, column: Math.max(1, column + (shifts[line - firstLine] ?? 0)) };
  };
}

function attributesOf({ attrs }: Token): PageElement['attributes'] {
  return Object.fromEntries((attrs ?? []).map(([name, value]) => [name, String(value)]));
}

function showAsText(reader: Reader, html: string, at: Place): void {
  reader.report('raw-html', at, 'faults.html-as-text', { html: quoted(html.split('\n')[0] ?? '') });
  reader.text(html.replace(/\s+/g, ' '), at);
}

/** `alone` is for HTML that stands as a block. In a sentence, a script is more likely being spoken of. */
function readHtml(reader: Reader, html: string, place: Placer, alone: boolean): void {
  let skipping: string | undefined;
  for (const token of htmlTokens(html)) {
    const [typed, at] = [html.slice(token.start, token.end), place(token.start)];
    if (skipping) {
      if (token.kind === 'close' && token.name === skipping) skipping = undefined;
    } else if (token.kind === 'comment') reader.leaf('#comment', at, { text: typed });
    else if (!('name' in token)) {
      if (reader.isWithin('pre')) reader.text(typed.replace(/&#?\w+;/g, unescaped), at);
      else if (alone) readInline(reader, typed, (offset) => place(token.start + offset));
      else showAsText(reader, typed, at);
    } else if (alone && token.kind === 'open' && PROGRAM_TAGS.has(token.name)) {
      skipping = token.closed ? undefined : token.name;
      reader.report('raw-html', at, 'faults.element-never-runs', { tag: `<${token.name}>` });
    } else if (!BLOCK_TAGS.has(token.name) && !INLINE_TAGS.has(token.name)) showAsText(reader, typed, at);
    else if (token.kind === 'close') reader.closeHtml(token.name);
    else {
      const attributes = Object.entries(token.attributes).map(([name, value]) => [
        name,
        value.replace(/&#?\w+;/g, unescaped),
      ]);
      reader.openHtml(token.name, at, Object.fromEntries(attributes));
      if (token.closed || VOID_TAGS.has(token.name)) reader.closeHtml(token.name);
    }
  }
}

/** `{#id}` names a heading and `{width=50%}` sizes a picture. kramdown's `{: .class}` means nothing on paper. */
function readAttributes(reader: Reader, { content, markup }: Token, at: Place): void {
  const parent = reader.current();
  const last = parent.children.at(-1);
  const target = last && 'tag' in last && last.tag === 'img' ? last : /^h\d$/.test(parent.tag) ? parent : undefined;
  if (!target && !content.startsWith(':')) reader.text(markup, at);
  for (const [, id, name = 'id', value] of content.matchAll(/#(\S+)|\b(width|height)=["']?([^\s"']+)/g)) {
    if (target) target.attributes[name] = value ?? unescaped(id ?? '');
  }
}

function readWiki(reader: Reader, { type, content, info }: Token, at: Place): void {
  if (type === 'wiki_embed' && PICTURE_FILE.test(content)) {
    const name = content.replace(/^.*\/|\.\w+$/g, '');
    const alt = /^\d+(x\d+)?$/.test(info) ? `${name}|${info}` : info || name;
    reader.leaf('img', at, { src: encodeURI(content.toWellFormed()), alt });
    return;
  }
  if (type === 'wiki_embed') reader.report('content-lost', at, 'faults.note-not-embedded', { note: quoted(content) });
  const [note = '', ...headings] = content.split('#');
  const file = note && !/\.[a-z]{2,4}$/i.test(note) ? `${note}.md` : note;
  const anchor = headings.length > 0 ? `#${slug(headings.at(-1) ?? '')}` : '';
  reader.open('a', at, { href: file.replace(/[:?%]/g, encodeURIComponent) + anchor, '#wiki': note });
  reader.text(info || content.replace(/^#/, '').replaceAll('#', ' › '), at);
  reader.close();
}

function readInline(reader: Reader, content: string, place: Placer): void {
  for (const token of inlineTokens(content, reader.env)) {
    const offset = token.map?.[0] ?? 0;
    const at = place(offset);
    reader.used.add(token.meta?.label);
    if (token.nesting > 0) reader.open(token.tag, at, attributesOf(token));
    else if (token.nesting < 0) reader.close();
    else if (token.type === 'html_inline') readHtml(reader, token.content, (more) => place(offset + more), false);
    else if (token.type === 'softbreak') reader.text(' ', at);
    else if (token.type === 'hardbreak') reader.leaf('br', at);
    else if (token.type === 'attributes') readAttributes(reader, token, at);
    else if (token.type.startsWith('wiki')) readWiki(reader, token, at);
    else if (token.type === 'spaced_picture') reader.leaf('img', at, { src: token.content, alt: token.info });
    else if (token.type === 'citation') reader.leaf('#citation', at, { label: token.content });
    else if (token.type === 'image') {
      const words = (token.children ?? []).map(({ type, content: text }) => (type.endsWith('break') ? ' ' : text));
      reader.leaf('img', at, { ...attributesOf(token), alt: words.join('') });
    } else if (token.type === 'code_inline') {
      reader.open('code', at);
      reader.text(token.content, place(offset + token.markup.length));
      reader.close();
    } else if (token.type === 'inline_note') {
      const label = `${at.line} ${at.column}`;
      reader.leaf('#citation', at, { label });
      reader.open('#note', at, { label });
      readInline(reader, token.content, (more) => place(offset + 2 + more));
      reader.close();
    } else reader.text(token.content, at);
  }
}

/** What stands between two of a row's bars. */
type Cell = SourceText;

/** The cells of a table's row as they stand in the file, with any that the parser has dropped. */
function cellsOn(text: string, line: number): Cell[] {
  let column = 1;
  const cells = text.split(/(?<!\\)\|/).map((cell) => {
    const at = { line, column };
    column += cell.length + 1;
    return { text: cell, at };
  });
  return /^[\s>]*(?:(?:[-+*]|\d+[.)])\s+)?$/.test(cells[0]?.text ?? '') ? cells.slice(1) : cells;
}

/** Whether a | between two cells looks like a part of their words: it is inside brackets or backticks, or lacks the row's spaces. */
function splitsWords(before: string, after: string, isSpaced: boolean): boolean {
  const isEnclosed = /\([^()]*$/.test(before) && /^[^()]*\)/.test(after);
  const isInCode = [before, after].every((text) => text.split('`').length % 2 === 0);
  const isTight = /\S$/.test(before) && (/^\S/.test(after) || /^\S/.test(before));
  return isEnclosed || isInCode || (isSpaced && isTight);
}

/** A | that was meant as a character moves the rest of its row along, into another column or off the table. */
function reportStrayBar(reader: Reader, row: readonly Cell[]): void {
  const filled = row.filter(({ text }) => text.trim());
  const isSpaced = /^\s/.test(filled[0]?.text ?? '') && /\s$/.test(filled.at(-1)?.text ?? '');
  const index = row.findIndex(({ text }, next) => next > 0 && splitsWords(row[next - 1]?.text ?? '', text, isSpaced));
  const [before, after] = [row[index - 1], row[index]];
  if (!before || !after) return;
  const at = { ...after.at, column: after.at.column - 1 };
  reader.report('content-lost', at, 'faults.bar-ends-cell', { typed: quoted(`${before.text}|${after.text}`.trim()) });
}

/** `row` has all the cells that were typed. */
function readSurplus(reader: Reader, row: readonly Cell[], columns: number): void {
  for (const { text, at } of row.slice(columns)) {
    if (/^\s*<!--[^>]*-->\s*$/.test(text)) reader.leaf('#comment', at, { text: text.trim() });
    else if (text.trim()) {
      reader.report('content-lost', { ...at, column: at.column - 1 }, 'faults.cells-surplus', { columns });
      return;
    }
  }
  reportStrayBar(reader, row.slice(0, columns));
}

function readLeaf(reader: Reader, token: Token, at: Place): void {
  const { type, content, info } = token;
  const text = content.replace(/\n$/, '');
  // After a blank line, indented HTML is code to Markdown, even in the midst of a table.
  const goesOn =
    type === 'code_block' && /^\s*<\/?[a-z]/i.test(text) && /^(t[a-z]+|[uod]l|div|center)$/.test(reader.current().tag);
  if (type === 'hr') reader.leaf('hr', at);
  else if (type === 'page_break') reader.leaf('#break', at);
  else if (type === 'box_start') reader.openHtml('#box', at, { info });
  else if (type === 'box_end') reader.closeHtml('#box');
  else if (type === 'fence') reader.leaf('#code', at, { text, info: unescaped(info).trim() });
  else if (type === 'html_block' || goesOn) {
    readHtml(reader, content, placerOf(reader, content, at.line), true);
    reader.closeInline();
  } else if (type !== 'reference_definition') reader.leaf('#code', at, { text });
  // The options of an example are read, but in a table's cell it is only text.
  if (type === 'fence' && /\S\s+\S/.test(info) && (!/^\s*example\s/i.test(info) || reader.isWithin('table'))) {
    reader.report('content-lost', at, 'faults.fence-words-lost', { words: quoted(info.trim()) });
  }
  if (type === 'ruled') reader.report('dialect-unread', at, 'faults.table-unread');
}

function readBlocks(reader: Reader, tokens: Token[]): void {
  let row: Cell[] = [];
  let columns = 0;
  let at: Place = TOP;
  for (const [index, token] of tokens.entries()) {
    const isNote = token.type === 'footnote_reference_open';
    const line = (isNote ? tokens[index + 1] : token)?.map?.[0];
    if (line !== undefined && line + 1 !== at.line)
      at = { line: line + 1, column: (reader.lines[line]?.search(/\S|$/) ?? 0) + 1 };
    if (token.type === 'tr_open') [row, columns] = [cellsOn(reader.lines[at.line - 1] ?? '', at.line), 0];
    if (token.type === 'tr_close') readSurplus(reader, row, columns);
    if (token.type === 'th_open' && row.length > MOST_COLUMNS + 1)
      throw refusal('files.table-too-wide', { line: at.line, most: MOST_COLUMNS });

    if (isNote) reader.open('#note', at, { label: String(token.meta?.label) });
    else if (token.nesting > 0)
      reader.open(token.tag, at, token.info ? { '#number': token.info } : attributesOf(token));
    else if (token.nesting < 0) reader.close();
    else if (token.type !== 'inline') readLeaf(reader, token, at);
    else if (token.map) readInline(reader, token.content, placerOf(reader, token.content, at.line));
    else {
      const cell = row[columns++] ?? { text: '', at };
      const column = cell.at.column + Math.max(cell.text.indexOf(token.content), 0);
      readInline(reader, token.content, (offset) => ({ line: cell.at.line, column: column + offset }));
    }
  }
}

export function treeOf(text: string, { faults }: Source): PageNode[] {
  const shown = withoutComments(text);
  const report: Reader['report'] = (...parts) => faults.push(faultOf(...parts));
  const root: PageElement = { tag: 'body', at: TOP, attributes: {}, children: [] };
  const reader: Reader = { ...builderOf(root, faults), lines: shown.split('\n'), env: {}, used: new Set(), report };
  const tokens = blockTokens(shown, reader.env);
  readBlocks(reader, tokens);
  for (const { type, meta, map } of tokens) {
    const line = (map?.[0] ?? 0) + 1;
    // "[Note]: important" is a definition to Markdown. People write "[//]: # (words)" for a comment.
    if (
      type !== 'reference_definition' ||
      reader.used.delete(meta?.label) ||
      /\]:\s*(#|<>)\s/.test(reader.lines[line - 1] ?? '')
    )
      continue;
    report('content-lost', { line, column: 1 }, 'faults.address-unused');
  }
  return withoutHidden(root.children, faults);
}
