/** A whole game on one sheet, or what to change so that it fits. */
import { gameOptions, type OneSheet } from '../games/game.ts';
import type { Values } from '../options/declare.ts';
import { optionsOf } from '../options/read.ts';
import { formatFor } from '../print/format.ts';
import { printOptions } from '../print/options.ts';
import { paperLabel, papersBeyond } from '../print/paper.ts';
import type { Handout, PrintContext } from '../print/part.ts';
import { tailor } from '../rulebook/tailor/index.ts';
import { message, refusal } from '../text/message.ts';
import type { Order } from './order.ts';

/** The highest of `from`, `from + step` and so on, below `to`, that passes a test which smaller ones pass too. */
function highest(from: number, to: number, step: number, passes: (value: number) => boolean): number | undefined {
  let [low, high] = [-1, Math.ceil((to - from) / step)];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (passes(from + middle * step)) low = middle;
    else high = middle;
  }
  return low < 0 ? undefined : from + low * step;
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
    return !!drawn({ ...options, ...values }, { ...context, areas, largePrint: job.largePrint, warn: () => {} });
  };
  const control = size && declared[size]?.control;
  const most =
    control && control.kind === 'integer'
      ? highest(control.min, Number(options[size]), control.step, (value) => fits({ [size]: value }))
      : undefined;
  const spare = [
    ...changed.filter((key) => fits({ [key]: declared[key]?.default })),
    ...(print.largePrint && fits({}, { largePrint: false }) ? ['largePrint'] : []),
    ...(print.margin && fits({}, { margin: printOptions.margin.default }) ? ['margin'] : []),
  ];
  const paper = papersBeyond(print.paper).find((each) => fits({}, { paper: each }));
  const smaller = size && most !== undefined ? { key: size, most } : undefined;
  throw refusal('one-sheet-too-small', { on: paperLabel(print.paper), smaller, spare, paper }, 'kit');
}
