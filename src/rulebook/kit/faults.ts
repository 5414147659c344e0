/** A kit's faults, each with its words and its fix from the catalogue. */
import { message, type Slots } from '../../text/message.ts';
import type { Code } from '../../text/topics.ts';
import { quoted, shownPath } from '../../text/wording.ts';
import { type Fault, type FaultCode, faultOf } from '../fault.ts';
import type { Place } from '../page.ts';
import type { KitItem, KitRow } from './items.ts';

type KeyOf<Each> = Each extends `faults.kit.${infer Key}.fix` ? Key : never;
export type KitFaultKey = KeyOf<Code>;

export function kitFault(key: KitFaultKey, at: Place, values: Slots = {}, code: FaultCode = 'kit-value'): Fault {
  return faultOf(code, at, `faults.kit.${key}`, values);
}

/**
 * The fault, moved to a cell of an item's table, or to a whole row if `index` is none of its columns. A file has no lines
 * on the page, so its faults stand at their item and name their row.
 */
export function inCell(
  found: Fault,
  { from, at, columns }: Pick<KitItem, 'from' | 'at' | 'columns'>,
  { line, starts }: Pick<KitRow, 'line' | 'starts'>,
  index = -1,
): Fault {
  const heading = columns[index]?.heading;
  const values = { column: heading ? quoted(heading) : String(index + 1), whole: index < 0, message: found.message };
  if (from === null)
    return { ...found, line, column: starts[index] ?? 1, message: message('faults.kit.in-table', values) };
  return { ...found, ...at, message: message('faults.kit.in-file', { ...values, file: shownPath(from), row: line }) };
}
