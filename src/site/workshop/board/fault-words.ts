import { retold, type Say } from '../../../text/say.ts';
import { byLabels } from '../../form/naming.ts';
import { ABOUT_FIELDS, RACE_FIELDS } from './fields.ts';

/** Tells a fault by the Design pane's fields and buttons, where the validator speaks of keys, rows and cells. */
export function inDesignWords(say: Say): Say {
  return byLabels(retold(say, 'race-faults', 'design.race-faults'), { ...ABOUT_FIELDS, ...RACE_FIELDS });
}
