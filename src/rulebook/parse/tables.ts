/** A table's elements as rows of equal length. */

import { refusal } from '../../text/message.ts';
import { faultOf } from '../fault.ts';
import type { Block, Row, TextRun } from '../page.ts';
import type { PageElement, PageNode } from './elements.ts';
import { conditionOf, runsOf } from './inline.ts';
import type { Source } from './source.ts';

export const MOST_COLUMNS = 100;
const MOST_CELLS = 300_000;

function isCell(node: PageNode): node is PageElement {
  return 'tag' in node && (node.tag === 'td' || node.tag === 'th');
}

/** Sorts what a table holds into its rows and all else, such as a caption. */
function gather(nodes: readonly PageNode[], rows: PageElement[], loose: PageNode[]): void {
  for (const node of nodes) {
    if ('tag' in node && /^t(head|body|foot)$/.test(node.tag)) gather(node.children, rows, loose);
    else if ('tag' in node && node.tag === 'tr') rows.push(node);
    else if (isCell(node)) {
      if (rows.at(-1)?.tag !== '#row') rows.push({ ...node, tag: '#row', children: [] });
      rows.at(-1)?.children.push(node);
    } else loose.push(node);
  }
}

function alignOf({ attributes: { style = '', align = style } }: PageElement): 'left' | 'center' | 'right' {
  const side = /(?:^|text-align: *)(center|right)/i.exec(align)?.[1]?.toLowerCase();
  return side === 'center' || side === 'right' ? side : 'left';
}

function spanOf(typed: string | undefined): number {
  return Math.min(Math.max(Number.parseInt(typed ?? '', 10) || 1, 1), MOST_COLUMNS);
}

/** `blocksOf` reads what stands outside the cells, which is set above the table. */
export function tableBlocks(source: Source, table: PageElement, blocksOf: (nodes: PageNode[]) => Block[]): Block[] {
  const [elements, loose]: [PageElement[], PageNode[]] = [[], []];
  gather(table.children, elements, loose);
  const headed = !!elements[0]?.children.filter(isCell).every(({ tag }) => tag === 'th');
  /** For each column, the first row that no cell above reaches into. */
  const free: number[] = [];
  const rows = elements.map(({ children, at }, index): Row => {
    const cells: TextRun[][] = [];
    for (const node of children) {
      if (!isCell(node)) {
        if (!('tag' in node && node.tag === '#comment')) loose.push(node);
        continue;
      }
      while ((free[cells.length] ?? 0) > index) cells.push([]);
      const [across, down] = [spanOf(node.attributes.colspan), spanOf(node.attributes.rowspan)];
      if (across * down > 1) source.faults.push(faultOf('dialect-unread', node.at, 'faults.cell-spans'));
      for (let column = 0; column < across; column++) {
        free[cells.length] = index + down;
        cells.push(column ? [] : runsOf(source, node.children, headed && index === 0 ? '' : node.tag));
      }
      if (cells.length > MOST_COLUMNS) throw refusal('files.table-too-wide', { line: at.line, most: MOST_COLUMNS });
    }
    return { cells, at, ...conditionOf(children.flatMap((node) => (isCell(node) ? node.children : node))) };
  });
  const above = blocksOf(loose);
  if (free.length === 0) return above;
  if (free.length * rows.length > MOST_CELLS)
    throw refusal('files.page-too-many-blocks', { line: table.at.line, most: MOST_CELLS });
  for (const { cells } of rows) while (cells.length < free.length) cells.push([]);
  const first = elements[0]?.children.filter(isCell).map(alignOf) ?? [];
  const align = free.map((_, column) => first[column] ?? 'left');
  const head = (headed && rows.shift()?.cells) || align.map(() => []);
  return [...above, { type: 'table', align, head, rows, at: table.at }];
}
