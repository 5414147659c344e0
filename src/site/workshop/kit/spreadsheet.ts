/** A spreadsheet's file as rows of cells. It runs in the worker, which is stopped if a file takes too long. */
import { strFromU8, unzipSync } from 'fflate';
import readExcel from 'read-excel-file/universal';
import type { ComponentKind } from '../../../components/formats.ts';
import { readSpreadsheet } from '../../../rulebook/kit/spreadsheet.ts';
import { Refusal, refusal } from '../../../text/message.ts';
import { shownPath } from '../../../text/wording.ts';
import { decoded } from '../files.ts';
import { filledRows, MOST_CELLS, type PastedRow } from '../paste/cells.ts';
import { readFile } from '../pictures.ts';

/** An Excel file may hold pictures too. */
const MOST_BYTES = 20_000_000;

export interface Workbook {
  /** Those that have anything in them. */
  sheets: { name: string; rows: PastedRow[] }[];
  /** The encoding of a CSV file, where that was a guess. */
  guessed?: string;
  /** A cell that shows an error in Excel, such as B2, if any does. */
  broken?: string;
}

/** As Excel shows it, to 15 digits: 0.3, where the file has 0.30000000000000004. */
const shownNumber = (stored: string): string => String(Number(Number(stored).toPrecision(15)));

function shownCell(value: unknown): string {
  if (value instanceof Date) return value.toISOString().replace(/T00:00:00\.000Z$/, '');
  return typeof value === 'boolean' ? String(value).toUpperCase() : String(value ?? '').replace(/\r\n?/g, '\n');
}

async function excelSheets(
  bytes: Uint8Array<ArrayBuffer>,
  file: string,
): Promise<{ name: string; lines: string[][] }[]> {
  const sheets = await readExcel(bytes.buffer, { parseNumber: shownNumber }).catch(() =>
    Promise.reject(refusal('design.kit.file.unread', { file })),
  );
  return sheets.map(({ sheet, data }) => ({ name: sheet, lines: data.map((cells) => cells.map(shownCell)) }));
}

/** The reader gives a cell that shows #REF! as an empty one, so the sheets' own markup is searched. */
function brokenCell(bytes: Uint8Array): string | undefined {
  const parts = Object.values(unzipSync(bytes, { filter: ({ name }) => /^xl\/.*\.xml$/.test(name) }));
  const tags = parts.map((part) => /<(?:\w+:)?c [^<>]*\bt="e"[^<>]*>/.exec(strFromU8(part))?.[0]);
  return /\br="(\w+)"/.exec(tags.find(Boolean) ?? '')?.[1];
}

/** Throws a Refusal for a file that is no spreadsheet, is empty or is past a limit. */
export async function workbookIn(given: File, kind: ComponentKind): Promise<Workbook> {
  const file = shownPath(given.name);
  const tooLarge = refusal('design.kit.file.too-large', { file, ...MOST_CELLS, megabytes: MOST_BYTES / 1e6 });
  if (given.size > MOST_BYTES) throw tooLarge;
  const { bytes } = await readFile(given);
  // An Excel file is a zip, whatever its name ends in.
  const isZip = String.fromCharCode(...bytes.subarray(0, 4)) === 'PK\x03\x04';
  const { text = '', guessed } = isZip ? {} : await decoded(bytes);
  if (/\0|^%PDF-/.test(text)) throw refusal('design.kit.file.unread', { file });
  const { rows, titles, unclosed } = readSpreadsheet(text, kind);
  if (unclosed) throw refusal('design.kit.file.quote-unclosed', { file, row: unclosed });
  const lines: string[][] = [];
  for (const { number, cells } of [...titles, ...rows]) lines[number - 1] = cells;
  const found = isZip ? await excelSheets(bytes, file) : [{ name: '', lines }];
  const sheets = found.flatMap(({ name, lines: each }) => {
    try {
      const filled = filledRows(each);
      return filled.length > 0 ? { name, rows: filled } : [];
    } catch (error) {
      throw error instanceof Refusal ? tooLarge : error;
    }
  });
  if (sheets.length === 0) throw refusal('design.kit.file.empty', { file });
  return { sheets, guessed, broken: isZip ? brokenCell(bytes) : undefined };
}
