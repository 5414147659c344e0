import { requireGame } from '../../src/games/index.ts';
import { requireSettings } from '../../src/games/settings.ts';
import { documentOf, makeKit } from '../../src/kit/kit.ts';
import { fonts } from '../../src/node/fonts.ts';
import { gamePage } from '../../src/node/pages.ts';
import { printOptions } from '../../src/print/options.ts';
import { renderPdf } from '../../src/render/pdf.ts';

/** An order from settings as they are typed: `await orderFor('axe-man', ['board'], { length: 40, paper: 'letter' })`. */
export async function orderFor(id, parts = [], settings = {}) {
  const game = requireGame(id);
  const entries = Object.entries(settings).map(([name, value]) => [name, String(value)]);
  const { options, own } = requireSettings(game, printOptions, entries);
  return { game, page: await gamePage(game), parts, options, print: own };
}

export function pdfOf(order) {
  return renderPdf(documentOf(makeKit(order), order), fonts);
}
