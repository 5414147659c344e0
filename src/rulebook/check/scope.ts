/** An engine reads no prose. Where a page has rules of its own there, its check and its playtest must say so. */
import { listOf, type Message, message, type Slot } from '../../text/message.ts';
import type { Say } from '../../text/say.ts';
import { quoted } from '../../text/wording.ts';
import { TOP } from '../fault.ts';
import { plainText, type RulesPage, type Section, statesRules } from '../page.ts';
import { proseOf } from './prose.ts';

const MOST_NAMED = 6;

export interface Scope<Words = Message> {
  /** What was followed and what was not, in one line. */
  note: Words;
  /** The sections that hold what was not. The words before the first have no title. */
  notFollowed: { title: string; line: number }[];
}

type Stretch = Pick<Section, 'title' | 'role' | 'at'> & { passages: string[] };

/** Spacing, capitals and the braces round a term change no rule. */
function stretchesOf({ intro, sections }: RulesPage): Stretch[] {
  const opening = { title: '', role: 'other', at: intro[0]?.at ?? TOP, blocks: intro } as const;
  return [opening, ...sections].map(({ title, role, at, blocks }) => {
    const prose = proseOf(blocks).map(({ runs }) => plainText(runs));
    const code = blocks.flatMap((block) => (block.type === 'code' ? block.text : []));
    const passages = [...prose, ...code].map((text) => text.toLowerCase().replace(/[\s{}]/g, '')).filter(Boolean);
    return { title, role, at, passages };
  });
}

function differingFrom(others: readonly Stretch[]): (stretch: Stretch) => boolean {
  const known = new Set(others.flatMap(({ passages }) => passages));
  return ({ passages }) => passages.some((passage) => !known.has(passage));
}

/** Those in which a passage is added or reworded, or from which a rule is taken away. */
function changedStretches(own: readonly Stretch[], original: readonly Stretch[]): Stretch[] {
  const shortened = original.filter(statesRules).filter(differingFrom(own));
  const isAddedTo = differingFrom(original);
  const changed = own.filter((each) => isAddedTo(each) || shortened.some(({ title }) => title === each.title));
  const gone = shortened.filter(({ title }) => !own.some((each) => each.title === title));
  return [...changed, ...gone.map((each) => ({ ...each, at: TOP }))];
}

function namesOf(stretches: readonly Stretch[]): Slot {
  const names = stretches
    .slice(0, MOST_NAMED)
    .map(({ title }) => (title ? quoted(title) : message('faults.scope.opening')));
  const more = stretches.length - names.length;
  return listOf(more > 0 ? [...names, message('faults.scope.more', { count: more })] : names, 'and');
}

/**
 * `original` is our own page for the game, if it is one of ours. Without it the page declares its game, and none of its
 * prose is followed. There is nothing to say of a page that has no rules but those of its engine.
 */
export function scopeOf(page: RulesPage, game: { title: string }, original?: RulesPage): Scope | undefined {
  const own = stretchesOf(page);
  const unread = original
    ? changedStretches(own, stretchesOf(original))
    : own.filter((each) => statesRules(each) && each.passages.length > 0);
  if (unread.length === 0) return undefined;
  const values = { game: game.title, sections: namesOf(unread) };
  return {
    note: message(original ? 'faults.scope.changed' : 'faults.scope.declared', values),
    notFollowed: unread.map(({ title, at }) => ({ title, line: at.line })),
  };
}

/** The field that a JSON report gains, where there is something to say. */
export function scopeJson(scope: Scope | undefined, say: Say): { scope?: Scope<string> } {
  return scope ? { scope: { ...scope, note: say(scope.note) } } : {};
}
