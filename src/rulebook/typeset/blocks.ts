/** A page's blocks as line boxes. */

import { circle, d, path, rect } from '../../drawing/draw.ts';
import { inset } from '../../drawing/geometry.ts';
import { textWidth } from '../../drawing/measure.ts';
import { BLACK, GREY, tint, WHITE } from '../../drawing/palette.ts';
import type { Colour, Shape } from '../../drawing/shapes.ts';
import { text } from '../../drawing/text.ts';
import { baselineOf } from '../../layout/paragraph.ts';
import {
  type Background,
  heightOf,
  kept,
  type LineBox,
  lineBox,
  onBackground,
  spaced,
  unbroken,
  within,
} from '../../layout/stack.ts';
import { numeralOf } from '../numerals.ts';
import { type Block, type BlockOf, plainText, type Tone } from '../page.ts';
import { CODE_PADDING, codeLines } from './code.ts';
import { type Container, indented } from './container.ts';
import { headingBoxes } from './headings.ts';
import { type LineStyle, linesOf, type Phrase } from './phrases.ts';
import { diagramBox, pictureBox, pictureFor } from './pictures.ts';
import { tableBoxes } from './table.ts';

/** A change to the original game is amber in every game, and has a double bar for a mono printer. */
const AMBER: Colour = '#8a4b00';
const AMBER_WASH: Colour = '#fdf0d5';
/** Bars down the left, or else a frame, so that each tone is told apart without colour. */
const EDGES: Record<Tone, { bars?: number[]; breadth: number }> = {
  ruling: { bars: [0.5], breadth: 1 },
  change: { bars: [0.25, 1.05], breadth: 0.5 },
  note: { bars: [0.15], breadth: 0.3 },
  callout: { breadth: 0.25 },
  warning: { breadth: 0.6 },
};
/** An aside of more lines than this may run on into the next column. */
const WHOLE_ASIDE = 6;
/** And so may a list of more than this. */
const WHOLE_LIST = 4.9;

function listBoxes({ start, items, notes, numerals }: BlockOf<'list'>, outer: Container): LineBox[] {
  const { size, line, gap, accent } = outer.typography;
  const style = { size, face: 'bold', fill: accent, anchor: 'end' } as const;
  const numbers = items.map(({ number }, index) =>
    notes ? `[${number}]` : `${numeralOf(number ?? (start ?? 0) + index, numerals)}.`,
  );
  const widest = numbers.reduce((most, number) => Math.max(most, textWidth(number, style)), 0);
  const indent = start === null ? size : widest + size * 0.45;
  const list = within(outer, { role: 'L' });
  const nested = outer.tags.some(({ role }) => role === 'L');
  const inner = indented(list, indent);
  return items.flatMap(({ blocks }, index) => {
    const body = within(within(inner, { role: 'LI' }), { role: 'LBody' });
    const boxes = blockBoxes(blocks, body);
    const [first, ...rest] = boxes;
    // The marker takes a line of its own only where it has no room beside the item.
    const beside = first && !first.endsSheet && inner !== list && heightOf(boxes) >= line - 1e-6;
    const opensWithText = ['paragraph', 'heading', 'list'].includes(blocks[0]?.type ?? '');
    const y = baselineOf(beside && opensWithText ? first.height : line, size);
    const paint = { fill: nested ? WHITE : accent, stroke: accent, strokeWidth: size * 0.07, saver: 'solid' } as const;
    const marker: Shape =
      start === null
        ? circle({ x: outer.x + size * 0.3, y: y - size * 0.28 }, size * 0.13, paint)
        : text(numbers[index] ?? '', { x: outer.x + widest, y }, style);
    const mark = { tags: body.tags, shapes: [marker] };
    const marked = beside
      ? [{ ...first, fragments: [mark, ...first.fragments] }, ...rest]
      : [lineBox(line, [mark], !!first), ...boxes];
    return spaced(marked, gap * 0.45);
  });
}

function asideBoxes({ tone, blocks }: BlockOf<'aside'>, container: Container): LineBox[] {
  const { x, width, typography } = container;
  const { size, accent } = typography;
  const colour = { ruling: accent, change: AMBER, callout: accent, warning: AMBER, note: GREY }[tone];
  const wash = tone === 'note' ? undefined : colour === AMBER ? AMBER_WASH : tint(accent, 0.09);
  const { bars, breadth } = EDGES[tone];
  const background: Background = (height) => [
    ...(wash ? [rect({ x, y: 0, width, height }, { fill: wash, saver: 'drop' })] : []),
    bars
      ? path(bars.map((bar) => d`M${x + bar} 0v${height}`).join(''), {
          stroke: colour,
          strokeWidth: breadth,
          sharp: true,
        })
      : rect(inset({ x, y: 0, width, height }, breadth / 2), {
          stroke: colour,
          strokeWidth: breadth,
          sharp: true,
          saver: 'solid',
        }),
  ];
  const inner = { ...indented(container, size * 0.75, size * (bars ? 0.3 : 0.75)), strong: wash && colour };
  // A framed box begins with its label, which its text follows closely.
  const label = bars ? [] : kept(blockBoxes(blocks.slice(0, 1), inner));
  const boxes = [...label, ...spaced(blockBoxes(blocks.slice(bars ? 0 : 1), inner), typography.gap * 0.2)];
  return onBackground(
    heightOf(boxes) < (WHOLE_ASIDE + 0.5) * typography.line ? kept(boxes) : boxes,
    background,
    size * (bars ? 0.22 : 0.4),
  );
}

