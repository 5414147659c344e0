/** A page's whole kit on one sheet: its title, its rules, its grids and pads, and along the foot whatever is cut out. */
import type { ComponentOptions } from '../components/formats.ts';
import type { Illustration } from '../components/illustration.ts';
import { COMPONENTS } from '../components/index.ts';
import { type KindedItem, spread } from '../components/spread.ts';
import { circle, group, placed, rect, tagged } from '../drawing/draw.ts';
import { centreOf, inset } from '../drawing/geometry.ts';
import { readable, tint, WHITE } from '../drawing/palette.ts';
import type { Colour, Drawing, Shape } from '../drawing/shapes.ts';
import { pt } from '../drawing/units.ts';
import { lettering, SMALLEST } from '../layout/fitting.ts';
import { paragraph } from '../layout/paragraph.ts';
import type { Run } from '../layout/runs.ts';
import type { Stack } from '../layout/stack.ts';
import { counterEdge, typeSizes } from '../print/one-sheet.ts';
import { packed } from '../print/packing.ts';
import { GLUE, type Handout, type PrintContext } from '../print/part.ts';
import type { Front, RulesPage } from '../rulebook/page.ts';
import { rulesPanel } from '../rulebook/typeset/panel.ts';

/** What a sheet is made from. `page` has been tailored to it. */
export interface KitSheet {
  items: readonly KindedItem[];
  page: RulesPage;
  accent: Colour;
  /** What stands beside the title. */
  picture: Illustration | undefined;
}

/** The masthead's depth with a summary of one line. It grows for more, up to `LONGEST_SUMMARY`. */
const BAND = 21;
const LONGEST_SUMMARY = 11;
const CORNER = 3;
const PADDING = 3.5;
const GAP = 3;
/** The share of the sheet that the rules may take before their type is made smaller. */
const RULES_SHARE = 0.19;

/** Each fact on a line, after its label. */
function factsOf({ players, time, age }: Front, { say }: PrintContext): Run[] {
  const facts = [
    [say('rules.players'), players],
    [say('rules.time'), time],
    [say('rules.age'), age],
  ].filter(([, value]) => value);
  return facts.flatMap(([name, value], line) => [
    { text: `${line ? '\n' : ''}${name} `, bold: true },
    { text: `${value}` },
  ]);
}

/** The title and the summary, between the picture and the facts. It is set in white. */
function masthead({ page: { front }, picture, accent }: KitSheet, width: number, context: PrintContext): Stack {
  const small = { size: SMALLEST, fill: WHITE, anchor: 'start' } as const;
  const facts = factsOf(front, context);
  const factsWidth = facts.length > 0 ? Math.min(46, width * 0.3) : 0;
  const x = picture ? BAND + 2.5 : PADDING;
  const column = { x, width: width - x - factsWidth - 2 * PADDING };
  const summary = paragraph(front.summary, { ...column, y: 0 }, { ...small, face: 'italic' }, 1.1);
  // A longer summary would take room from the game, and the rules can do without it.
  const depth = summary.height < LONGEST_SUMMARY ? summary.height : 0;
  const height = BAND + Math.max(0, depth - SMALLEST * 1.1);
  const disc = inset({ x: 1, y: (height - BAND) / 2, width: BAND, height: BAND }, 2);
  const title = lettering(
    context.title,
    { ...column, y: 2, height: height - depth - 5 },
    { ...small, size: pt(30), face: 'display' },
  );
  const factsBox = { x: width - factsWidth - PADDING, y: 2, width: factsWidth, height: height - 4 };
  const shapes = [
    ...(picture
      ? [
          circle(centreOf(disc), disc.width / 2, { fill: tint(accent, 0.06), saver: 'drop' }),
          ...(picture.isPhoto
            ? picture.draw(inset(disc, 0.6), 'cover', disc.width / 2 - 0.6)
            : picture.draw(inset(disc, 2.7), 'contain')),
        ]
      : []),
    tagged({ role: 'H1' }, title),
    ...(depth ? [placed([tagged({ role: 'P' }, summary.shapes)], { y: height - depth - 2.4 })] : []),
    ...(facts.length > 0
      ? [tagged({ role: 'P' }, lettering(facts, factsBox, { ...small, size: pt(10), anchor: 'end' }))]
      : []),
  ];
  return { shapes, height };
}

