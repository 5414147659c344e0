/** A page's rules as a shallow panel of columns, for a sheet that holds the board too. */

import { group } from '../../drawing/draw.ts';
import type { Colour, Point, Shape } from '../../drawing/shapes.ts';
import { compose } from '../../layout/columns.ts';
import { inColumns, type PanelColumn } from '../../layout/panels.ts';
import { bound } from '../../layout/runs.ts';
import { decorated, heightOf, type LineBox, type Stack, spaced, within } from '../../layout/stack.ts';
import { type Message, message, settingNamed } from '../../text/message.ts';
import type { Say } from '../../text/say.ts';
import { type Block, type Heading, picturesIn, type RulesPage, statesRules } from '../page.ts';
import { blockBoxes } from './blocks.ts';
import { type Container, indented, type Typography } from './container.ts';
import { linesOf } from './phrases.ts';

export interface PanelStyle {
  /** The type's em. */
  size: number;
  accent: Colour;
  /** What stands before a heading, by the heading's id. */
  icons?: Readonly<Record<string, (centre: Point, size: number) => Shape[]>>;
  say: Say;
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

/**
 * Every section that states rules, in a panel `width` across with its top left corner at the origin. No topic is split:
 * wordier ones take wider columns. The page must have been tailored.
 */
export function rulesPanel(page: RulesPage, width: number, style: PanelStyle): Stack {
  const { size, accent, warn } = style;
  const room = width / size - 2 * PADDING.x;
  const typography: Typography = {
    size,
    line: size * LEADING,
    gap: size * 0.25,
    accent,
    depth: Infinity,
    sheetWidth: width,
    zoom: 1,
    diagram: () => undefined,
    pictures: new Map(
      picturesIn(page).map(({ src }) => [
        src,
        message('rules.one-sheet-has-no-pictures', { full: settingNamed('kit', 'full') }),
      ]),
    ),
    headings: new Set(),
    say: style.say,
    shop: false,
    warn,
  };
  const topics = topicsOf(page);
  const known = topics.map(() => new Map<number, LineBox[]>());
  const boxesOf = ({ from, to, width: ems }: PanelColumn): LineBox[] =>
    topics.slice(from, to).flatMap((topic, index) => {
      const container = { x: 0, width: ems * size, tags: [], strong: accent, typography };
      const boxes = known[from + index]?.get(ems) ?? topicBoxes(topic, container, style);
      known[from + index]?.set(ems, boxes);
      return boxes;
    });
  const filled = inColumns({
    count: topics.length,
    room,
    gutter: GUTTER,
    least: () => MEASURE.least,
    most: Math.floor(Math.min(room, MEASURE.most)),
    depthOf: (column) => heightOf(boxesOf(column)),
  }).map((column) => ({ x: (PADDING.x + column.x) * size, y: PADDING.y * size, boxes: boxesOf(column) }));
  const height = Math.max(0, ...filled.map(({ boxes }) => heightOf(boxes)));
  const columns = filled.map((column) => ({ ...column, height }));
  return { shapes: compose(columns), height: height + 2 * PADDING.y * size };
}
