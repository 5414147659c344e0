/** What differs between the rules of two races, a line for each thing. Words and looks that leave play alone are left out. */
import type { Option } from '../../../options/declare.ts';
import { listOf, type Message, message, type Slot } from '../../../text/message.ts';
import { numeral } from '../../../text/wording.ts';
import { answerOptions, chaserOptions, diceInWords, ruleOptions } from '../options.ts';
import { chaserName, doesInWords, spaceInWords, spacesHeading } from '../words.ts';
import { type DeclaredRow, isPrompt, isQuestion, type Race } from './declaration.ts';
import type { Does } from './effects.ts';
import { writeDoes } from './spelling.ts';

/** One version's side of a rule. Two with the same `key` play alike, though their words may name the chaser differently. */
interface Side {
  key: string;
  words: Slot;
}

type Both<Each> = readonly [first: Each, second: Each];

const NOTHING: Side = { key: '', words: message('race-rules.change.nothing') };
const MOST_LINES = 10;

const sideOf = (key: string | number, words: Slot = key): Side => ({ key: String(key), words });

function lineOf(what: Slot, [first, second]: Both<Side>): Message[] {
  if (first.key === second.key) return [];
  return [message('race-rules.change.line', { what, first: first.words, second: second.words })];
}

/** By its label in a form, where it has one. */
function settingOf({ control }: Option<unknown>, value: string | number): Side {
  const named = control.kind === 'choice' ? control.choices : control.kind === 'text' ? control.suggestions : [];
  return sideOf(value, named.find((each) => each.value === value)?.label ?? numeral(value));
}

function effectOf(race: Race, does: Does): Side {
  if (does.length === 0) return NOTHING;
  return sideOf(writeDoes(does), message('race-rules.change.effect', { order: doesInWords(race, does) }));
}

/** A question or a prompt takes time, so it is part of the rules, though what it asks is not. */
function rowOf(race: Race, row: DeclaredRow | null | undefined): Side {
  if (isPrompt(row)) return sideOf('prompt', message('race-rules.change.prompt'));
  const { key, words } = effectOf(race, row?.does ?? []);
  if (!isQuestion(row)) return { key, words };
  return sideOf(`? ${key}`, message('race-rules.change.question', { acts: key !== '', effect: words }));
}

const inBoth = <Each>([first, second]: Both<Race>, read: (race: Race) => Each): Both<Each> => [
  read(first),
  read(second),
];

function keyChanges(races: Both<Race>): Message[] {
  const { wrong } = answerOptions;
  const rules: [Option<unknown>, (race: Race) => Side][] = [
    [ruleOptions.length, ({ length }) => sideOf(length)],
    [ruleOptions.dice, ({ dice }) => sideOf(`${dice.count}d${dice.sides}`, diceInWords(dice))],
    [ruleOptions.finish, ({ finish }) => settingOf(ruleOptions.finish, finish)],
    [ruleOptions.meeting, ({ meeting }) => settingOf(ruleOptions.meeting, meeting)],
    [wrong, (race) => (typeof race.wrong === 'string' ? settingOf(wrong, race.wrong) : effectOf(race, race.wrong))],
  ];
  return rules.flatMap(([{ label }, read]) => lineOf(label, inBoth(races, read)));
}

function chaserChanges(races: Both<Race>): Message[] {
  const [first, second] = inBoth(races, ({ chaser }) => chaser);
  if (!first && !second) return [];
  if (!first || !second) {
    return [message('race-rules.change.chaser', { added: !!second, chaser: chaserName(races[second ? 1 : 0]) })];
  }
  const its = (what: Message): Message => message('race-rules.change.of', { what, chaser: chaserName(races[1]) });
  const keys = (['start', 'pace', 'catches', 'caught'] as const).flatMap((key) => {
    const option = chaserOptions[key];
    return lineOf(its(option.label), [settingOf(option, first[key]), settingOf(option, second[key])]);
  });
  const outDoes = inBoth(races, (race) => effectOf(race, race.chaser?.outDoes ?? []));
  return [...keys, ...lineOf(message('race-rules.change.when-out'), outDoes)];
}

function openerChanges(races: Both<Race>): Message[] {
  const openersOf = (race: Race): Side => {
    const openers = race.openers.toSorted((a, b) => String(a.faces).localeCompare(String(b.faces)));
    const words = openers.map(({ faces, space }) =>
      message('race-rules.opener', { faces: faces.join('+'), place: spaceInWords(race, space) }),
    );
    const key = String(openers.map(({ faces, space }) => [faces, space]));
    return key ? sideOf(key, listOf(words, 'and')) : NOTHING;
  };
  return lineOf(message('race-rules.key.from-start'), inBoth(races, openersOf));
}

/** Of the numbers below `count`, those that changed in the same way share a line. */
function numberedChanges(
  count: number,
  sidesOf: (number: number) => Both<Side>,
  named: (numbers: number[]) => Message,
) {
  const groups = new Map<string, { sides: Both<Side>; numbers: number[] }>();
  for (let number = 1; number < count; number++) {
    const sides = sidesOf(number);
    const key = `${sides[0].key}|${sides[1].key}`;
    const group = groups.get(key) ?? { sides, numbers: [] };
    group.numbers.push(number);
    groups.set(key, group);
  }
  return [...groups.values()].flatMap(({ sides, numbers }) => lineOf(named(numbers), sides));
}

function throwChanges(races: Both<Race>): Message[] {
  const throwOf = (race: Race, total: number): Side => {
    const row = race.declaration.throws.find(({ totals }) => totals.includes(total));
    if (row) return effectOf(race, row.does);
    return total < race.throws.length ? sideOf('move', message('race-rules.change.move')) : NOTHING;
  };
  const hasRow = (total: number): boolean => races.some(({ throws }) => throws[total]);
  return numberedChanges(
    Math.max(...races.map(({ throws }) => throws.length)),
    (total) => inBoth(races, (race) => (hasRow(total) ? throwOf(race, total) : NOTHING)),
    (totals) => message('race-rules.key.throw-row', { totals: listOf(totals, 'or') }),
  );
}

function spaceChanges(races: Both<Race>): Message[] {
  return numberedChanges(
    Math.max(...races.map(({ length }) => length)),
    (space) => inBoth(races, (race) => rowOf(race, space < race.length ? race.rows[space] : null)),
    spacesHeading,
  );
}

/** A deck is shuffled, so all that counts is how many cards do each thing. */
function cardChanges(races: Both<Race>): Message[] {
  const decks = inBoth(races, (race) => race.declaration.cards.map((row) => ({ ...rowOf(race, row), row })));
  return [...new Map(decks.flat().map(({ key, words }) => [key, words]))].flatMap(([key, effect]) => {
    const count = (deck: (typeof decks)[0]): Side =>
      sideOf(deck.reduce((sum, card) => sum + (card.key === key ? card.row.copies : 0), 0));
    return lineOf(message('race-rules.change.cards', { effect }), [count(decks[0]), count(decks[1])]);
  });
}

/** It is never empty. */
export function raceChanges(first: Race, second: Race): Message[] {
  const lines = [keyChanges, chaserChanges, openerChanges, throwChanges, spaceChanges, cardChanges].flatMap((changes) =>
    changes([first, second]),
  );
  if (lines.length === 0) return [message('race-rules.change.none')];
  if (lines.length <= MOST_LINES + 1) return lines;
  return [...lines.slice(0, MOST_LINES), message('race-rules.change.more', { count: lines.length - MOST_LINES })];
}
