/** From a page with a `race` key to its declaration, with a fault for whatever cannot be read. */
import { printable } from '../../../drawing/measure.ts';
import { complaining, type Declared, type Values } from '../../../options/declare.ts';
import { defaultsOf, optionsOf, sameName } from '../../../options/read.ts';
import { advice, type Fault, type FaultCode, fault } from '../../../rulebook/fault.ts';
import { ends, rangeOf, readPlayers } from '../../../rulebook/numbers.ts';
import type { Block, Front, FrontEntry, FrontValue, Place, RulesPage } from '../../../rulebook/page.ts';
import type { ParsedPage } from '../../../rulebook/parse/index.ts';
import { worded } from '../../../text/message.ts';
import { didYouMean, listed, nearest, quoted } from '../../../text/wording.ts';
import { type Dice, diceInWords, diceOf, kitOptions, type Options, ruleOptions } from '../options.ts';
import { canThrow, type Declaration, type Opener } from './declaration.ts';
import { plainWords, spaceNamed } from './effects.ts';
import { readTables, tablesIn } from './tables.ts';

const { length, dice, finish, meeting } = ruleOptions;
const KEYS: Declared<Values> = { length, dice, finish, meeting, layout: kitOptions.layout, theme: kitOptions.theme };
const FROM_START = 'from-start';
const [, MOST_PLAYERS] = ends(rangeOf(ruleOptions.players));

const SPOILS_ONLY_PRINT: readonly FaultCode[] = ['character-missing', 'number-mismatch'];

function openersOf({ at, text, entries }: FrontValue, thrown: Dice, faults: Fault[]): Opener[] {
  const sample = `${[1, 2, 2].slice(-thrown.count).join('+')}: 5`;
  if (!entries && text !== '') {
    const fix = `Give each throw an indented line below it, like "${sample}".`;
    faults.push(fault('front-value', at, `"${FROM_START}" must have throws under it.`, fix));
  }
  const openers: Opener[] = [];
  for (const { key, at, value } of entries ?? []) {
    const faces = plainWords(key)
      .split(/ ?[+,&] ?| and | /)
      .map(Number)
      .sort((a, b) => a - b);
    const space = spaceNamed(plainWords(value.text ?? '').replace(/^(go to )?(space )?/, ''));
    if (!faces.every(Number.isInteger) || !canThrow(thrown, faces)) {
      const words = `${quoted(key)} is not a throw of ${diceInWords(thrown)}.`;
      faults.push(fault('front-value', at, words, `Write what each die shows, like "${sample}".`));
    } else if (space === undefined) {
      faults.push(
        fault('front-value', value.at, `The throw ${quoted(key)} must lead to a space.`, `Write it like "${sample}".`),
      );
    } else if (openers.some((each) => String(each.faces) === String(faces))) {
      faults.push(
        fault('front-value', at, `The throw ${quoted(key)} is given twice.`, 'Remove one: either order counts.'),
      );
    } else openers.push({ faces, space, at: value.at });
  }
  return openers;
}

function readKeys(race: FrontValue, faults: Fault[]): Pick<Declaration, 'options' | 'places' | 'openers'> {
  const values: Record<string, unknown> = defaultsOf({ ...ruleOptions, ...kitOptions });
  const places: Record<string, Place> & Declaration['places'] = { race: race.at };
  const names = [...Object.keys(KEYS), FROM_START];
  if (!race.entries && !/^(|true|yes|~|null)$/i.test(race.text ?? '-')) {
    const fix = 'Give each an indented line below it, like "  length: 30", with a space after the colon.';
    faults.push(fault('front-value', race.at, '"race" must have keys under it.', fix));
  }
  let fromStart: FrontValue | undefined;
  for (const { key, at, value } of race.entries ?? []) {
    const name = names.find((each) => sameName(each, key));
    const option = optionsOf(KEYS).find(([each]) => each === name)?.[1];
    const parsed = option?.parse(value.text ?? '');
    if (!name) {
      const fix = sameName(key, 'players') ? 'Put it at the left margin, beside "title".' : `Use ${listed(names)}.`;
      faults.push(
        fault('front-key-unknown', at, `${quoted(key)} is not a key of a race${didYouMean(key, names)}.`, fix),
      );
    } else if (places[name]) faults.push(fault('front-syntax', at, `"${name}" is given twice.`, 'Remove one of them.'));
    else if (!option || !parsed) fromStart = value;
    else if ('value' in parsed) values[name] = parsed.value;
    else {
      const choices = option.control.kind === 'choice' ? option.control.choices.map((each) => each.value) : [];
      const fix = `Write it like "${name}: ${nearest(value.text ?? '', choices) ?? option.format(option.default)}".`;
      faults.push(fault('front-value', value.at, worded(complaining(parsed.complaint, `"${name}"`)), fix));
    }
    if (name) places[name] = value.at;
  }
  const options = values as Options;
  return { options, places, openers: fromStart ? openersOf(fromStart, diceOf(options.dice), faults) : [] };
}

