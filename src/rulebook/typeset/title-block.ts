/** The title block, across the head of the first sheet. */

import { rect } from '../../drawing/draw.ts';
import { tint, WHITE } from '../../drawing/palette.ts';
import type { Colour } from '../../drawing/shapes.ts';
import { pt } from '../../drawing/units.ts';
import { shrunk } from '../../layout/fitting.ts';
import {
  type Background,
  heightOf,
  kept,
  type LineBox,
  lineBox,
  onBackground,
  sideBySide,
  spaced,
  within,
} from '../../layout/stack.ts';
import type { Front } from '../page.ts';
import { type Container, indented } from './container.ts';
import { linesOf, type Phrase, widthOf } from './phrases.ts';

const TITLE = pt(28);
const LEAST_TITLE_SCALE = 1.4;

/** Each fact under its label: side by side where the last, and longest, is left enough room. */
function factBoxes({ players, time, age, components }: Front, container: Container): LineBox[] {
  const { size, line, accent, say } = container.typography;
  const entries = [
    ['rules.players', players],
    ['rules.time', time],
    ['rules.age', age],
    ['rules.you-need', components.join('\u00a0· ')],
  ] as const;
  const facts = (joint: string): Phrase[][] =>
    entries.flatMap(([name, value]) => (value ? [[{ text: say(name), bold: true }, { text: joint + value }]] : []));
  const set = (fact: Phrase[], x: number, width: number): LineBox[] =>
    linesOf(fact, within({ ...container, x, width, strong: accent }, { role: 'P' }));
  const cells = facts('\n');
  if (cells.length === 0) return [];
  const widths = cells.slice(0, -1).map((fact) => widthOf(fact, container) + 1.6 * size);
  const before = (index: number): number => widths.slice(0, index).reduce((sum, width) => sum + width, 0);
  const rest = container.width - before(cells.length);
  if (rest < container.width * 0.4) return facts(' ').flatMap((fact) => set(fact, container.x, container.width));
  return sideBySide(
    cells.map((fact, index) => set(fact, container.x + before(index), widths[index] ?? rest)),
    line,
    4,
  );
}

/** A user's title takes the depth that the page's `own` would, so that it moves nothing below it. */
function headingBoxes(title: string, own: string, container: Container): LineBox[] {
  const { size } = container.typography;
  const largest = Math.max(TITLE, 2.1 * size) / size;
  const set = (text: string, scale: number): LineBox[] =>
    linesOf([{ text }], within(container, { role: 'H1' }), { scale, face: 'display', fill: WHITE });
  const fitting = container.width / widthOf([{ text: own }], container, { face: 'display' });
  const scale = Math.max(LEAST_TITLE_SCALE, Math.min(largest, fitting));
  const depth = heightOf(set(own, scale));
  const shallow = (lines: LineBox[]): LineBox[] | undefined => (heightOf(lines) <= depth ? lines : undefined);
  const lines = shrunk(scale, 0, (smaller) => shallow(set(title, smaller))) ?? [];
  const padding = lineBox((depth - heightOf(lines)) / 2, [], true);
  return [padding, ...kept(lines), padding];
}

export function titleBlockBoxes(
  title: string,
  front: Front,
  byline: readonly Phrase[],
  container: Container,
): LineBox[] {
  const { size, gap, accent } = container.typography;
  const inner = indented(container, size, size);
  const band =
    (fill: Colour, saver?: 'drop'): Background =>
    (height) => [rect({ x: 0.15, y: 0.15, width: container.width - 0.3, height: height - 0.15 }, { fill, saver })];
  const heading = headingBoxes(title, front.title, inner);
  const summary = linesOf([{ text: front.summary }], within(inner, { role: 'P' }), { face: 'italic' });
  return [
    ...onBackground(heading, band(accent), size * 0.3),
    ...onBackground(
      [...summary, ...linesOf(byline, within(inner, { role: 'P' })), ...spaced(factBoxes(front, inner), gap * 0.8)],
      band(tint(accent, 0.1), 'drop'),
      size * 0.45,
    ),
  ];
}
