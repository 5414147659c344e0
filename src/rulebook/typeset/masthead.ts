/** The title block, across the head of the first page. */
import { rect } from '../../drawing/draw.ts';
import { tint, WHITE } from '../../drawing/palette.ts';
import type { Colour } from '../../drawing/shapes.ts';
import { pt } from '../../drawing/units.ts';
import type { Front } from '../page.ts';
import { linesOf, widthsOf } from './lines.ts';
import { abreast, type Frame, indented, onPanel, type Panel, type Slab, spaced, within } from './slab.ts';
import type { Phrase } from './words.ts';

const TITLE = pt(28);
const LEAST_TITLE_SCALE = 1.4;

/** Each fact under its label: side by side where the last, and longest, is left enough room. */
function factSlabs({ players, time, components }: Front, frame: Frame): Slab[] {
  const { size, line, accent } = frame.setting;
  const entries = Object.entries({ Players: players, Time: time, 'You need': components.join('\u00a0· ') });
  const facts = (joint: string): Phrase[][] =>
    entries.flatMap(([name, value]) => (value ? [[{ text: name, bold: true }, { text: joint + value }]] : []));
  const set = (fact: Phrase[], x: number, width: number): Slab[] =>
    linesOf(fact, within({ ...frame, x, width, strong: accent }, { role: 'P' }));
  const cells = facts('\n');
  const widths = cells.slice(0, -1).map((fact) => (widthsOf(fact, 'regular').most + 1.6) * size);
  const before = (index: number): number => widths.slice(0, index).reduce((sum, width) => sum + width, 0);
  const rest = frame.width - before(cells.length);
  if (rest < frame.width / 2) return facts(' ').flatMap((fact) => set(fact, frame.x, frame.width));
  return abreast(
    cells.map((fact, index) => set(fact, frame.x + before(index), widths[index] ?? rest)),
    line,
    4,
  );
}

export function mastheadSlabs(title: string, front: Front, frame: Frame): Slab[] {
  const { size, gap, accent } = frame.setting;
  const inner = indented(frame, size, size);
  const band =
    (fill: Colour, saver?: 'drop'): Panel =>
    (height) => [rect({ x: 0.15, y: 0.15, width: frame.width - 0.3, height: height - 0.15 }, { fill, saver })];
  const fitting = inner.width / widthsOf([{ text: title }], 'display').most;
  const scale = Math.max(LEAST_TITLE_SCALE, Math.min(Math.max(TITLE, 2.1 * size), fitting) / size);
  const heading = linesOf([{ text: title }], within(inner, { role: 'H1' }), { scale, face: 'display', fill: WHITE });
  const summary = linesOf([{ text: front.summary }], within(inner, { role: 'P' }), { face: 'italic' });
  return [
    ...onPanel(heading, band(accent), size * 0.3),
    ...onPanel(
      [...summary, ...spaced(factSlabs(front, inner), gap * 0.8)],
      band(tint(accent, 0.1), 'drop'),
      size * 0.45,
    ),
  ];
}
