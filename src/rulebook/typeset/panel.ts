/** A page's rules as a shallow panel of columns, for a sheet that holds the board too. */
import { group } from '../../drawing/draw.ts';
import type { Colour, Point, Shape } from '../../drawing/shapes.ts';
import { bound } from '../../drawing/text.ts';
import { lowest } from '../../drawing/units.ts';
import { labelsIn } from '../../text/labels.ts';
import { type Message, message } from '../../text/message.ts';
import { type Block, type Heading, picturesIn, type RulesPage, statesRules } from '../page.ts';
import { blockBoxes } from './blocks.ts';
import { type Container, heightOf, indented, type LineBox, spaced, type Typography, within } from './boxes.ts';
import { compose } from './columns.ts';
import { decorated } from './headings.ts';
import { linesOf } from './lines.ts';

export interface PanelStyle {
  /** The type's em. */
  size: number;
  accent: Colour;
  /** What stands before a heading, by the heading's id. */
  icons?: Readonly<Record<string, (centre: Point, size: number) => Shape[]>>;
  warn(message: Message): void;
}

/** These are in ems. */
const PADDING = { x: 0.95, y: 0.7 };
const GUTTER = 1.2;
const LEADING = 1.17;
const ICON = 1.35;
const MEASURE = { least: 12, most: 34 };

/** A heading with the blocks that stand directly under it. */
interface Topic {
  heading?: Pick<Heading, 'id' | 'runs'>;
  blocks: Block[];
}

/** With no line broken between a number and its word, which narrow columns would often do. */
function easyToRead(block: Block): Block {
  if (block.type === 'paragraph')
    return { ...block, runs: block.runs.map((run) => ({ ...run, text: bound(run.text) })) };
  if (block.type !== 'list') return block;
  return { ...block, items: block.items.map((item) => ({ ...item, blocks: item.blocks.map(easyToRead) })) };
}

/** The board itself stands in for the diagrams. A heading with nothing of its own is left out, and a box stands alone. */
function topicsOf({ intro, sections }: RulesPage): Topic[] {
  const topics: Topic[] = [];
  for (const section of [{ blocks: intro }, ...sections.filter(statesRules)]) {
    topics.push({ ...('runs' in section && { heading: section }), blocks: [] });
    for (const block of section.blocks) {
      if (block.type === 'heading') topics.push({ heading: block, blocks: [] });
      else if (block.type === 'aside') topics.push({ blocks: [block] });
      else if (block.type !== 'diagram') topics.at(-1)?.blocks.push(easyToRead(block));
    }
  }
  return topics.filter(({ blocks }) => blocks.length > 0);
}

function topicBoxes({ heading, blocks }: Topic, container: Container, style: PanelStyle): LineBox[] {
  const { size, accent, icons = {} } = style;
  const icon = heading && Object.hasOwn(icons, heading.id) ? icons[heading.id] : undefined;
  const inner = within(indented(container, icon ? size * (ICON + 0.4) : 0), { role: 'H1' });
  const title = linesOf(heading?.runs ?? [], inner, { face: 'display', scale: 1.2, fill: accent }).map((line, index) =>
    icon && index === 0
      ? decorated(line, group(icon({ x: (size * ICON) / 2, y: line.height * 0.47 }, size * ICON)))
      : line,
  );
  return spaced([...title, ...spaced(blockBoxes(blocks, container), size * 0.08)], size * 0.55);
}

/** The topics from one up to another, in a column so many ems wide. */
interface Stack {
  from: number;
  to: number;
  ems: number;
}

/** The narrowest row of columns in which no stack is deeper than `depth`. It is empty if a topic always is. */
function stacksWithin(depth: number, count: number, widest: number, depthOf: (stack: Stack) => number): Stack[] {
  // Working back from the last topic, so that the best way to set the rest is always known.
  const best: Stack[][] = [];
  for (let from = count - 1; from >= 0; from--) {
    const ways: Stack[][] = [];
    for (let to = from + 1; to <= count && depthOf({ from, to, ems: widest }) <= depth; to++) {
      const ems = lowest(MEASURE.least, widest, (each) => depthOf({ from, to, ems: each }) <= depth);
      if (to === count || best[to]?.length) ways.push([{ from, to, ems }, ...(best[to] ?? [])]);
    }
    best[from] = ways.sort((a, b) => emsOf(a) - emsOf(b))[0] ?? [];
  }
  return best[0] ?? [];
}

const emsOf = (stacks: readonly Stack[]): number => stacks.reduce((sum, { ems }) => sum + ems + GUTTER, -GUTTER);

/**
 * Every section that states rules, in a panel `width` across with its top left corner at the origin. No topic is split:
 * wordier ones take wider columns. The page must have been tailored.
 */
export function rulesPanel(page: RulesPage, width: number, style: PanelStyle): { shapes: Shape[]; height: number } {
  const { size, accent, warn } = style;
  const room = width / size - 2 * PADDING.x;
  const widest = Math.floor(Math.min(room, MEASURE.most));
  const typography: Typography = {
    size,
    line: size * LEADING,
    gap: size * 0.25,
    accent,
    depth: Infinity,
    sheetWidth: width,
    zoom: 1,
    diagram: () => undefined,
    pictures: new Map(picturesIn(page).map(({ src }) => [src, message('one-sheet-has-no-pictures', {})])),
    headings: new Set(),
    labels: labelsIn(page.front.language),
    shop: false,
    warn,
  };
  const topics = topicsOf(page);
  const known = topics.map(() => new Map<number, LineBox[]>());
  const boxesOf = ({ from, to, ems }: Stack): LineBox[] =>
    topics.slice(from, to).flatMap((topic, index) => {
      const container = { x: 0, width: ems * size, tags: [], strong: accent, typography };
      const boxes = known[from + index]?.get(ems) ?? topicBoxes(topic, container, style);
      known[from + index]?.set(ems, boxes);
      return boxes;
    });
  const depthOf = (stack: Stack): number => heightOf(boxesOf(stack));
  const stacksAt = (depth: number): Stack[] => stacksWithin(depth, topics.length, widest, depthOf);
  const deepest = Math.ceil(depthOf({ from: 0, to: topics.length, ems: widest }));
  const stacks = stacksAt(lowest(1, deepest, (depth) => stacksAt(depth).length > 0 && emsOf(stacksAt(depth)) <= room));

  const spare = (room - emsOf(stacks)) / stacks.length;
  const filled = stacks.map((stack) => boxesOf({ ...stack, ems: stack.ems + spare }));
  const height = Math.max(0, ...filled.map(heightOf));
  const columns = filled.map((boxes, index) => {
    const before = emsOf(stacks.slice(0, index)) + GUTTER + index * spare;
    return { x: (PADDING.x + before) * size, y: PADDING.y * size, height, boxes };
  });
  return { shapes: compose(columns), height: height + 2 * PADDING.y * size };
}
