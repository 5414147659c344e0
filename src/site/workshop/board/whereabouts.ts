/** Where in the Design pane a fault can be put right. */
import type { DeclaredRow } from '../../../games/race/engine/declaration.ts';
import type { Fault } from '../../../rulebook/fault.ts';
import type { FrontValue } from '../../../rulebook/page.ts';
import type { FrontKey } from '../../../rulebook/parse/front-schema.ts';
import { sectionsOf } from '../design/sections.ts';
import { whereInKit } from '../kit/whereabouts.ts';
import { hasLine } from '../words/table-edits.ts';
import { ABOUT_FIELDS, RACE_FIELDS } from './fields.ts';
import { allRows, type Detail, detailOf, type PageText } from './page-text.ts';

/** With no detail, the field is on the pane's own form. */
export interface Whereabouts {
  detail?: Detail;
  field?: string;
}

function fieldOf({ cells }: DeclaredRow, { column }: Fault): string | undefined {
  return Object.entries(cells).findLast(([, at]) => at.column === column)?.[0];
}

function inRow(page: PageText, fault: Fault): Whereabouts | undefined {
  const row = allRows(page).find(({ at }) => at.line === fault.line);
  // Two rows that name one space are shown as one.
  const detail = row && !fault.code.endsWith('-twice') && detailOf(page, row);
  return detail ? { detail, field: fieldOf(row, fault) } : undefined;
}

/** The key under `race` whose lines hold a fault, and any key within that. */
function keysAt({ entries = [] }: Partial<FrontValue>, line: number): string[] {
  for (const { key, at, value } of entries) {
    const inner = keysAt(value, line);
    if (inner.length > 0 || at.line === line) return [key.toLowerCase(), ...inner];
  }
  return [];
}

function inForm({ parsed }: PageText, { line, code }: Fault): Whereabouts | undefined {
  // The form shows a default in place of a value that it cannot read.
  if (code.startsWith('front-')) return undefined;
  const about = Object.keys(ABOUT_FIELDS).find(
    (key) => parsed.frontPassages[key as FrontKey]?.[0]?.[0]?.at.line === line,
  );
  if (about) return { field: about };
  const [key = '', inner] = keysAt(parsed.race?.value ?? {}, line);
  if (key === 'chaser') return { detail: { kind: 'chaser' }, field: inner };
  if (key === 'tokens') return { detail: { kind: 'players' } };
  if (key in RACE_FIELDS || ['wrong', 'picture', 'background'].includes(key)) return { field: key };
  // A fault of the whole race, such as a first throw that wins.
  return /^(race|play)-/.test(code) && parsed.race?.value.at.line === line ? { field: 'length' } : undefined;
}

function inSection(page: PageText, { line, code }: Fault): Whereabouts | undefined {
  const isInTable = page.tables.some((table) => hasLine(table, line));
  const number = sectionsOf(page).findIndex(({ from, to }) => line > from && line <= to);
  return number < 0 || isInTable || code === 'race-table'
    ? undefined
    : { detail: { kind: 'sections', number }, field: 'prose' };
}

/** Nothing, for a fault that only the Text pane can show. */
export function whereaboutsOf(page: PageText, fault: Fault): Whereabouts | undefined {
  return whereInKit(page, fault) ?? inRow(page, fault) ?? inForm(page, fault) ?? inSection(page, fault);
}
