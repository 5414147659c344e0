/** Between a kit's text and the rest of the workshop: where a fault is, and which row a spot of the preview shows. */
import { cellName } from '../../../components/grid-cells.ts';
import type { Fault } from '../../../rulebook/fault.ts';
import type { KitItem } from '../../../rulebook/kit/items.ts';
import type { PageText } from '../board/page-text.ts';
import type { Whereabouts } from '../board/whereabouts.ts';
import type { KitDetail, TextItem } from './kit-text.ts';

function inItem(item: TextItem, detail: KitDetail, { line, column, fix }: Fault): Whereabouts | undefined {
  const row = item.rows.findIndex((each) => each.line === line);
  const table = item.rows[row]?.table ?? item.tables.find((each) => each.line === line);
  if (table) {
    const cells = table.block.rows.find(({ at }) => at.line === line)?.cells ?? table.block.head;
    const index = cells.findLastIndex(([first]) => first && first.at.column <= column);
    return row < 0
      ? { detail, field: `heading-${index}` }
      : { detail: { ...detail, row }, field: table.columns[index] };
  }
  const [key] = [...item.given].find(([, { at }]) => at.line === line) ?? [];
  // The form shows a default in place of a value that it cannot read.
  if (key) return fix.code === 'faults.kit.change-key' ? undefined : { detail, field: key };
  return item.at.line === line
    ? { detail, field: fix.code === 'faults.kit.name-taken.fix' ? 'name' : 'rows' }
    : undefined;
}

export function whereInKit({ kit }: PageText, fault: Fault): Whereabouts | undefined {
  return kit.map((item, index) => inItem(item, { kind: 'kit', item: index }, fault)).find(Boolean);
}

/** What a press opens. `drawn` is the item as the preview has it, which leaves out blank rows. */
export function detailAt({ kit }: PageText, drawn: KitItem, spot: string): KitDetail | undefined {
  const item = kit.findIndex(({ id }) => id === drawn.id);
  const { rows } = kit[item] ?? {};
  if (!rows) return undefined;
  const shown =
    drawn.kind === 'grid'
      ? drawn.rows.find(({ cells }) => cells.some((cell) => cellName(cell) === spot))
      : drawn.rows[Number(spot)];
  const row = rows.findIndex(({ line }) => line === shown?.line);
  if (row >= 0) return { kind: 'kit', item, row };
  return drawn.kind === 'grid' ? { kind: 'kit', item, row: rows.length, cell: spot } : { kind: 'kit', item };
}

/** The spots of the row that is open. */
export function spotsOf({ kit }: PageText, drawn: KitItem, { item, row = -1, cell }: KitDetail): string[] {
  const open = kit[item];
  if (open?.id !== drawn.id) return [];
  const index = drawn.rows.findIndex(({ line }) => line === open.rows[row]?.line);
  if (index < 0) return cell ? [cell] : [];
  return drawn.kind === 'grid' ? (drawn.rows[index]?.cells.map(cellName) ?? []) : [String(index)];
}
