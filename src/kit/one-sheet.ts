/** A whole game on one sheet, or what to change so that it fits. */
import { lowest } from '../drawing/units.ts';
import { gameOptions, type OneSheet } from '../games/game.ts';
import type { Control, Values } from '../options/declare.ts';
import { optionsOf } from '../options/read.ts';
import { formatFor } from '../print/format.ts';
import { printOptions } from '../print/options.ts';
import { paperLabel, papersBeyond } from '../print/paper.ts';
import type { Handout, PrintContext } from '../print/part.ts';
import { tailor } from '../rulebook/tailor/index.ts';
import { message, Refusal, refusal } from '../text/message.ts';
import type { Order } from './order.ts';

/** The highest value that fits, below one that does not. */
function mostBelow(value: unknown, control: Control | undefined, fits: (value: number) => boolean): number | undefined {
  if (control?.kind !== 'integer') return undefined;
  const { min, step } = control;
  const fitting = lowest(0, (Number(value) - min) / step, (steps) => !fits(min + steps * step));
  return fitting > 0 ? min + (fitting - 1) * step : undefined;
}

export function drawOneSheet(order: Order, context: PrintContext): Handout {
  const { game, page, options, print } = order;
  if (!game?.oneSheet) throw refusal('no-one-sheet', {}, 'kit');
  if (!page) throw new TypeError('An order for one sheet needs the rules page.');
  const { draw, size, unused = [] }: OneSheet<Values> = game.oneSheet;
  const drawn = (values: Values, within: PrintContext): Handout | undefined =>
    draw(values, within, tailor(page, game, values, 'one-sheet'));
  const declared = gameOptions(game);
  const changed = optionsOf(game.kitOptions)
    .filter(([key, option]) => options[key] !== option.default)
    .map(([key]) => key);

  const sheet = drawn(options, context);
  if (sheet) {
    for (const key of changed.filter((each) => unused.includes(each))) {
      context.warn(message('no-effect', { key, other: 'kit', text: 'one-sheet' }));
    }
    return sheet;
  }

  const fits = (values: Values, settings: Partial<Order['print']> = {}): boolean => {
    const job = { ...print, ...settings };
    const { areas } = formatFor(job, { game: '', settings: '', credits: '' });
    try {
      return !!drawn({ ...options, ...values }, { ...context, areas, largePrint: job.largePrint, warn: () => {} });
    } catch (error) {
      // A declared game may not work at a smaller size.
      if (error instanceof Refusal) return false;
      throw error;
    }
  };
  const most = size ? mostBelow(options[size], declared[size]?.control, (value) => fits({ [size]: value })) : undefined;
  const spare = [
    ...changed.filter((key) => fits({ [key]: declared[key]?.default })),
    ...(print.largePrint && fits({}, { largePrint: false }) ? ['largePrint'] : []),
    ...(print.margin && fits({}, { margin: printOptions.margin.default }) ? ['margin'] : []),
  ];
  const paper = papersBeyond(print.paper).find((each) => fits({}, { paper: each }));
  const smaller = size && most !== undefined ? { key: size, most } : undefined;
  throw refusal('one-sheet-too-small', { on: paperLabel(print.paper), smaller, spare, paper }, 'kit');
}
