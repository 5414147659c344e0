/** From drawn parts to finished sheets. */

import { d, group, path, placed, readAloud, tagged } from '../drawing/draw.ts';
import type { Shape, Sheet, Size } from '../drawing/shapes.ts';
import { optionNamed, refusal, settingNamed } from '../text/message.ts';
import type { Say } from '../text/say.ts';
import { tableNumber } from './foot.ts';
import { onPaper, type SheetFormat, shopSheet, trimmedSheet } from './format.ts';
import { withoutHairlines } from './hairlines.ts';
import { type DrawnPart, extentOf, layOut, PART_GAP, type SheetPlan } from './layout.ts';
import type { PrintOptions } from './options.ts';
import { CUT_LINE } from './part.ts';

const MOST_SHEETS = 2000;

function allowSheets(each: number, { copies, group: people, tournament }: PrintOptions): void {
  if (each * copies <= MOST_SHEETS) return;
  const job = { sheets: each * copies, most: MOST_SHEETS };
  const fitting = Math.floor(MOST_SHEETS / each);
  if (fitting > 0)
    throw refusal('print.too-many-copies', { ...job, setting: settingNamed('copies', String(fitting)) }, 'copies');
  if (tournament) throw refusal('print.too-many-tables', { ...job, option: optionNamed('tournament') }, 'tournament');
  if (people) throw refusal('print.too-many-tables', { ...job, option: optionNamed('group') }, 'group');
  throw refusal('print.too-many-sheets', { ...job, option: optionNamed('margin') }, 'paper');
}

/** Where pieces share a handout's sheet, one cut parts them, so that the rules or the answers are kept whole. */
function partingCut({ kind, items: [handout, pieces] }: SheetPlan, { width }: Size): Shape[] {
  if (kind !== 'handout' || !handout || !pieces) return [];
  return [path(d`M0 ${handout.drawing.height + PART_GAP / 2}h${width}`, CUT_LINE)];
}

/** A board is centred on its sheet. Handouts and pieces start at the top, which leaves the spare paper in one piece. */
function arranged(plan: SheetPlan, area: Size): Shape[] {
  const spare = (plan.across ? area.width : area.height) - extentOf(plan);
  let along = plan.kind === 'board' ? spare / 2 : 0;
  // Sets of pieces share their left edge, as their notes do.
  const widest = plan.kind === 'pieces' ? Math.max(...plan.items.map(({ drawing }) => drawing.width)) : 0;
  const items = plan.items.map(({ drawing }) => {
    const centred = { x: (area.width - (widest || drawing.width)) / 2, y: (area.height - drawing.height) / 2 };
    const shape = placed(readAloud(drawing), plan.across ? { ...centred, x: along } : { ...centred, y: along });
    along += (plan.across ? drawing.width : drawing.height) + PART_GAP;
    return shape;
  });
  return [...items, ...partingCut(plan, area)];
}

/** The other side of a sheet. It is blank where the sheet has no backs, so that no other part lands behind it. */
function backOf({ back, orientation }: SheetPlan, front: string, format: SheetFormat): Sheet {
  const name = format.footText.say('print.back-of', { front });
  const shapes = back ? onPaper(format, orientation, readAloud(back), { name, trueSize: false }) : [];
  return { ...format.paper, shapes, alt: name, bookmarks: [], isBack: true };
}

/** One kit's sheets. If any has backs, each is followed by its other side. */
export function sheetsOf(parts: readonly DrawnPart[], format: SheetFormat, print: PrintOptions): Sheet[] {
  const { shop } = print;
  const { say } = format.footText;
  const plans = layOut(parts, format, shop, (sheets) => allowSheets(sheets, print));
  const hasBacks = plans.some(({ back }) => back);
  const begun = new Set<string>();
  const sheets = plans.flatMap((plan, index): Sheet[] => {
    const bookmarks = plan.items.map(({ part }) => part).filter((part) => !begun.has(part) && begun.add(part));
    const held = say.list(
      plan.items.map((item) => item.name),
      'and',
    );
    const { table } = plan;
    const place = say('rules.sheet-of', { sheet: index + 1, sheets: plans.length });
    const name = [held, ...(table ? [say('kit.seating.table', { table })] : []), place].join(' · ');
    const map = plan.map ?? (table ? (space: Size) => tableNumber(table, space, say) : undefined);
    const details = { name, trueSize: plan.items.some((item) => item.trueSize), map };
    const [first] = plan.items;
    if (plan.kind === 'shop' && first) return [{ ...shopSheet(first.drawing, format.footText, details), bookmarks }];
    if (plan.kind === 'trimmed' && first) return [{ ...trimmedSheet(first.drawing), bookmarks }];
    const shapes = onPaper(format, plan.orientation, arranged(plan, format.areas[plan.orientation]), details);
    const whole = shop ? { x: 0, y: 0, ...format.paper } : undefined;
    const front = { ...format.paper, shapes, alt: name, bookmarks };
    const sides = hasBacks ? [front, backOf(plan, name, format)] : [front];
    return sides.map((side) => ({ ...side, trim: whole, bleed: whole }));
  });
  return shop ? withoutHairlines(sheets) : sheets;
}

/** How many sheets of paper they take. */
export function leavesOf(sheets: readonly Sheet[]): number {
  return sheets.filter(({ isBack }) => !isBack).length;
}

/** The kit `copies` times over. Later copies show the first one's shapes, which a PDF then stores once. */
export function collated(sheets: readonly Sheet[], copies: number, say: Say): Sheet[] {
  const copy = (number: number): Sheet[] =>
    sheets.map((sheet, index) => ({
      ...sheet,
      shapes: [
        tagged({ role: 'Figure', alt: say('print.copy.alt', { number, sheet: sheet.alt }) }, [group(sheet.shapes)]),
      ],
      bookmarks: index === 0 ? [say('print.copy.name', { number })] : [],
    }));
  return [...sheets, ...Array.from({ length: copies - 1 }, (_, index) => copy(index + 2)).flat()];
}
