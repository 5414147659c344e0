/** A page's blocks as line boxes. */
import { circle, d, path, rect } from '../../drawing/draw.ts';
import { textWidth } from '../../drawing/measure.ts';
import { BLACK, GREY, tint, WHITE } from '../../drawing/palette.ts';
import type { Colour, Shape } from '../../drawing/shapes.ts';
import { text } from '../../drawing/text.ts';
import { type Block, plainText } from '../page.ts';
import {
  type Background,
  type Container,
  heightOf,
  indented,
  kept,
  type LineBox,
  lineBox,
  onBackground,
  spaced,
  within,
} from './boxes.ts';
import { CODE_PADDING, pitchedLines } from './code.ts';
import { baselineOf, linesOf, type Phrase } from './lines.ts';
import { diagramBoxes, pictureBoxes } from './pictures.ts';
import { tableBoxes } from './table.ts';

type Of<LineStyle extends Block['type']> = Extract<Block, { type: LineStyle }>;

/** A change to the original game is amber in every game, and has a double bar for a mono printer. */
const AMBER: Colour = '#8a4b00';
const AMBER_WASH: Colour = '#fdf0d5';
/** An aside of more lines than this may run on into the next column. */
const WHOLE_ASIDE = 6;

/** The tag of a heading within a section, or before the first one, so that no level is skipped. */
export type Subheading = 'H2' | 'H3';

/** A section's title, with a rule that runs on to the column's edge. */
export function titleBoxes(title: Phrase, container: Container): LineBox[] {
  const { accent, gap, size } = container.typography;
  const lines = linesOf([title], within(container, { role: 'H2' }), { scale: 1.36, face: 'display', fill: accent });
  const ruled = lines.map((line) => {
    const words = line.fragments[0]?.shapes[0];
    const from =
      words?.kind === 'text' && lines.length === 1 ? words.x + textWidth(words.text, words) + size * 0.6 : Infinity;
    if (from >= container.x + container.width) return line;
    const rule = path(d`M${from} ${line.height * 0.58}H${container.x + container.width}`, {
      stroke: tint(accent, 0.45),
      sharp: true,
    });
    return { ...line, fragments: [...line.fragments, { tags: [], shapes: [rule] }] };
  });
  return spaced(kept(ruled), gap * 1.7);
}

function listBoxes({ start, items }: Of<'list'>, outer: Container, subheading: Subheading): LineBox[] {
  const { size, line, gap, accent } = outer.typography;
  const style = { size, face: 'bold', fill: accent, anchor: 'end' } as const;
  const numbers = items.map((_, index) => `${(start ?? 0) + index}.`);
  const widest = numbers.reduce((most, number) => Math.max(most, textWidth(number, style)), 0);
  const indent = start === null ? size : widest + size * 0.45;
  const list = within(outer, { role: 'L' });
  const nested = outer.tags.some(({ role }) => role === 'L');
  const inner = indented(list, indent);
  return items.flatMap(({ blocks }, index) => {
    const body = within(within(inner, { role: 'LI' }), { role: 'LBody' });
    const y = baselineOf(line, size);
    const paint = { fill: nested ? WHITE : accent, stroke: accent, strokeWidth: size * 0.07, saver: 'solid' } as const;
    const marker: Shape =
      start === null
        ? circle({ x: outer.x + size * 0.3, y: y - size * 0.28 }, size * 0.13, paint)
        : text(numbers[index] ?? '', { x: outer.x + widest, y }, style);
    const mark = { tags: body.tags, shapes: [marker] };
    const boxes = blockBoxes(blocks, body, subheading);
    const [first, ...rest] = boxes;
    // The marker takes a line of its own unless it has room beside a line of text.
    const beside = first && inner !== list && blocks[0]?.type === 'paragraph';
    const marked = beside
      ? [{ ...first, fragments: [mark, ...first.fragments] }, ...rest]
      : [lineBox(line, [mark], !!first), ...boxes];
    return spaced(marked, gap * 0.45);
  });
}

