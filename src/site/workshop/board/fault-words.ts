/** Tells a fault by the Design pane's fields and buttons, where the validator speaks of keys, rows and cells. */
import { readDoes } from '../../../games/race/engine/spelling.ts';
import { doesInWords } from '../../../games/race/words.ts';
import type { Message } from '../../../text/message.ts';
import { retold, type Say } from '../../../text/say.ts';
import { byLabels } from '../../form/naming.ts';
import { asRace } from './does.ts';
import { ABOUT_FIELDS, chaserFields, RACE_FIELDS, WRONG } from './fields.ts';
import type { PageText } from './page-text.ts';

/** The values that hold an effect as a page spells it. */
const SPELT = ['said', 'done', 'does', 'mend'];

export function inDesignWords(say: Say, page: PageText, { code, values }: Message): string {
  const fields = { ...ABOUT_FIELDS, ...RACE_FIELDS, ...chaserFields(page.options.length), wrong: WRONG };
  const worded = Object.entries(values).map(([name, value]) => {
    const does = SPELT.includes(name) && typeof value === 'string' && readDoes(value);
    return [name, does ? doesInWords(asRace(page), does, { within: true }) : value];
  });
  return byLabels(retold(say, 'race-faults', 'design.fault'), fields)({ code, values: Object.fromEntries(worded) });
}
