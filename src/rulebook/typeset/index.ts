/** The printed rules, for a game of ours or a designer's own page. */

import { readable } from '../../drawing/palette.ts';
import type { Colour, Drawing, Shape, Size } from '../../drawing/shapes.ts';
import { pt } from '../../drawing/units.ts';
import { compose, flow } from '../../layout/columns.ts';
import type { Values } from '../../options/declare.ts';
import { defaultsOf, writeOptions } from '../../options/read.ts';
import { type Handout, LARGE_PRINT_ZOOM, type PrintContext } from '../../print/part.ts';
import { type Message, message, optionNamed, refusal } from '../../text/message.ts';
import type { Say } from '../../text/say.ts';
import { type Described, isOurs } from '../facts.ts';
import {
  blocksOf,
  outlineOf,
  type Pictures,
  PLAIN_ACCENT,
  plainText,
  type RulesPage,
  runsIn,
  titleOf,
  withHeadings,
} from '../page.ts';
import { tailor } from '../tailor/index.ts';
import { bookSheets, runningHeadHeight } from './book.ts';
import type { Typography } from './container.ts';
import { bylineOf, creditBoxes, linkBoxes, qrCode } from './credits.ts';
import { containersOf, regionsOf } from './regions.ts';
import { titleBlockBoxes } from './title-block.ts';

