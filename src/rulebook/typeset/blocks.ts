/** A page's blocks as slabs. */
import { circle, d, path, rect } from '../../drawing/draw.ts';
import { textWidth } from '../../drawing/measure.ts';
import { BLACK, GREY, tint, WHITE } from '../../drawing/palette.ts';
import type { Colour, Shape } from '../../drawing/shapes.ts';
import { text } from '../../drawing/text.ts';
import { type Block, plainText } from '../page.ts';
import { CODE_PADDING, pitchedLines } from './code.ts';
import { diagramSlabs, imageSlabs } from './figures.ts';
import { baselineOf, linesOf } from './lines.ts';
import { type Frame, heightOf, indented, kept, onPanel, type Panel, type Slab, slab, spaced, within } from './slab.ts';
import { tableSlabs } from './table.ts';
import type { Phrase } from './words.ts';

type Of<Type extends Block['type']> = Extract<Block, { type: Type }>;

/** A change to the original game is amber in every game, and has a double bar for a mono printer. */
const AMBER: Colour = '#8a4b00';
const AMBER_WASH: Colour = '#fdf0d5';
/** An aside of more lines than this may run on into the next column. */
const WHOLE_ASIDE = 6;

/** The tag of a heading within a section, or before the first one, so that no level is skipped. */
export type Subheading = 'H2' | 'H3';

/** A section's title, with a rule that runs on to the column's edge. */
export function titleSlabs(title: Phrase, frame: Frame): Slab[] {
  const { accent, gap, size } = frame.setting;
  const lines = linesOf([title], within(frame, { role: 'H2' }), { scale: 1.36, face: 'display', fill: accent });
  const ruled = lines.map((line) => {
    const words = line.fragments[0]?.shapes[0];
    const from =
      words?.kind === 'text' && lines.length === 1 ? words.x + textWidth(words.text, words) + size * 0.6 : Infinity;
    if (from >= frame.x + frame.width) return line;
    const rule = path(d`M${from} ${line.height * 0.58}H${frame.x + frame.width}`, {
      stroke: tint(accent, 0.45),
      sharp: true,
    });
    return { ...line, fragments: [...line.fragments, { tags: [], shapes: [rule] }] };
  });
  return spaced(kept(ruled), gap * 1.7);
}

function listSlabs({ start, items }: Of<'list'>, outer: Frame, subheading: Subheading): Slab[] {
  const { size, line, gap, accent } = outer.setting;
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
    const slabs = blockSlabs(blocks, body, subheading);
    const [first, ...rest] = slabs;
    // The marker takes a line of its own unless it has room beside a line of text.
    const beside = first && inner !== list && blocks[0]?.type === 'paragraph';
    const marked = beside
      ? [{ ...first, fragments: [mark, ...first.fragments] }, ...rest]
      : [slab(line, [mark], !!first), ...slabs];
    return spaced(marked, gap * 0.45);
  });
}

function asideSlabs({ tone, blocks }: Of<'aside'>, frame: Frame, subheading: Subheading): Slab[] {
  const { x, width, setting } = frame;
  const { size, accent } = setting;
  const colour = { ruling: accent, change: AMBER, note: GREY }[tone];
  const wash = { ruling: tint(accent, 0.09), change: AMBER_WASH, note: undefined }[tone];
  const bars = { ruling: [0.5], change: [0.25, 1.05], note: [0.15] }[tone];
  const breadth = { ruling: 1, change: 0.5, note: 0.3 }[tone];
  const panel: Panel = (height) => [
    ...(wash ? [rect({ x, y: 0, width, height }, { fill: wash, saver: 'drop' })] : []),
    path(bars.map((bar) => d`M${x + bar} 0v${height}`).join(''), { stroke: colour, strokeWidth: breadth, sharp: true }),
  ];
  const inner = { ...indented(frame, size * 0.75, size * 0.3), strong: wash && colour };
  const slabs = blockSlabs(blocks, inner, subheading);
  return onPanel(heightOf(slabs) < (WHOLE_ASIDE + 0.5) * setting.line ? kept(slabs) : slabs, panel, size * 0.22);
}

function codeSlabs(code: Of<'code'>, frame: Frame): Slab[] {
  const { x, width, setting } = frame;
  const panel: Panel = (height) => [
    rect({ x, y: 0, width, height }, { fill: tint(BLACK, 0.06), radius: 1, saver: 'drop' }),
  ];
  const inner = within(indented(frame, setting.size * CODE_PADDING, setting.size * CODE_PADDING), { role: 'P' });
  const phrase = { text: code.text, at: { ...code.at, line: code.line } };
  const lines = code.fence === undefined ? linesOf([phrase], inner, { verbatim: true }) : pitchedLines(code, inner);
  return onPanel(lines, panel, setting.size * 0.35);
}

function slabsOf(block: Block, frame: Frame, subheading: Subheading): Slab[] {
  const { gap, accent } = frame.setting;
  switch (block.type) {
    case 'heading': {
      const type = { face: block.depth === 3 ? 'bold' : 'italic', fill: accent } as const;
      return spaced(kept(linesOf(block.runs, within(frame, { role: subheading }), type)), gap * 1.3);
    }
    case 'paragraph':
      return spaced(linesOf(block.runs, within(frame, { role: 'P' })), gap);
    case 'list':
      return spaced(listSlabs(block, frame, subheading), frame.tags.length ? gap * 0.45 : gap);
    case 'table':
      return tableSlabs(block, frame);
    case 'aside':
      return spaced(asideSlabs(block, frame, subheading), gap);
    case 'code':
      return spaced(codeSlabs(block, frame), gap);
    case 'image':
      return spaced(imageSlabs(block, frame), gap * 1.4);
    case 'diagram':
      return spaced(diagramSlabs(block, frame), gap * 1.4);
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

/** Draws text up under its heading, and leaves as much room below a figure or a table as above it. */
export function blockSlabs(blocks: readonly Block[], frame: Frame, subheading: Subheading): Slab[] {
  const { gap } = frame.setting;
  return blocks.flatMap((block, index) => {
    const own = slabsOf(block, frame, subheading);
    const slabs = leadsIn(blocks, index, own.length) ? [...own.slice(0, -1), ...kept(own.slice(-1))] : own;
    const before = blocks[index - 1]?.type;
    if (before === 'heading' && block.type !== 'heading') return spaced(slabs, gap * 0.3);
    return before === 'table' || before === 'image' || before === 'diagram' ? spaced(slabs, gap * 1.4) : slabs;
  });
}
