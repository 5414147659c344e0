import { playable } from '../games/game.ts';
import { optionsOf } from '../options/read.ts';
import { paperLabel } from '../print/paper.ts';
import { type Handout, NoRoom, type PrintContext } from '../print/part.ts';
import { tailor } from '../rulebook/tailor/index.ts';
import { message, optionNamed, refusal, settingNamed } from '../text/message.ts';
import type { Order } from './order.ts';

export function drawOneSheet({ game, page, options, print }: Order, context: PrintContext): Handout {
  if (!game?.oneSheet) throw refusal('kit.no-one-sheet', { setting: settingNamed('kit', 'full') }, 'kit');
  if (!page) throw new TypeError('An order for one sheet needs the rules page.');
  const { draw, unused = [] } = game.oneSheet;
  const sheet = draw(options, context, tailor(page, playable(game), options, 'one-sheet', context.say));
  if (!sheet) throw new NoRoom(message('kit.one-sheet-too-small', { paper: paperLabel(print.paper) }), 'kit');
  for (const [key, option] of optionsOf(game.kitOptions)) {
    if (!unused.includes(key) || options[key] === option.default) continue;
    context.warn(message('print.no-effect', { option: optionNamed(key), setting: settingNamed('kit', 'one-sheet') }));
  }
  return sheet;
}
