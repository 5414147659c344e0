/** Changes the cells of a Markdown table in place. Every other line, and every other cell, stays as it was typed. */
import { refusal } from '../../../text/message.ts';
import { type CellWords, exactMarkdown, plainestMarkdown } from './markdown.ts';

export interface TablePlace<Column> {
  /** Of its headings, and of its last row, counted from 1. */
  line: number;
  lastLine: number;
  columns: readonly (Column | undefined)[];
}

export function hasLine(table: { line: number; lastLine: number }, line: number): boolean {
  return line >= table.line && line <= table.lastLine;
}

/** `indent` is what stands before the first cell, in a list or a quotation. */
interface Line {
  indent: string;
  cells: string[];
}

const RULE = /^[\s>]*\|? *:?-+:? *(\||$)/;
const WIDEST_LINED_UP = 30;

export function lineOf(text: string): Line {
  const indent = /^[\s>]*(?:(?:[-+*]|\d+[.)]) +(?=\|))?/.exec(text)?.[0] ?? '';
  const inside = text.slice(indent.length).replace(/^\||(?<!\\)\| *$/g, '');
  return { indent, cells: inside.split(/(?<!\\)\|/) };
}

export const written = ({ indent, cells }: Line): string => `${indent}|${cells.join('|')}|`;

/** A new table of cells that are Markdown already, the first row its headings. Narrow columns are lined up. */
export function tableLines([head = [], ...rows]: readonly (readonly string[])[]): string[] {
  const widths = head.map((name, index) =>
    Math.max(name.length, ...rows.map((cells) => Math.min(cells[index]?.length ?? 0, WIDEST_LINED_UP))),
  );
  const padded = (cells: readonly string[]): string[] =>
    widths.map((width, index) => ` ${(cells[index] ?? '').padEnd(width)} `);
  const rule = widths.map((width) => '-'.repeat(width + 2));
  return [padded(head), rule, ...rows.map(padded)].map((cells) => written({ indent: '', cells }));
}

/**
 * Works on the lines of one table, and widens it when a cell has no column, by `headings`. Each of `lines` is a line of
 * the text, followed by the rows that are added after it.
 */
export function tableEditor<Column extends string>(
  table: TablePlace<Column>,
  lines: string[][],
  headings: ReadonlyMap<Column, string>,
) {
  type RowWords = Partial<Record<Column, CellWords>>;
  const columns = [...table.columns];
  const at = (line: number): string[] => lines[line - 1] as string[];
  const head = (): Line => lineOf(at(table.line)[0] ?? '');
  if (!RULE.test(at(table.line + 1)?.[0] ?? '')) throw refusal('design.needs-the-text-pane');

  function addColumn(column: Column): void {
    const name = ` ${headings.get(column)} `;
    for (let line = table.line; line <= table.lastLine; line++) {
      lines[line - 1] = at(line).map((text, index) => {
        const { indent, cells } = lineOf(text);
        while (cells.length < columns.length) cells.push(' ');
        const cell = index > 0 ? undefined : [name, '-'.repeat(name.length)][line - table.line];
        return written({ indent, cells: cells.toSpliced(columns.length, 0, cell ?? ' '.repeat(name.length)) });
      });
    }
    columns.push(column);
  }

  /** `text` is the row as it is, or nothing for a new one. */
  function filled(text: string | undefined, words: RowWords): string {
    const widths = head().cells.map(({ length }) => length);
    const { indent, cells } = text ? lineOf(text) : { ...lineOf(at(table.line + 1)[0] ?? ''), cells: [] };
    for (const [index, column] of columns.entries()) {
      const given = column && words[column];
      if (given === undefined && cells[index] !== undefined) continue;
      const comments = cells[index]?.match(/<!--.*?-->|%%.*?%%/g) ?? [];
      cells[index] = ` ${[plainestMarkdown(given ?? ''), ...comments].join(' ').trim()} `.padEnd(widths[index] ?? 0);
    }
    return written({ indent, cells });
  }

  function makeRoom(words: RowWords): void {
    for (const column of headings.keys())
      if (exactMarkdown(words[column]) && !columns.includes(column)) addColumn(column);
  }

  return {
    addColumn,
    change(line: number, words: RowWords): void {
      makeRoom(words);
      at(line)[0] = filled(at(line)[0], words);
    },
    add(line: number, words: RowWords): void {
      makeRoom(words);
      at(line).push(filled(undefined, words));
    },
  };
}
