/** A CSV or TSV file, as a spreadsheet or a person saved it. */
import Papa from 'papaparse';
import type { ComponentKind } from '../../components/formats.ts';
import { headingRow } from './tables.ts';

const SEPARATORS = ['\t', ',', ';', '|'];

export interface SheetRow {
  /** From 1, as a spreadsheet counts them. */
  number: number;
  /** Without the empty ones at its end. */
  cells: string[];
  /** How many it has with those. */
  written: number;
}

export interface Spreadsheet {
  /** The headings first. Blank rows are left out. */
  rows: SheetRow[];
  /** Those that stand above the headings. */
  titles: SheetRow[];
  /** The row where a quote opens and is never closed, which would swallow the rows after it. */
  unclosed: number | undefined;
}

function parsed(text: string, delimiter: string): Spreadsheet {
  // A typist leaves a space before a quote, where a spreadsheet does not.
  const tight = text.replace(
    new RegExp(`([${delimiter}]) +"(?!")|("[^"]*")`, 'g'),
    (_, mark, whole) => whole ?? `${mark}"`,
  );
  const { data, errors } = Papa.parse<string[]>(tight, { delimiter, newline: '\n' });
  const rows = data.map((typed, index) => {
    const cells = typed.map((cell) => cell.trim());
    return { number: index + 1, cells: cells.slice(0, cells.findLastIndex(Boolean) + 1), written: cells.length };
  });
  const unclosed = errors.find(({ type }) => type === 'Quotes');
  return {
    rows: rows.filter(({ cells }) => cells.length > 0),
    titles: [],
    unclosed: unclosed && (unclosed.row ?? 0) + 1,
  };
}

function headed(sheet: Spreadsheet, kind: ComponentKind): Spreadsheet & { known: number } {
  const { index, known } = headingRow(sheet.rows, kind);
  return { ...sheet, titles: sheet.rows.slice(0, index), rows: sheet.rows.slice(index), known };
}

/** The separator is the one that gives the most headings that we know, and then the most rows that fit under them. */
export function readSpreadsheet(saved: string, kind: ComponentKind): Spreadsheet {
  const text = saved.replace(/^\uFEFF+/, '').replace(/\r\r?\n|\r/g, '\n');
  // Excel takes this line for an instruction, and shows no row for it.
  const [hint = '', named] = /^"?sep=([\t,;|])"?\n/i.exec(text) ?? [];
  const readings = (named ? [named] : SEPARATORS).map((separator) => {
    const sheet = headed(parsed(text.slice(hint.length), separator), kind);
    const width = sheet.rows[0]?.cells.length ?? 0;
    // A row that is written out to the width of the headings shows that the separator is no comma in a label.
    const isSound = sheet.rows.every(
      ({ cells, written }) => cells.length <= width && (sheet.known > 0 || written >= width),
    );
    return { sheet, rank: [sheet.known, Number(isSound), width, Number(sheet.unclosed === undefined)] };
  });
  const [best] = readings.sort((a, b) => b.rank.map((each, index) => each - (a.rank[index] ?? 0)).find(Boolean) ?? 0);
  return best?.sheet ?? { rows: [], titles: [], unclosed: undefined };
}
