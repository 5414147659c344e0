/** The whole game on one sheet. */
import { rulesPanel } from '../../../rulebook/typeset/panel.ts';
import { trackSheet } from '../../../track/one-sheet.ts';
import type { OneSheet } from '../../game.ts';
import { ART } from '../art/index.ts';
import type { Options } from '../options.ts';
import { artOf, trackOf, warnOfIdleOptions } from './board.ts';
import { iconsFor } from './key.ts';
import { countersFor } from './pieces.ts';

const NOTE = 'Cut off these tokens, or play with coins or buttons. You also need a die.';

export const oneSheet: OneSheet<Options> = {
  needs: () => ['a die'],
  size: 'length',
  draw(options, context, page) {
    warnOfIdleOptions(options, context);
    const { start, run, mischief, leaping, caught, winning } = iconsFor(options);
    // By the ids of the page's headings.
    const icons = {
      setup: start,
      'roll-1-to-5-run': run,
      'roll-a-6-make-mischief': mischief,
      'axe-spaces': leaping,
      'getting-caught': caught,
      winning,
    };
    const style = { accent: ART[options.theme].theme.ink, icons, warn: context.warn };
    return trackSheet(
      {
        track: trackOf(options),
        art: artOf(options, context.say),
        counters: countersFor(options, context.names),
        note: NOTE,
        rules: (width, size) => rulesPanel(page, width, { ...style, size }),
      },
      context,
    );
  },
};
