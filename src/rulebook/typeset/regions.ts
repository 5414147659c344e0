/** Blocks as regions: wide tables, code and pictures run across the sheet, and the rest in columns. */

import { type ColumnGrid, columnWidth, type Region } from '../../layout/columns.ts';
import { heightOf, type LineBox } from '../../layout/stack.ts';
import { comfortableWidth } from '../../layout/table.ts';
import { type Block, flatten, type PictureUse } from '../page.ts';
import { blockBoxes } from './blocks.ts';
import { leastCodeWidth } from './code.ts';
import type { Container, Typography } from './container.ts';
import { pictureFor, widthAskedFor } from './pictures.ts';
import { columnsOf } from './table.ts';

/** Between wide blocks, text of no more lines than this is not worth columns. */
const BRIEF = 6;

/** Neighbouring blocks that are all set in columns, or all across the sheet. */
interface Stretch {
  across: boolean;
  blocks: Block[];
}

export function containersOf(
  { width, columns, gutter }: ColumnGrid,
  typography: Typography,
): Record<'wide' | 'narrow', Container> {
  const wide: Container = { x: 0, width, tags: [], typography };
  return { wide, narrow: { ...wide, width: columnWidth(width, columns, gutter) } };
}

function widthWanted(block: Block, wide: Container): number {
  const asked = (use: PictureUse | undefined): number => {
    const picture = use && pictureFor(use.src, wide);
    return (use && picture && 'source' in picture && widthAskedFor(use, picture, wide.width)) || 0;
  };
  if (block.type === 'table') return comfortableWidth(columnsOf(block, wide));
  if (block.type === 'code') return leastCodeWidth(block, wide.typography);
  if (block.type === 'paragraph') return block.runs.reduce((most, { picture }) => Math.max(most, asked(picture)), 0);
  return block.type === 'image' ? asked(block) : 0;
}

/** A wide block takes the headings and rules above it across the sheet too, and a rule below it. */
function stretchesOf(blocks: readonly Block[], isWide: (block: Block) => boolean): Stretch[] {
  const stretches: Stretch[] = [];
  const wide = blocks.map(isWide);
  for (const [index, block] of [...blocks.entries()].reverse()) {
    const next = stretches.at(-1);
    const leads = block.type === 'heading' || block.type === 'rule';
    const across = !!(leads ? next?.across || (block.type === 'rule' && wide[index - 1]) : wide[index]);
    if (next?.across === across) next.blocks.push(block);
    else stretches.push({ across, blocks: [block] });
  }
  return stretches.reverse().map(({ across, blocks }) => ({ across, blocks: blocks.reverse() }));
}

/** `closing` is set in the columns, after the last block. */
export function regionsOf(
  blocks: readonly Block[],
  grid: ColumnGrid,
  typography: Typography,
  closing: readonly LineBox[],
): Region[] {
  const { wide, narrow } = containersOf(grid, typography);
  const isWide = (block: Block): boolean =>
    grid.columns > 1 && flatten([block]).some((each) => widthWanted(each, wide) > narrow.width);
  const stretches = stretchesOf(blocks.slice(0, blocks.findLastIndex(({ type }) => type !== 'break') + 1), isWide);
  const regions: { columns: number; boxes: LineBox[] }[] = [];
  let newSheet = false;
  function add(across: boolean, boxes: readonly LineBox[]): void {
    const columns = across ? 1 : grid.columns;
    for (const box of boxes) {
      const last = regions.at(-1);
      if (box.endsSheet) newSheet = true;
      else if (last?.columns === columns && !newSheet) last.boxes.push(box);
      else {
        regions.push({ columns, boxes: [box], ...(newSheet && { newSheet }) });
        newSheet = false;
      }
    }
  }
  for (const [index, { across, blocks: own }] of stretches.entries()) {
    const boxes = blockBoxes(own, across ? wide : narrow);
    const isBrief = !across && index < stretches.length - 1 && heightOf(boxes) <= BRIEF * typography.line;
    add(across || isBrief, isBrief ? blockBoxes(own, wide) : boxes);
  }
  add(false, closing);
  return regions;
}
