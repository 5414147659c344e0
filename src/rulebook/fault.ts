import { type Message, message, type Slots } from '../text/message.ts';
import type { Code } from '../text/topics.ts';
import type { Place } from './page.ts';

/** Every kind of fault, and whether it fails a page unless it is given as `advice`. The codes are a promise: docs/rules-pages.md lists them. */
export const SEVERITIES = {
  'front-missing': 'error',
  'front-syntax': 'error',
  'front-key-unknown': 'error',
  'front-key-missing': 'error',
  'front-value': 'error',
  'section-missing': 'error',
  'section-empty': 'error',
  'id-duplicate': 'error',
  'link-broken': 'error',
  'link-unsafe': 'error',
  'anchor-broken': 'error',
  'image-broken': 'error',
  'image-alt': 'warning',
  'encoding-guessed': 'warning',
  'diagram-unknown': 'error',
  'component-unused': 'error',
  'component-count': 'error',
  'component-unlisted': 'warning',
  'kit-value': 'error',
  'kit-overflow': 'error',
  'kit-short': 'warning',
  'credit-missing': 'error',
  'credit-unnamed': 'warning',
  'raw-html': 'warning',
  'content-lost': 'warning',
  'dialect-unread': 'warning',
  'character-missing': 'error',
  'condition-unknown': 'error',
  'term-unknown': 'warning',
  'title-mismatch': 'error',
  'translation-drift': 'error',
  'number-mismatch': 'error',
  'option-invalid': 'error',
  'fence-unknown': 'error',
  'example-missing': 'error',
  'example-claim': 'error',
  'example-illegal': 'error',
  'example-outcome': 'error',
  'play-unwinnable': 'error',
  'play-no-move': 'error',
  'play-unproven': 'warning',
  'race-table': 'error',
  'race-value': 'error',
  'race-effect': 'error',
  'race-off-board': 'error',
  'race-space-twice': 'error',
  'race-loop': 'error',
  'race-trap': 'error',
  'race-no-effect': 'warning',
  'race-no-question': 'warning',
  'race-unreached': 'warning',
  'race-first-throw': 'warning',
  'race-stuck': 'warning',
  'race-seat': 'warning',
  'race-long': 'warning',
  'race-link-chain': 'warning',
  'race-early-catch': 'warning',
  'race-chaser-weak': 'warning',
  'race-chaser-strong': 'warning',
} as const;

export type FaultCode = keyof typeof SEVERITIES;

export interface Fault extends Place {
  severity: 'error' | 'warning';
  code: FaultCode;
  message: Message;
  fix: Message;
}

export function fault(code: FaultCode, { line, column }: Place, message: Message, fix: Message): Fault {
  return { line, column, severity: SEVERITIES[code], code, message, fix };
}

/** The codes in the catalogue that have a fix beside them. */
export type FixedCode = { [Key in Code]: `${Key}.fix` extends Code ? Key : never }[Code];

/** A fault in the words of one message, and of the fix beside it. Both are given the same values. */
export function faultOf(code: FaultCode, at: Place, words: FixedCode, values?: Slots): Fault {
  return fault(code, at, message(words, values), message(`${words}.fix`, values));
}

/** A fault, before or after it is put into words. */
export type Graded = Pick<Fault, 'severity'>;

/** The fault as a warning, where it leaves a page fit to play from. */
export function advice<Found extends Graded>(found: Found): Found {
  return { ...found, severity: 'warning' };
}

export function isError({ severity }: Graded): boolean {
  return severity === 'error';
}

export function tally(faults: readonly Graded[]): { errors: number; warnings: number } {
  const errors = faults.filter(isError).length;
  return { errors, warnings: faults.length - errors };
}

export const TOP: Place = { line: 1, column: 1 };
