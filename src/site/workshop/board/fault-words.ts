/** Tells a fault by the Design pane's fields and buttons, where the validator speaks of keys, rows and cells. */
import { readDoes } from '../../../games/race/engine/spelling.ts';
import { doesInWords } from '../../../games/race/words.ts';
import type { Message } from '../../../text/message.ts';
import { retold, type Say } from '../../../text/say.ts';
import { byLabels } from '../../form/naming.ts';
import { hasLine } from '../words/table-edits.ts';
import { asRace } from './does.ts';
import { ABOUT_FIELDS, chaserFields, RACE_FIELDS, WRONG } from './fields.ts';
import type { PageText } from './page-text.ts';

/** The values that hold an effect as a page spells it. */
const SPELT = ['said', 'done', 'does', 'mend'];

/** A fault of a kit's table is given its item and its row, by its `line`. */
export function inDesignWords(say: Say, page: PageText, { code, values }: Message, line = 0): string {
  const fields = { ...ABOUT_FIELDS, ...RACE_FIELDS, ...chaserFields(page.options.length), wrong: WRONG };
  const worded = Object.entries(values).map(([name, value]) => {
    const does = SPELT.includes(name) && typeof value === 'string' && readDoes(value);
    return [name, does ? doesInWords(asRace(page), does, { within: true }) : value];
  });
  const item = page.kit.find(({ tables }) => tables.some((table) => hasLine(table, line)));
  const place = item && { item: item.name, row: item.rows.findIndex((row) => row.line === line) + 1 };
  const race = retold(say, 'race-faults', 'design.fault');
  const inDesign = item || code !== 'faults.kit.in-table' ? retold(race, 'faults.kit', 'design.kit.fault') : race;
  return byLabels(inDesign, fields)({ code, values: { ...Object.fromEntries(worded), ...place } });
}
