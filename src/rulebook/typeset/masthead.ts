/** The title block, across the head of the first page. */
import { rect } from '../../drawing/draw.ts';
import { tint, WHITE } from '../../drawing/palette.ts';
import type { Colour } from '../../drawing/shapes.ts';
import { pt } from '../../drawing/units.ts';
import type { Front } from '../page.ts';
import { linesOf, widthsOf } from './lines.ts';
import { type Frame, indented, onPanel, type Panel, type Slab, spaced, within } from './slab.ts';
import type { Phrase } from './words.ts';

const TITLE = pt(28);
const LEAST_TITLE_SCALE = 1.4;

/** Labels and values, well apart on as few lines as hold them. */
function facts(entries: readonly (readonly [string, string | undefined])[], frame: Frame): Slab[] {
  const phrases = entries
    .filter(([, value]) => value)
    .flatMap(([name, value], index): Phrase[] => [
      { text: `${index ? '   ' : ''}${name.replaceAll(' ', '\u00a0')}`, bold: true },
      { text: ` ${value}` },
    ]);
  return linesOf(phrases, within({ ...frame, strong: frame.setting.accent }, { role: 'P' }), { verbatim: true });
}

export function mastheadSlabs(title: string, front: Front, frame: Frame): Slab[] {
  const { size, gap, accent } = frame.setting;
  const inner = indented(frame, size, size);
  const band =
    (fill: Colour, saver?: 'drop'): Panel =>
    (height) => [rect({ x: 0.15, y: 0.15, width: frame.width - 0.3, height: height - 0.15 }, { fill, saver })];
  const fitting = inner.width / widthsOf([{ text: title }], 'display').most;
  const scale = Math.max(LEAST_TITLE_SCALE, Math.min(TITLE, fitting) / size);
  const heading = linesOf([{ text: title }], within(inner, { role: 'H1' }), { scale, face: 'display', fill: WHITE });
  const summary = linesOf([{ text: front.summary }], within(inner, { role: 'P' }), { face: 'italic' });
  const about = facts(
    [
      ['Players', front.players],
      ['Time', front.time],
      ['You need', front.components.join(', ')],
    ],
    inner,
  );
  return [
    ...onPanel(heading, band(accent), size * 0.3),
    ...onPanel([...summary, ...spaced(about, gap * 0.6)], band(tint(accent, 0.1), 'drop'), size * 0.45),
  ];
}