function asideBoxes({ tone, blocks }: Of<'aside'>, container: Container, subheading: Subheading): LineBox[] {
  const { x, width, typography } = container;
  const { size, accent } = typography;
  const colour = { ruling: accent, change: AMBER, note: GREY }[tone];
  const wash = { ruling: tint(accent, 0.09), change: AMBER_WASH, note: undefined }[tone];
  const bars = { ruling: [0.5], change: [0.25, 1.05], note: [0.15] }[tone];
  const breadth = { ruling: 1, change: 0.5, note: 0.3 }[tone];
  const background: Background = (height) => [
    ...(wash ? [rect({ x, y: 0, width, height }, { fill: wash, saver: 'drop' })] : []),
    path(bars.map((bar) => d`M${x + bar} 0v${height}`).join(''), { stroke: colour, strokeWidth: breadth, sharp: true }),
  ];
  const inner = { ...indented(container, size * 0.75, size * 0.3), strong: wash && colour };
  const boxes = blockBoxes(blocks, inner, subheading);
  return onBackground(
    heightOf(boxes) < (WHOLE_ASIDE + 0.5) * typography.line ? kept(boxes) : boxes,
    background,
    size * 0.22,
  );
}

function codeBoxes(code: Of<'code'>, container: Container): LineBox[] {
  const { x, width, typography } = container;
  const background: Background = (height) => [
    rect({ x, y: 0, width, height }, { fill: tint(BLACK, 0.06), radius: 1, saver: 'drop' }),
  ];
  const inner = within(indented(container, typography.size * CODE_PADDING, typography.size * CODE_PADDING), {
    role: 'P',
  });
  const phrase = { text: code.text, at: { ...code.at, line: code.line } };
  const lines = code.fence === undefined ? linesOf([phrase], inner, { verbatim: true }) : pitchedLines(code, inner);
  return onBackground(lines, background, typography.size * 0.35);
}

function boxesOf(block: Block, container: Container, subheading: Subheading): LineBox[] {
  const { gap, accent } = container.typography;
  switch (block.type) {
    case 'heading': {
      const type = { face: block.depth === 3 ? 'bold' : 'italic', fill: accent } as const;
      return spaced(kept(linesOf(block.runs, within(container, { role: subheading }), type)), gap * 1.3);
    }
    case 'paragraph':
      return spaced(linesOf(block.runs, within(container, { role: 'P' })), gap);
    case 'list':
      return spaced(listBoxes(block, container, subheading), container.tags.length ? gap * 0.45 : gap);
    case 'table':
      return tableBoxes(block, container);
    case 'aside':
      return spaced(asideBoxes(block, container, subheading), gap);
    case 'code':
      return spaced(codeBoxes(block, container), gap);
    case 'image':
      return spaced(pictureBoxes(block, container), gap * 1.4);
    case 'diagram':
      return spaced(diagramBoxes(block, container), gap * 1.4);
    default:
      // Tailoring for print has written examples and variants out as text.
      return [];
  }
}

/** Whether a paragraph only leads in to the next block: it ends in a colon, or is a few words under a heading. */
function leadsIn(blocks: readonly Block[], index: number, lines: number): boolean {
  const [before, block, next] = [blocks[index - 1], blocks[index], blocks[index + 1]];
  if (block?.type !== 'paragraph' || !next || next.type === 'heading') return false;
  const opening = !before || before.type === 'heading';
  return plainText(block.runs).endsWith(':') || (opening && lines <= (next.type === 'paragraph' ? 1 : 2));
}

/** Draws text up under its heading, and leaves as much room below a picture or a table as above it. */
export function blockBoxes(blocks: readonly Block[], container: Container, subheading: Subheading): LineBox[] {
  const { gap } = container.typography;
  return blocks.flatMap((block, index) => {
    const own = boxesOf(block, container, subheading);
    const boxes = leadsIn(blocks, index, own.length) ? [...own.slice(0, -1), ...kept(own.slice(-1))] : own;
    const before = blocks[index - 1]?.type;
    if (before === 'heading' && block.type !== 'heading') return spaced(boxes, gap * 0.3);
    return before === 'table' || before === 'image' || before === 'diagram' ? spaced(boxes, gap * 1.4) : boxes;
  });
}