function playersOf({ players }: Front, at: Place, faults: Fault[]): Declaration['players'] {
  const stated = readPlayers(players);
  if (stated.least === undefined && stated.most === undefined) return null;
  const { most = Math.max(stated.least ?? 1, MOST_PLAYERS), least = Math.min(2, most) } = stated;
  if (stated.doubtful) {
    const words = `${quoted(players)} is read as exactly ${least}.`;
    faults.push(advice(fault('front-value', at, words, 'Write a number, or a range such as "2 to 4".')));
  }
  if (most > MOST_PLAYERS) {
    const words = `The page says ${quoted(players)}, but a race seats up to ${MOST_PLAYERS}.`;
    const found = fault('number-mismatch', at, words, 'Lower the number, and print a kit for each table.');
    faults.push(least > MOST_PLAYERS ? found : advice(found));
  }
  return [Math.max(1, least), Math.min(Math.max(1, most), MOST_PLAYERS)];
}

/** The shortest and the longest time in "10 to 20 minutes", "1 h 30" or "half an hour". */
function minutesOf(time = ''): Declaration['minutes'] {
  const words = plainWords(time)
    .replace('half an hour', '30 minutes')
    .replace(/\b(an|one) hour/, '1 hour')
    .replace(/(?<=\d),(?=\d)/, '.');
  const parts = words.split(/-|\bto\b|\bor\b/).filter((part) => /\d/.test(part));
  const [first = '', last = ''] = [parts[0], parts.at(-1)];
  const minutesIn = (part: string): number => {
    const hours = /(\d+(?:\.\d+)?) ?h\D*(\d*)/.exec(part);
    return hours ? Number(hours[1]) * 60 + Number(hours[2]) : Number(/\d+/.exec(part)?.[0]);
  };
  const most = minutesIn(last);
  if (!most) return null;
  if (/up to|under|less than|at most|max|</.test(words)) return [0, most];
  // In "1 to 2 hours", the unit is that of both ends.
  const shared = minutesIn(first + last.replace(/^[\s\d.]+/, ''));
  return [/\d\s*$/.test(first) && shared <= most ? shared : minutesIn(first), most];
}

function creditOf({ designer, year }: Front): string {
  if (/^traditional$/i.test(designer)) return 'A traditional game';
  return designer ? printable([`Game by ${designer}`, year].filter(Boolean).join(', ')) : 'Made with Kitpress';
}

/** The tables are the game, and hold its answers, so they are no part of its prose. */
function proseOnly(page: RulesPage): RulesPage {
  const tables = tablesIn(page);
  const kept = (blocks: Block[]): Block[] =>
    blocks.flatMap((block): Block[] => {
      if (block.type === 'aside') return [{ ...block, blocks: kept(block.blocks) }];
      if (block.type === 'list')
        return [{ ...block, items: block.items.map((item) => ({ ...item, blocks: kept(item.blocks) })) }];
      return tables.has(block) ? [] : [block];
    });
  return {
    ...page,
    intro: kept(page.intro),
    sections: page.sections.map((each) => ({ ...each, blocks: kept(each.blocks) })),
  };
}

/** A key of the race that has lost its indent would otherwise be passed over as another program's. */
function strayFaults(foreign: readonly FrontEntry[]): Fault[] {
  return foreign.flatMap(({ key, at, value }) => {
    const option = optionsOf(KEYS).find(([name]) => sameName(name, key))?.[1];
    if (option ? 'complaint' in option.parse(value.text ?? '') : !sameName(key, FROM_START)) return [];
    return fault(
      'front-key-unknown',
      at,
      `${quoted(key)} belongs under "race".`,
      'Put it there, indented by 2 spaces.',
    );
  });
}

/** `page` is what is left once the declaration is taken out, and `faults` are all the page's so far. */
export function readRace(
  parsed: ParsedPage,
  { value: race, foreign }: NonNullable<ParsedPage['race']>,
  id: string,
): { declaration: Declaration | undefined; page: RulesPage; faults: Fault[] } {
  const { page, frontPassages } = parsed;
  const { front } = page;
  const placeOf = (key: 'players' | 'time'): Place => frontPassages[key]?.[0]?.[0]?.at ?? race.at;
  const { spaces, cards, faults } = readTables(page);
  const { options, places, openers } = readKeys(race, faults);
  const players = playersOf(front, placeOf('players'), faults);
  const [least, most] = players ?? [1, MOST_PLAYERS];
  const strays = strayFaults(foreign);
  const declaration: Declaration = {
    kind: 'race',
    id,
    title: printable(front.title),
    credit: creditOf(front),
    options: { ...options, players: Math.min(Math.max(options.players, least), most) },
    places: { ...places, time: placeOf('time') },
    players,
    minutes: minutesOf(front.time),
    explained: page.sections.some(({ role, blocks }) => role === 'playing' && blocks.length > 0),
    openers,
    spaces,
    cards,
  };
  // Of what the parser only doubted, this knows better.
  const settled = new Set([...strays, ...faults.filter(({ code }) => code === 'race-table')].map(({ line }) => line));
  const earlier = parsed.faults.filter(({ line }) => !settled.has(line));
  const unread = [...faults, ...strays, ...earlier.filter(({ code }) => code === 'front-syntax')].some(
    ({ severity, code }) => severity === 'error' && !SPOILS_ONLY_PRINT.includes(code),
  );
  return {
    declaration: unread ? undefined : declaration,
    page: proseOnly(page),
    faults: [...earlier, ...strays, ...faults],
  };
}