/** As much of a game as its printed rules need. */
interface Illustrated extends Described {
  accent: Colour;
  presets: readonly { options: Values }[];
  diagrams: { named: Readonly<Record<string, { draw(options: Values, names: readonly string[], say: Say): Drawing }>> };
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
  /** One that is missing is printed as its description. */
  pictures?: Pictures | undefined;
  shop?: boolean;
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
/** For a designer's own game, and only where it saves a sheet. */
const SAVING_FIT: Fit = [10, 1.2, 0.34];
const LARGE_FITS: typeof FITS = [
  [16, 1.33, 0.5],
  [16, 1.45, 0.6],
];

/** Text of more characters than this is set once, in a middling fit, since no sheet is to be saved by trying others. */
const LONG = 40_000;
/** A designer's rules of this many sheets have contents and running heads. */
const BOOK = 4;

/** The widest that a diagram is, at its own size, where its lettering is 9 pt. */
const DIAGRAM_WIDTH = 88;
const GUTTER = 7;
/** The least area, in ems. */
const LEAST_AREA: Size = { width: 10, height: 9 };

/** A page's playing time is known to hold only for the default rules and the recommended ones. A designer's is for all its players. */
function isTimed({ ruleOptions, presets, facts }: Illustrated, options: Values): boolean {
  const seated = facts.declared ? { players: options.players } : {};
  const rules = (values: Values = {}): string =>
    writeOptions(ruleOptions, { ...defaultsOf(ruleOptions), ...values, ...seated }).join();
  return [rules(), rules(presets[0]?.options)].includes(rules(options));
}

/** Each is drawn once, however many settings are tried. */
function diagramsOf({ game, options, context }: RulesJob): Typography['diagram'] {
  const drawn = new Map<string, Drawing | undefined>();
  return (name) => {
    const known = game && Object.hasOwn(game.diagrams.named, name);
    if (known && !drawn.has(name))
      drawn.set(name, game.diagrams.named[name]?.draw(options, context.names, context.say));
    return drawn.get(name);
  };
}

/** The rules in one fit: each sheet's shapes, and how far down the last they reach. */
interface Setting {
  drawn: Shape[][];
  reach: number;
  warnings: Message[];
}

/** Throws a Refusal where the paper is too small. A character that no font has is printed as a stand-in. */
export function typesetRules(job: RulesJob): Handout {
  const { game, options, context, rulings, link, pictures = new Map(), shop = false } = job;
  const page = tailor(job.page, game, options, rulings ? 'rulings' : 'print', context.say);
  const fits = context.largePrint ? LARGE_FITS : FITS;
  const isLong = plainText(runsIn(page)).length + blocksOf(page).length > LONG;
  const [tightest, ...roomier] = isLong ? [fits[3] ?? fits[0]] : fits;
  const zoom = context.largePrint ? LARGE_PRINT_ZOOM : 1;
  const { upright, turned } = context.areas;
  const area = upright.width < DIAGRAM_WIDTH * zoom && turned.width > upright.width ? turned : upright;
  if (area.width < LEAST_AREA.width * pt(tightest[0]) || area.height < LEAST_AREA.height * pt(tightest[0])) {
    throw refusal('rules.no-room', { paper: optionNamed('paper'), margin: optionNamed('margin') }, 'paper');
  }
  const gutter = GUTTER * zoom;
  const grid = {
    ...area,
    gutter,
    columns: Math.max(1, Math.floor((area.width + gutter) / (DIAGRAM_WIDTH * zoom + gutter))),
  };
  const outline = outlineOf(page);
  const front = !game || isTimed(game, options) ? page.front : { ...page.front, time: undefined };
  const code = link ? qrCode(link, context.say) : undefined;
  const common = {
    accent: front.colour ? readable(front.colour) : (game?.accent ?? PLAIN_ACCENT),
    sheetWidth: area.width,
    zoom,
    diagram: diagramsOf(job),
    pictures,
    headings: new Set(outline.flatMap((heading) => (titleOf(heading) ? heading.id : []))),
    say: context.say,
    shop,
  };
  const byline = bylineOf(page, isOurs(game), context.say);
  // A page that ends with no credits of its own has them in its title block, where they can take no sheet to themselves.
  const isCredited = !!game || page.sections.at(-1)?.role === 'credits';

  function set([points, leading, gap]: Fit): Setting {
    const [size, line] = [pt(points), pt(points) * leading];
    // A passage may be measured before it is set, and warns each time.
    const warnings = new Map<string, Message>();
    const depth = area.height - (game ? 0 : runningHeadHeight({ line }));
    const typography: Typography = {
      ...common,
      size,
      line,
      gap: size * gap,
      depth,
      warn: (warning) => warnings.set(JSON.stringify(warning), warning),
    };
    const { wide, narrow } = containersOf(grid, typography);
    const credits = isCredited ? creditBoxes(byline, !!game, narrow) : [];
    const regions = [
      { columns: 1, boxes: titleBlockBoxes(context.title, front, isCredited ? [] : byline, wide) },
      ...regionsOf(withHeadings(page), grid, typography, [...credits, ...(link ? linkBoxes(link, code, narrow) : [])]),
    ];
    const sheets = flow(regions, grid);
    const isBook = !game && sheets.length >= BOOK;
    return {
      drawn: isBook ? bookSheets(context.title, outline, regions, grid, typography) : sheets.map(compose),
      reach: Math.max(0, ...(sheets.at(-1) ?? []).map(({ y, height }) => y + height)),
      warnings: [...warnings.values()],
    };
  }

  let tight = set(tightest);
  // The rules that are written for a race are wordy, and should not run a few lines on to a second sheet.
  if (game && !isOurs(game) && !context.largePrint && tight.drawn.length === 2) {
    const small = set(SAVING_FIT);
    if (small.drawn.length === 1) tight = small;
  }
  let best = tight;
  for (const fit of roomier) {
    const attempt = set(fit);
    if (attempt.drawn.length > best.drawn.length) continue;
    best = attempt;
    break;
  }
  for (const warning of best.warnings) context.warn(warning);
  if (link && !code) context.warn(message('rules.link-too-long-for-qr'));
  const sheetsOf = ({ drawn }: Setting, height: number): Drawing[] =>
    drawn.map((shapes, index, { length }) => ({
      width: area.width,
      height,
      shapes,
      alt: context.say('rules.sheet-alt', { title: context.title, sheet: index + 1, sheets: length }),
    }));
  const sheets = sheetsOf(best, area.height);
  if (isOurs(game)) return { kind: 'handout', sheets };
  // The rules of a designer's own game are often short, and so are its pieces.
  const lastOf = (setting: Setting): Drawing | undefined => sheetsOf(setting, setting.reach).at(-1);
  const shallow = [
    () => lastOf(best),
    ...(sheets.length === 1 ? [() => lastOf(tight)] : []),
    ...(sheets.length === 1 && !context.largePrint && tight.reach < area.height * 0.8
      ? [() => lastOf(set(SAVING_FIT))]
      : []),
  ];
  return { kind: 'handout', sheets, shallow };
}
