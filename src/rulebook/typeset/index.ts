/** The printed rules, for a game of ours or a designer's own page. */

import type { Colour, Drawing, Size } from '../../drawing/shapes.ts';
import { pt } from '../../drawing/units.ts';
import type { Values } from '../../options/declare.ts';
import { defaultsOf, writeOptions } from '../../options/read.ts';
import type { Handout, PrintContext } from '../../print/part.ts';
import { type Message, message, refusal } from '../../text/message.ts';
import type { Described } from '../facts.ts';
import type { RulesPage } from '../page.ts';
import { tailor } from '../tailor/index.ts';
import { type Column, compose, flow } from './columns.ts';
import { qrCode } from './credits.ts';
import { refusalOf, Unprintable } from './glyphs.ts';
import { regionsOf } from './regions.ts';

/** As much of a game as its printed rules need. */
interface Illustrated extends Described {
  accent: Colour;
  presets: readonly { options: Values }[];
  diagrams: { named: Readonly<Record<string, { draw(options: Values, names: readonly string[]): Drawing }>> };
}

export interface RulesJob {
  /** As parsed: it is tailored to the options here. */
  page: RulesPage;
  /** None for a designer's own page. */
  game: Illustrated | undefined;
  options: Values;
  context: PrintContext;
  /** Whether to print the passages marked `if rulings`. */
  rulings?: boolean;
  /** The public address of these settings. */
  link?: string | undefined;
  /** The bytes of the page's pictures, by their `src`. One that is missing is printed as its description. */
  images?: Readonly<Record<string, Uint8Array>> | undefined;
}

/** Type in points, with the height of a line and the room between paragraphs in ems. */
type Fit = readonly [points: number, leading: number, gap: number];

/** Tightest first. The rules take as few sheets as the tightest needs, in the most generous that needs no more. */
const FITS: readonly [Fit, ...Fit[]] = [
  [11, 1.25, 0.4],
  [11.5, 1.48, 0.72],
  [11, 1.46, 0.68],
  [11, 1.38, 0.6],
  [11, 1.31, 0.5],
];
const LARGE_FITS: typeof FITS = [
  [16, 1.33, 0.5],
  [16, 1.45, 0.6],
];

/** Rules of more sheets than this would only grow longer in a more generous setting. */
const LONG = 12;

const DESIGNER_ACCENT: Colour = '#34506b';
/** The widest that a diagram is, at its own size, where its lettering is 9 pt. */
const DIAGRAM_WIDTH = 88;
const LARGE_ZOOM = 16 / 9;
const GUTTER = 7;
/** The least area, in ems. */
const LEAST_AREA: Size = { width: 10, height: 9 };

/** A page's playing time is known to hold only for the default rules and the recommended ones. */
function isTimed({ ruleOptions, presets }: Illustrated, options: Values): boolean {
  const rules = (values: Values = {}): string =>
    writeOptions(ruleOptions, { ...defaultsOf(ruleOptions), ...values }).join();
  return [rules(), rules(presets[0]?.options)].includes(rules(options));
}

function typeset({ page, game, options, context, rulings, link, images = {} }: RulesJob): Handout {
  const [tightest, ...roomier] = context.largePrint ? LARGE_FITS : FITS;
  const zoom = context.largePrint ? LARGE_ZOOM : 1;
  const { upright, turned } = context.areas;
  const area = upright.width < DIAGRAM_WIDTH * zoom && turned.width > upright.width ? turned : upright;
  if (area.width < LEAST_AREA.width * pt(tightest[0]) || area.height < LEAST_AREA.height * pt(tightest[0])) {
    throw refusal('rules-have-no-room', {}, 'paper');
  }
  const gutter = GUTTER * zoom;
  const columns = Math.max(1, Math.floor((area.width + gutter) / (DIAGRAM_WIDTH * zoom + gutter)));
  const fitted = tailor(page, game, options, rulings ? 'rulings' : 'print');
  const rules = {
    title: context.title,
    ours: !!game,
    page: !game || isTimed(game, options) ? fitted : { ...fitted, front: { ...fitted.front, time: undefined } },
    link,
    code: link ? qrCode(link) : undefined,
  };
  const diagrams = new Map<string, Drawing | undefined>();
  const diagram = (name: string): Drawing | undefined => {
    const known = game && Object.hasOwn(game.diagrams.named, name);
    if (known && !diagrams.has(name)) diagrams.set(name, game.diagrams.named[name]?.draw(options, context.names));
    return diagrams.get(name);
  };
  const set = ([points, leading, gap]: Fit): { sheets: Column[][]; warnings: Message[] } => {
    const size = pt(points);
    const warnings: Message[] = [];
    const regions = regionsOf(
      rules,
      { width: area.width, columns, gutter },
      {
        size,
        line: size * leading,
        gap: size * gap,
        accent: game?.accent ?? DESIGNER_ACCENT,
        depth: area.height,
        zoom,
        diagram,
        images,
        warn: (message) => warnings.push(message),
      },
    );
    return { sheets: flow(regions, area, gutter), warnings };
  };

  let best = set(tightest);
  for (const fit of best.sheets.length > LONG ? [] : roomier) {
    const attempt = set(fit);
    if (attempt.sheets.length > best.sheets.length) continue;
    best = attempt;
    break;
  }
  for (const warning of best.warnings) context.warn(warning);
  if (link && !rules.code) context.warn(message('link-too-long-for-qr', {}));
  const sheets = best.sheets.map((each, index) => ({
    ...area,
    shapes: compose(each),
    alt: `The rules of ${context.title}, page ${index + 1} of ${best.sheets.length}.`,
  }));
  return { kind: 'handout', sheets };
}

/** Throws a Refusal where the paper is too small, or the page has a character that the fonts lack. */
export function typesetRules(job: RulesJob): Handout {
  try {
    return typeset(job);
  } catch (error) {
    throw error instanceof Unprintable ? refusalOf(error, job.page) : error;
  }
}
