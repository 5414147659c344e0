/** A whole page as regions: the title block, wide tables and wide code run across the paper, and the rest in columns. */
import type { Drawing } from '../../drawing/shapes.ts';
import type { Block, RulesPage } from '../page.ts';
import { blockBoxes, type Subheading, titleBoxes } from './blocks.ts';
import { type Container, type LineBox, spaced, type Typography } from './boxes.ts';
import { leastCodeWidth } from './code.ts';
import { columnWidth, type Region } from './columns.ts';
import { creditBoxes, linkBoxes } from './credits.ts';
import type { Phrase } from './lines.ts';
import { leastWidth } from './table.ts';
import { titleBlockBoxes } from './title-block.ts';

export interface RulesText {
  title: string;
  page: RulesPage;
  /** Whether it is the page of one of our games. */
  ours: boolean;
  link: string | undefined;
  code: Drawing | undefined;
}

export interface ColumnGrid {
  width: number;
  columns: number;
  gutter: number;
}

/** Neighbouring blocks that are all set in columns, or all across the paper. */
interface Stretch {
  across: boolean;
  blocks: Block[];
}

function isWide(block: Block, { width, typography }: Container): boolean {
  if (block.type === 'table') return leastWidth(block, typography.size) > width;
  return block.type === 'code' && block.fence !== undefined && leastCodeWidth(block, typography) > width;
}

/** A wide block takes the headings above it across the paper too. */
function stretchesOf(blocks: readonly Block[], column: Container): Stretch[] {
  const stretches: Stretch[] = [];
  for (const block of blocks.toReversed()) {
    const next = stretches.at(-1);
    const across = block.type === 'heading' ? !!next?.across : isWide(block, column);
    if (next?.across === across) next.blocks.push(block);
    else stretches.push({ across, blocks: [block] });
  }
  return stretches.reverse().map(({ across, blocks }) => ({ across, blocks: blocks.reverse() }));
}

export function regionsOf(
  { title, page, ours, link, code }: RulesText,
  { width, columns, gutter }: ColumnGrid,
  typography: Typography,
): Region[] {
  const wide: Container = { x: 0, width, tags: [], typography };
  const narrow = { ...wide, width: columnWidth(width, columns, gutter) };
  const regions: { columns: number; parts: LineBox[][] }[] = [];
  const add = (across: boolean, boxes: LineBox[]): void => {
    const last = regions.at(-1);
    const count = across ? 1 : columns;
    if (last?.columns === count) last.parts.push(boxes);
    else regions.push({ columns: count, parts: [boxes] });
  };
  const addBlocks = (blocks: readonly Block[], subheading: Subheading, heading?: Phrase): void => {
    stretchesOf(blocks, narrow).forEach((stretch, index) => {
      const container = stretch.across ? wide : narrow;
      const boxes = blockBoxes(stretch.blocks, container, subheading);
      add(
        stretch.across,
        heading && !index ? [...titleBoxes(heading, container), ...spaced(boxes, typography.gap * 0.3)] : boxes,
      );
    });
  };
  addBlocks(page.intro, 'H2');
  for (const { title: text, at, blocks } of page.sections) addBlocks(blocks, text.trim() ? 'H3' : 'H2', { text, at });
  const credited = page.sections.at(-1)?.role === 'credits';
  add(false, [
    ...(credited ? [] : titleBoxes({ text: 'Acknowledgements' }, narrow)),
    ...creditBoxes(page, ours, narrow),
  ]);
  if (link) add(false, linkBoxes(link, code, narrow));
  return [
    { columns: 1, boxes: titleBlockBoxes(title, page.front, wide) },
    ...regions.map((region) => ({ columns: region.columns, boxes: region.parts.flat() })),
  ];
}
