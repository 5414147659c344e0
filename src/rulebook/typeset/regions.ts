/** A whole page as regions: the title block, wide tables and wide code run across the paper, and the rest in columns. */
import type { Drawing } from '../../drawing/shapes.ts';
import type { Block, RulesPage } from '../page.ts';
import { blockSlabs, type Subheading, titleSlabs } from './blocks.ts';
import { leastCodeWidth } from './code.ts';
import { creditSlabs, linkSlabs } from './colophon.ts';
import { columnWidth, type Region } from './flow.ts';
import { mastheadSlabs } from './masthead.ts';
import { type Frame, type Setting, type Slab, spaced } from './slab.ts';
import { leastWidth } from './table.ts';
import type { Phrase } from './words.ts';

export interface Copy {
  title: string;
  page: RulesPage;
  /** Whether it is the page of one of our games. */
  ours: boolean;
  link: string | undefined;
  code: Drawing | undefined;
}

export interface Grid {
  width: number;
  columns: number;
  gutter: number;
}

/** Neighbouring blocks that are all set in columns, or all across the paper. */
interface Stretch {
  across: boolean;
  blocks: Block[];
}

function isWide(block: Block, { width, setting }: Frame): boolean {
  if (block.type === 'table') return leastWidth(block, setting.size) > width;
  return block.type === 'code' && block.fence !== undefined && leastCodeWidth(block, setting) > width;
}

/** A wide block takes the headings above it across the paper too. */
function stretchesOf(blocks: readonly Block[], column: Frame): Stretch[] {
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
  { title, page, ours, link, code }: Copy,
  { width, columns, gutter }: Grid,
  setting: Setting,
): Region[] {
  const wide: Frame = { x: 0, width, tags: [], setting };
  const narrow = { ...wide, width: columnWidth(width, columns, gutter) };
  const regions: { columns: number; parts: Slab[][] }[] = [];
  const add = (across: boolean, slabs: Slab[]): void => {
    const last = regions.at(-1);
    const count = across ? 1 : columns;
    if (last?.columns === count) last.parts.push(slabs);
    else regions.push({ columns: count, parts: [slabs] });
  };
  const addBlocks = (blocks: readonly Block[], subheading: Subheading, heading?: Phrase): void => {
    stretchesOf(blocks, narrow).forEach((stretch, index) => {
      const frame = stretch.across ? wide : narrow;
      const slabs = blockSlabs(stretch.blocks, frame, subheading);
      add(
        stretch.across,
        heading && !index ? [...titleSlabs(heading, frame), ...spaced(slabs, setting.gap * 0.3)] : slabs,
      );
    });
  };
  addBlocks(page.intro, 'H2');
  for (const { title: text, at, blocks } of page.sections) addBlocks(blocks, text.trim() ? 'H3' : 'H2', { text, at });
  const credited = page.sections.at(-1)?.role === 'credits';
  add(false, [
    ...(credited ? [] : titleSlabs({ text: 'Acknowledgements' }, narrow)),
    ...creditSlabs(page, ours, narrow),
  ]);
  if (link) add(false, linkSlabs(link, code, narrow));
  return [
    { columns: 1, slabs: mastheadSlabs(title, page.front, wide) },
    ...regions.map((region) => ({ columns: region.columns, slabs: region.parts.flat() })),
  ];
}
