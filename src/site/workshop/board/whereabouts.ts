/** Where in the Design pane a fault can be put right. */
import type { DeclaredRow } from '../../../games/race/engine/declaration.ts';
import { sameName } from '../../../options/read.ts';
import type { Fault } from '../../../rulebook/fault.ts';
import type { FrontKey } from '../../../rulebook/parse/front-schema.ts';
import { ABOUT_FIELDS, RACE_FIELDS } from './fields.ts';
import type { Detail, PageText } from './page-text.ts';
import { sectionsOf } from './sections.ts';

/** With no detail, the field is on the pane's own form. */
export interface Whereabouts {
  detail?: Detail;
  field?: string;
}

function fieldOf({ cells }: DeclaredRow, { column }: Fault): string | undefined {
  return Object.entries(cells).findLast(([, at]) => at.column === column)?.[0];
}

function inRow({ bySpace, cards }: PageText, fault: Fault): Whereabouts | undefined {
  for (const [kind, rows] of [
    ['spaces', bySpace],
    ['cards', cards],
  ] as const) {
    const number = rows.findIndex((row) => row?.at.line === fault.line);
    const row = rows[number];
    // A row's Space cell has no field.
    if (row && fault.code !== 'race-space-twice') return { detail: { kind, number }, field: fieldOf(row, fault) };
  }
  return undefined;
}

function inForm({ parsed }: PageText, { line, code }: Fault): Whereabouts | undefined {
  // The form shows a default in place of a value that it cannot read.
  if (code.startsWith('front-')) return undefined;
  const about = Object.keys(ABOUT_FIELDS).find(
    (key) => parsed.frontPassages[key as FrontKey]?.[0]?.[0]?.at.line === line,
  );
  if (about) return { field: about };
  const entry = parsed.race?.value.entries?.find(({ at }) => at.line === line);
  const field = entry && Object.keys(RACE_FIELDS).find((key) => sameName(key, entry.key));
  if (field) return { field };
  // A fault of the whole race, such as a first throw that wins.
  return /^(race|play)-/.test(code) && parsed.race?.value.at.line === line ? { field: 'length' } : undefined;
}

function inSection(page: PageText, { line, code }: Fault): Whereabouts | undefined {
  const isInTable = page.tables.some((table) => line >= table.line && line <= table.lastLine);
  const number = sectionsOf(page).findIndex(({ from, to }) => line > from && line <= to);
  return number < 0 || isInTable || code === 'race-table'
    ? undefined
    : { detail: { kind: 'sections', number }, field: 'prose' };
}

/** Nothing, for a fault that only the Text pane can show. */
export function whereaboutsOf(page: PageText, fault: Fault): Whereabouts | undefined {
  return inRow(page, fault) ?? inForm(page, fault) ?? inSection(page, fault);
}
