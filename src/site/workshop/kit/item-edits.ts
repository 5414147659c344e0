/** Adds, renames and removes a kit's items, and sets their keys. An item is a line under `kit` and a table under a heading. */
import { isMap, isScalar, YAMLMap, type YAMLSeq } from 'yaml';
import type { ComponentKind } from '../../../components/formats.ts';
import { sameName } from '../../../options/read.ts';
import { outlineOf, titleOf } from '../../../rulebook/page.ts';
import { refusal } from '../../../text/message.ts';
import { type PageText, pageTextOf } from '../board/page-text.ts';
import { pairNamed, withKitList } from '../design/front-matter.ts';
import { newSection, withSection } from '../design/sections.ts';
import { plainestMarkdown } from '../words/markdown.ts';
import { hasLine, tableLines } from '../words/table-edits.ts';
import type { TextItem } from './kit-text.ts';

/** Cells that are Markdown already. The first row is the headings. */
export type MarkdownRows = readonly (readonly string[])[];

/** For a change that takes more than one step. */
export function reread(text: string): PageText {
  const page = pageTextOf(text);
  if (!page) throw refusal('design.too-much');
  return page;
}

function entryOf(list: YAMLSeq, { index }: TextItem): YAMLMap {
  const entry = list.items[index];
  if (!isMap(entry)) throw refusal('design.needs-the-text-pane');
  return entry;
}

/** A key that is there already keeps its spelling and its place. */
function setKey(entry: YAMLMap, key: string, value: string | readonly string[]): void {
  const pair = pairNamed(entry, key);
  if (value.length === 0) entry.delete(pair?.key);
  // A scalar holds the comment beside it.
  else if (isScalar(pair?.value) && typeof value === 'string') pair.value.value = value;
  else if (pair) pair.value = value;
  else entry.set(key, value);
}

/** An empty value removes the key. */
export function withItemKey(page: PageText, item: TextItem, key: string, value: string | readonly string[]): string {
  return withKitList(page, (list) => setKey(entryOf(list, item), key, value));
}

/** By another item, or by a heading, whose table the item would take for its own. */
function isTaken({ kit, parsed }: PageText, name: string, own?: TextItem): boolean {
  const headings = outlineOf(parsed.page).filter(({ at }) => at.line !== own?.headingLine);
  const names = [...kit.filter((item) => item !== own).map((item) => item.name), ...headings.map(titleOf)];
  return names.some((each) => sameName(each, name));
}

function withNewSection(page: PageText, title: string, rows: MarkdownRows): string {
  return withSection(page, newSection(page, title), { title, prose: tableLines(rows).join('\n') });
}

export interface NewItem {
  kind: ComponentKind;
  /** It is given a number if it is taken. */
  name: string;
  /** An item may have no table. */
  rows?: MarkdownRows;
}

export function withNewItem(page: PageText, { kind, name: wanted, rows }: NewItem): string {
  let name = wanted;
  for (let count = 2; isTaken(page, name); count++) name = `${wanted} ${count}`;
  const listed = withKitList(page, (list) => {
    const entry = new YAMLMap();
    entry.set(kind, name);
    list.add(entry);
  });
  return rows ? withNewSection(reread(listed), name, rows) : listed;
}

export function withItemName(page: PageText, item: TextItem, name: string): string {
  if (isTaken(page, name, item)) throw refusal('design.kit.name.taken', { name });
  const index = (item.headingLine ?? 0) - 1;
  const retitled = (line: string): string =>
    (/^#+ +/.exec(line)?.[0] ?? '') + plainestMarkdown(name) + (/ *<!--.*-->/.exec(line)?.[0] ?? '');
  const lines = page.lines.map((line, each) => (each === index ? retitled(line) : line));
  const [table] = item.tables;
  if (table && !item.headingLine) lines.splice(table.line - 1, 0, `## ${plainestMarkdown(name)}`, '');
  const text = withKitList(reread(lines.join('\n')), (list) => setKey(entryOf(list, item), item.kindKey, name));
  // Two names that differ only in their signs would give their parts one id.
  if (reread(text).kit.length < page.kit.length) throw refusal('design.kit.name.taken', { name });
  return text;
}

/** The whole table, in place of the item's own or of the file that it names. */
export function withItemTable(page: PageText, item: TextItem, rows: MarkdownRows): string {
  const { tables, headingLine, name, from } = item;
  const [table, second] = tables;
  if (second) throw refusal('design.needs-the-text-pane');
  const [lines, written] = [[...page.lines], tableLines(rows)];
  if (table) lines.splice(table.line - 1, table.lastLine - table.line + 1, ...written);
  else if (headingLine) lines.splice(headingLine, 0, '', ...written, ...(lines[headingLine]?.trim() ? [''] : []));
  const text = table || headingLine ? lines.join('\n') : withNewSection(page, name, rows);
  return from ? withItemKey(reread(text), item, 'from', '') : text;
}

/** Its heading stays only if there are words under it. */
export function withoutItem(page: PageText, item: TextItem): string {
  const { tables, headingLine = 0 } = item;
  const end = tables.at(-1)?.lastLine ?? headingLine;
  const next = outlineOf(page.parsed.page).find(({ at }) => at.line > end)?.at.line ?? page.lines.length + 1;
  const isInTable = (line: number): boolean => tables.some((table) => hasLine(table, line));
  const isUnder = (line: number): boolean => tables.length > 0 && line >= headingLine && line < next;
  const hasWords = page.lines.some(
    (text, index) => isUnder(index + 1) && !isInTable(index + 1) && /^[^#]*\p{L}/u.test(text),
  );
  const lines = page.lines.filter((_, index) => !(hasWords || !headingLine ? isInTable : isUnder)(index + 1));
  return withKitList(reread(`${lines.join('\n').trimEnd()}\n`), (list) => list.delete(item.index));
}
