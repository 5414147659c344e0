/** The title block, across the head of the first sheet. */
import { rect } from '../../drawing/draw.ts';
import { tint, WHITE } from '../../drawing/palette.ts';
import type { Colour } from '../../drawing/shapes.ts';
import { pt } from '../../drawing/units.ts';
import type { Front } from '../page.ts';
import {
  type Background,
  type Container,
  indented,
  type LineBox,
  onBackground,
  sideBySide,
  spaced,
  within,
} from './boxes.ts';
import { linesOf, type Phrase, widthsOf } from './lines.ts';

const TITLE = pt(28);
const LEAST_TITLE_SCALE = 1.4;

/** Each fact under its label: side by side where the last, and longest, is left enough room. */
function factBoxes({ players, time, components }: Front, container: Container): LineBox[] {
  const { size, line, accent } = container.typography;
  const entries = Object.entries({ Players: players, Time: time, 'You need': components.join('\u00a0· ') });
  const facts = (joint: string): Phrase[][] =>
    entries.flatMap(([name, value]) => (value ? [[{ text: name, bold: true }, { text: joint + value }]] : []));
  const set = (fact: Phrase[], x: number, width: number): LineBox[] =>
    linesOf(fact, within({ ...container, x, width, strong: accent }, { role: 'P' }));
  const cells = facts('\n');
  const widths = cells.slice(0, -1).map((fact) => (widthsOf(fact, 'regular').most + 1.6) * size);
  const before = (index: number): number => widths.slice(0, index).reduce((sum, width) => sum + width, 0);
  const rest = container.width - before(cells.length);
  if (rest < container.width / 2) return facts(' ').flatMap((fact) => set(fact, container.x, container.width));
  return sideBySide(
    cells.map((fact, index) => set(fact, container.x + before(index), widths[index] ?? rest)),
    line,
    4,
  );
}

export function titleBlockBoxes(title: string, front: Front, container: Container): LineBox[] {
  const { size, gap, accent } = container.typography;
  const inner = indented(container, size, size);
  const band =
    (fill: Colour, saver?: 'drop'): Background =>
    (height) => [rect({ x: 0.15, y: 0.15, width: container.width - 0.3, height: height - 0.15 }, { fill, saver })];
  const fitting = inner.width / widthsOf([{ text: title }], 'display').most;
  const scale = Math.max(LEAST_TITLE_SCALE, Math.min(Math.max(TITLE, 2.1 * size), fitting) / size);
  const heading = linesOf([{ text: title }], within(inner, { role: 'H1' }), { scale, face: 'display', fill: WHITE });
  const summary = linesOf([{ text: front.summary }], within(inner, { role: 'P' }), { face: 'italic' });
  return [
    ...onBackground(heading, band(accent), size * 0.3),
    ...onBackground(
      [...summary, ...spaced(factBoxes(front, inner), gap * 0.8)],
      band(tint(accent, 0.1), 'drop'),
      size * 0.45,
    ),
  ];
}
