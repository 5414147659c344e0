/** A race's faults, each with its words and its fix from the catalogue. */
import { type Fault, type FaultCode, faultOf } from '../../../rulebook/fault.ts';
import type { Place } from '../../../rulebook/page.ts';
import { type Slots, settingNamed } from '../../../text/message.ts';
import type { Code } from '../../../text/topics.ts';
import type { DeclaredRow } from './declaration.ts';

type KeyOf<Each> = Each extends `race-faults.${infer Key}.fix` ? Key : never;

/** Where the catalogue has a fault's words, and its fix under the same key with `.fix`. */
export type FaultKey = KeyOf<Code>;

export function raceFault(code: FaultCode, at: Place, key: FaultKey, values: Slots = {}): Fault {
  return faultOf(code, at, `race-faults.${key}`, values);
}

/** A key to change: as the page spells it, and as a form would name it. */
export function change(key: string, value: string | number): Slots {
  return { key, value: String(value), setting: settingNamed(key, String(value)) };
}

export const doesAt = (row: DeclaredRow): Place => row.cells.does ?? row.at;