function codeBoxes(code: BlockOf<'code'>, container: Container): LineBox[] {
  const { x, width, typography } = container;
  const background: Background = (height) => [
    rect({ x, y: 0, width, height }, { fill: tint(BLACK, 0.06), radius: 1, saver: 'drop' }),
  ];
  const inner = within(indented(container, typography.size * CODE_PADDING, typography.size * CODE_PADDING), {
    role: 'P',
  });
  return unbroken(onBackground(codeLines(code, inner), background, typography.size * 0.35), typography.depth);
}

/** `share` is how much of the column's width it takes. */
export function ruleBox({ x, width, typography: { gap, accent } }: Container, share: number): LineBox {
  const rule = path(d`M${x} ${gap / 2}h${width * share}`, { stroke: tint(accent, 0.6), sharp: true });
  return lineBox(gap, [{ tags: [], shapes: [rule] }]);
}

function pictureBoxes(block: BlockOf<'image' | 'diagram'>, container: Container): LineBox[] {
  const src = block.type === 'image' ? block.src : `diagram:${block.name}`;
  const picture = pictureFor(src, container);
  const box =
    block.type === 'diagram'
      ? diagramBox(block, container)
      : 'source' in picture && pictureBox(block, picture, container);
  const words = (phrase: Phrase, style?: LineStyle): LineBox[] =>
    linesOf([{ ...phrase, at: block.at }], within(container, { role: 'P' }), style);
  const caption =
    'caption' in block && block.caption ? words({ text: block.caption, italic: true }, { anchor: 'middle' }) : [];
  if (box) return [{ ...box, keep: caption.length > 0 }, ...spaced(caption, container.typography.gap / 2)];
  return [...words({ text: block.alt, picture: { src } }), ...caption];
}

function boxesOf(block: Block, container: Container): LineBox[] {
  const { gap, line } = container.typography;
  switch (block.type) {
    case 'heading':
      return headingBoxes(block, container);
    case 'rule':
      return spaced(kept([ruleBox(container, 1)]), gap);
    case 'break':
      return [{ ...lineBox(0), endsSheet: true }];
    case 'paragraph':
      return spaced(linesOf(block.runs, within(container, { role: 'P' })), gap);
    case 'list':
      if (block.notes)
        return [...spaced(kept([ruleBox(container, 0.3)]), gap), ...spaced(listBoxes(block, container), 0)];
      return spaced(unbroken(listBoxes(block, container), WHOLE_LIST * line), container.tags.length ? gap * 0.45 : gap);
    case 'table':
      return tableBoxes(block, container);
    case 'aside':
      return spaced(asideBoxes(block, container), gap);
    case 'code':
      return spaced(codeBoxes(block, container), gap);
    case 'image':
    case 'diagram':
      return spaced(pictureBoxes(block, container), gap * 1.4);
    default:
      // Tailoring for print has written examples and variants out as text.
      return [];
  }
}

/** A short line that does the work of a heading: all in bold or italic, or with no stop before a list or the like. */
function isLabel({ runs }: BlockOf<'paragraph'>, next: Block, lines: number): boolean {
  const isStressed = runs.every(
    ({ text, bold, italic, underlined }) => bold || italic || underlined || !/[\p{L}\p{N}]/u.test(text),
  );
  if (isStressed) return lines <= 2;
  return lines === 1 && next.type !== 'paragraph' && !/[.!?…]\p{P}*$/u.test(plainText(runs));
}

/**
 * Whether a block leads in to the next: to its footnotes or a closing rule, as a label, by ending in a colon, or as a few
 * words under a heading.
 */
function leadsIn(blocks: readonly Block[], index: number, lines: number): boolean {
  const [before, block, next] = [blocks[index - 1], blocks[index], blocks[index + 1]];
  if (next?.type === 'list' && next.notes) return true;
  if (next?.type === 'rule') return [undefined, 'rule', 'break'].includes(blocks[index + 2]?.type);
  if (block?.type !== 'paragraph' || !next || next.type === 'heading') return false;
  const opening = !before || before.type === 'heading';
  if (opening && lines <= (next.type === 'paragraph' ? 1 : 2)) return true;
  return plainText(block.runs).endsWith(':') || isLabel(block, next, lines);
}

/** Draws text up under its heading, and leaves as much room below a picture or a table as above it. */
export function blockBoxes(blocks: readonly Block[], container: Container): LineBox[] {
  const { gap, depth } = container.typography;
  return blocks.flatMap((block, index) => {
    const given = boxesOf(block, container);
    // A diagram stays beside all the words that it shows.
    const own = blocks[index + 1]?.type === 'diagram' && heightOf(given) < depth / 4 ? kept(given) : given;
    const boxes = leadsIn(blocks, index, own.length) ? [...own.slice(0, -1), ...kept(own.slice(-1))] : own;
    const before = blocks[index - 1]?.type;
    if (before === 'heading') return spaced(boxes, gap * (block.type === 'heading' ? 0.6 : 0.3));
    return before === 'table' || before === 'image' || before === 'diagram' ? spaced(boxes, gap * 1.4) : boxes;
  });
}