/** The masthead and the rules, in one frame. */
function headOf(sheet: KitSheet, panel: Stack, context: PrintContext): Stack {
  const { width } = context.areas.upright;
  const ink = readable(sheet.accent);
  const top = masthead(sheet, width, context);
  const frame = inset({ x: 0, y: 0, width, height: top.height + panel.height }, 0.2);
  const band = rect({ ...frame, height: top.height }, { fill: ink });
  const shapes: Shape[] = [
    rect(frame, { fill: tint(sheet.accent, 0.06), stroke: ink, strokeWidth: 0.4, radius: CORNER }),
    group([band], { clip: { ...frame, radius: CORNER }, saver: 'drop' }),
    ...top.shapes,
    placed(panel.shapes, { y: top.height }),
  ];
  return { shapes, height: frame.height + 0.4 };
}

/** Under a cut across the sheet. It is empty where there is nothing to cut out, and nothing if the pieces do not fit. */
function cutOffs(
  { items }: KitSheet,
  options: ComponentOptions,
  context: PrintContext,
): Pick<Drawing, 'shapes' | 'height'> | undefined {
  const { upright } = context.areas;
  const room = { width: upright.width - 1, height: upright.height };
  const cut = items.filter(({ kind }) => COMPONENTS[kind].loose);
  const pieces = cut.flatMap(({ kind, item }) => COMPONENTS[kind].loose?.(item, options, context, room) ?? []);
  if (pieces.length === 0) return { shapes: [], height: 0 };
  const blocks = pieces.length > 1 ? packed({ kind: 'pieces', pieces, note: '' }, upright) : pieces;
  if (blocks?.length !== 1 || blocks.some(({ width }) => width > upright.width)) return undefined;
  const isGlued = cut.some(({ kind, item }) => COMPONENTS[kind].needs(item, options).includes(GLUE));
  return counterEdge(blocks, context.say(isGlued ? 'components.note.cut-and-glue' : 'components.note.cut'), context);
}

/** A grid that is only written on may be any size, so the page's size for it gives way to what fills the sheet. */
function stretchy({ kind, item }: KindedItem): KindedItem {
  return { kind, item: kind === 'grid' ? { ...item, keys: { ...item.keys, square: null } } : item };
}

/** Nothing, if the kit does not fit. */
export function drawKitSheet(sheet: KitSheet, options: ComponentOptions, context: PrintContext): Handout | undefined {
  const { width, height } = context.areas.upright;
  const { say, warn, largePrint } = context;
  const foot = cutOffs(sheet, options, context);
  if (!foot) return undefined;
  const laid = sheet.items
    .filter(({ kind }) => COMPONENTS[kind].within)
    .map((each) => (foot.height ? each : stretchy(each)));
  const sizes = [...new Set([...typeSizes(context), ...(largePrint ? [] : [pt(11)])])].sort((a, b) => b - a);
  for (const size of sizes) {
    const panel = rulesPanel(sheet.page, width, { size, accent: readable(sheet.accent), say, warn });
    if (laid.length > 0 && panel.height > height * RULES_SHARE && size !== sizes.at(-1)) continue;
    const head = headOf(sheet, panel, context);
    const space = { width, height: height - head.height - foot.height - GAP };
    const middle = space.height >= 0 && spread(laid, space, options, context);
    if (!middle) continue;
    const shapes = [
      ...head.shapes,
      placed(middle, { y: head.height + GAP }),
      placed(foot.shapes, { y: height - foot.height }),
    ];
    return {
      kind: 'handout',
      sheets: [{ width, height, shapes, alt: context.title }],
      trueSize: !!options.square,
    };
  }
  return undefined;
}
