/** What closes the rules: the source, the credits for icons and fonts, and the link with its QR code. */

import { encode } from 'uqr';
import { path, placed } from '../../drawing/draw.ts';
import { ICON_CREDIT } from '../../drawing/icons.ts';
import { BLACK, GREY } from '../../drawing/palette.ts';
import type { Drawing } from '../../drawing/shapes.ts';
import { heightOf, kept, type LineBox, lineBox, spaced, within } from '../../layout/stack.ts';
import type { Say } from '../../text/say.ts';
import { flatten, plainText, type RulesPage } from '../page.ts';
import type { Container } from './container.ts';
import { linesOf, type Phrase } from './phrases.ts';

/** A phone reads modules this small from an inkjet's print. */
const LEAST_MODULE = 0.42;
const LEAST_SIDE = 19;
/** The clear margin that a reader needs, in modules. */
const QUIET_ZONE = 4;
/** The most that a QR code holds. */
const QR_BYTES = 2953;

/** One unit to a module, as one path of horizontal bars. Nothing, if the link is too long for any QR code. */
export function qrCode(link: string, say: Say): Drawing | undefined {
  if (new TextEncoder().encode(link).length > QR_BYTES) return undefined;
  const { size, data } = encode(link, { ecc: 'L', boostEcc: true, border: 0 });
  const bars = data.flatMap((row, y) =>
    [...row.map(Number).join('').matchAll(/1+/g)].map(
      ({ 0: { length }, index }) => `M${index} ${y}h${length}v1h-${length}z`,
    ),
  );
  const shapes = [path(bars.join(''), { fill: BLACK, saver: 'solid' })];
  return { width: size, height: size, shapes, alt: say('rules.qr-code') };
}

/** What the page's own credits leave unsaid. Those of our games tell of their source in other words. */
export function bylineOf({ front, sections }: RulesPage, ours: boolean, say: Say): Phrase[] {
  const { designer, year, source } = front;
  const credits = flatten(sections.flatMap(({ role, blocks }) => (role === 'credits' ? blocks : [])));
  const said = credits.map((block) => ('runs' in block ? plainText(block.runs) : '')).join(' ');
  const href = /^https?:\/\/\S+$/i.test(source) ? source : undefined;
  const byline = [designer, year].filter(Boolean);
  return [
    ...(ours || byline.every((each) => said.includes(each))
      ? []
      : [{ text: `${say('rules.design', { designer: byline.join(', ') })}\n` }]),
    ...((ours && !href) || said.includes(source)
      ? []
      : say
          .parts<Phrase>('rules.source', { source: { text: `${source}\n`, href } })
          .map((part) => (typeof part === 'string' ? { text: part } : part))),
  ];
}

export function creditBoxes(byline: readonly Phrase[], hasIcons: boolean, container: Container): LineBox[] {
  const { say, gap } = container.typography;
  const fonts = {
    text: hasIcons ? `${say(ICON_CREDIT)}. ${say('rules.fonts')}` : say('rules.fonts'),
  };
  return spaced(linesOf([...byline, fonts], within(container, { role: 'P' }), { fill: GREY }), gap);
}

/** The code stands beside its link where there is room, and otherwise above it. */
export function linkBoxes(link: string, code: Drawing | undefined, container: Container): LineBox[] {
  const { size, gap, depth, say } = container.typography;
  const phrases = [{ text: `${say('rules.read-online')}\n`, bold: true } as const, { text: link, href: link }];
  const words = (inner: Container): LineBox[] => linesOf(phrases, within(inner, { role: 'P' }));
  if (!code) return spaced(words(container), gap);
  const side = Math.min(Math.max(LEAST_SIDE, code.width * LEAST_MODULE), container.width, depth * 0.9);
  const scale = side / code.width;
  const quiet = QUIET_ZONE * scale;
  const { tags } = within(container, { role: 'Figure', alt: code.alt });
  const illustration = { tags, shapes: [placed(code.shapes, { x: container.x, scale })] };
  const space = Math.max(gap * 1.5, quiet);
  const rest = container.width - side - quiet - 1;
  const beside = rest > 8 * size ? words({ ...container, x: container.x + container.width - rest, width: rest }) : [];
  const height = Math.max(side, heightOf(beside));
  if (!beside.length || height > Math.min(2 * side, depth * 0.9)) {
    return spaced([lineBox(side + quiet, [illustration], true), ...words(container)], space);
  }
  const padding = (height - heightOf(beside)) / 2;
  return spaced([lineBox(padding, [illustration], true), ...kept(beside), lineBox(padding)], space);
}
