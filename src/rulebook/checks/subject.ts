import type { Values } from '../../options/declare.ts';
import { type Entry, readOptions } from '../../options/read.ts';
import type { Testable } from '../../playtest/study.ts';
import { worded } from '../../text/message.ts';
import { quoted } from '../../text/wording.ts';
import type { Described } from '../facts.ts';
import { type Fault, fault } from '../fault.ts';
import type { Place } from '../page.ts';

/** As much of a game as a page is held against. */
export interface Subject extends Described, Testable<Values, unknown> {
  id: string;
  title: string;
  diagrams: { named: Readonly<Record<string, unknown>> };
}

/** What one check found, and a few words on what it covered. */
export interface Finding {
  faults: Fault[];
  detail: string;
}

/** The rule options that a page names. They are of use only if there are no faults. */
export function optionsNamed(
  game: Subject,
  entries: readonly Entry[],
  at: Place,
): { options: Values; faults: Fault[] } {
  const { values, problems } = readOptions(game.ruleOptions, entries);
  const fix = `Write it as you would for "kitpress referee ${game.id}".`;
  const faults = problems
    .slice(0, 10)
    .map(({ name, complaint }) => fault('option-invalid', at, `${quoted(`--${name}`)} ${worded(complaint)}.`, fix));
  return { options: values, faults };
}
