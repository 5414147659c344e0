/** A spreadsheet's file as rows of cells. It runs in the worker, which is stopped if a file takes too long. */
import type { ComponentKind } from '../../../components/formats.ts';
import { readSpreadsheet } from '../../../rulebook/kit/spreadsheet.ts';
import { Refusal, refusal } from '../../../text/message.ts';
import { shownPath } from '../../../text/wording.ts';
import { imported } from '../../workers/remote.ts';
import { decoded } from '../files.ts';
import { filledRows, MOST_CELLS, type PastedRow } from '../paste/cells.ts';
import { readFile } from '../pictures.ts';
import type { ExcelFile } from './excel.ts';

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

async function excelIn(bytes: Uint8Array, file: string, locale: string): Promise<ExcelFile> {
  // Its reader is large, and few games need it.
  const { readExcel } = await imported(import('./excel.ts'));
  return readExcel(bytes, locale).catch(() => Promise.reject(refusal('design.kit.file.unread', { file })));
}

/** Throws a Refusal for a file that is no spreadsheet, is empty or is past a limit. */
export async function workbookIn(given: File, kind: ComponentKind, locale = navigator.language): Promise<Workbook> {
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
  const found = isZip ? await excelIn(bytes, file, locale) : { sheets: [{ name: '', lines }], broken: undefined };
  const sheets = found.sheets.flatMap(({ name, lines: each }) => {
    try {
      const filled = filledRows(each);
      return filled.length > 0 ? { name, rows: filled } : [];
    } catch (error) {
      throw error instanceof Refusal ? tooLarge : error;
    }
  });
  if (sheets.length === 0) throw refusal('design.kit.file.empty', { file });
  return { sheets, guessed, broken: found.broken };
}
