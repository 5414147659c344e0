/** The whole game on one sheet. */

import { rulesPanel } from '../../../rulebook/typeset/panel.ts';
import { message } from '../../../text/message.ts';
import { trackSheet } from '../../../track/one-sheet.ts';
import type { OneSheet } from '../../game.ts';
import { ART } from '../art/index.ts';
import type { Options } from '../options.ts';
import { artOf, trackOf, warnOfIdleOptions } from './board.ts';
import { iconsFor } from './key.ts';
import { countersFor } from './pieces.ts';

export const oneSheet: OneSheet<Options> = {
  needs: () => [message('axe-man.one-sheet.needs')],
  size: 'length',
  draw(options, context, page) {
    warnOfIdleOptions(options, context);
    const { start, run, mischief, leaping, caught, winning } = iconsFor(options);
    // By the ids that the page gives its headings, which stay the same in any words.
    const icons = { setup: start, run, mischief, 'axe-spaces': leaping, caught, winning };
    const style = { accent: ART[options.theme].theme.ink, icons, warn: context.warn, say: context.say };
    return trackSheet(
      {
        track: trackOf(options, context.say),
        art: artOf(options, context.say),
        counters: countersFor(options, context),
        note: context.say('axe-man.one-sheet.note'),
        rules: (width, size) => rulesPanel(page, width, { ...style, size }),
      },
      context,
    );
  },
};
