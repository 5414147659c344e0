/** From a page with a `race` key to its declaration, with a fault for whatever cannot be read. */

import { printable } from '../../../drawing/measure.ts';
import { advice, type Fault, type FaultCode } from '../../../rulebook/fault.ts';
import { ends, rangeOf, readPlayers } from '../../../rulebook/numbers.ts';
import { type Front, type Place, plainText, type RulesPage, runsIn, withoutBlocks } from '../../../rulebook/page.ts';
import type { ParsedPage } from '../../../rulebook/parse/index.ts';
import { vocabularyOf } from '../../../text/languages.ts';
import { quoted } from '../../../text/wording.ts';
import { creditOf } from '../../credit.ts';
import { ruleOptions } from '../options.ts';
import { type Declaration, hasQuestions } from './declaration.ts';
import { raceFault } from './faults.ts';
import { readKeys, strayFaults } from './keys.ts';
import { plainWords } from './spelling.ts';
import { readTables, tablesIn } from './tables.ts';

const [, MOST_PLAYERS] = ends(rangeOf(ruleOptions.players));

const SPOILS_ONLY_PRINT: readonly FaultCode[] = ['character-missing', 'number-mismatch'];

function playersOf({ players }: Front, at: Place, faults: Fault[]): Declaration['players'] {
  const stated = readPlayers(players);
  if (stated.least === undefined && stated.most === undefined) return null;
  const { most = Math.max(stated.least ?? 1, MOST_PLAYERS), least = Math.min(2, most) } = stated;
  const values = { typed: quoted(players), least, most: MOST_PLAYERS };
  if (stated.doubtful) faults.push(advice(raceFault('front-value', at, 'players-doubtful', values)));
  if (most > MOST_PLAYERS) {
    const found = raceFault('number-mismatch', at, 'players-too-many', values);
    faults.push(least > MOST_PLAYERS ? found : advice(found));
  }
  return [Math.max(1, least), Math.min(Math.max(1, most), MOST_PLAYERS)];
}

/** The shortest and the longest time in "10 to 20 minutes", "1 h 30" or "half an hour". */
export function minutesOf({ time = '', language }: Pick<Front, 'time' | 'language'>): Declaration['minutes'] {
  const { to, or, hours: unit } = vocabularyOf(language);
  const words = plainWords(time)
    .replace('half an hour', '30 minutes')
    .replace(/\b(an|one) hour/, '1 hour')
    .replace(/(?<=\d),(?=\d)/, '.');
  const parts = words.split(new RegExp(`-| (?:to|or|${to}|${or}) `)).filter((part) => /\d/.test(part));
  const [first = '', last = ''] = [parts[0], parts.at(-1)];
  const minutesIn = (part: string): number => {
    const hours = new RegExp(`(\\d+(?:\\.\\d+)?) ?(?:h|${unit})\\D*(\\d*)`).exec(part);
    return hours ? Number(hours[1]) * 60 + Number(hours[2]) : Number(/\d+/.exec(part)?.[0]);
  };
  const most = minutesIn(last);
  if (!most) return null;
  if (/up to|under|less than|at most|max|</.test(words) || words.startsWith(`${to} `)) return [0, most];
  // In "1 to 2 hours", the unit is that of both ends.
  const shared = minutesIn(first + last.replace(/^[\s\d.]+/, ''));
  return [/\d\s*$/.test(first) && shared <= most ? shared : minutesIn(first), most];
}

/** A name takes "the" in our sentences where it does in the page's own. */
function calledIn(page: RulesPage, name: string): string {
  const bare = name.replace(/^the /i, '');
  const own = [name, page.front.title, page.front.summary, plainText(runsIn(page))].map(plainWords);
  return bare && own.some((words) => ` ${words}`.includes(` the ${plainWords(bare)}`)) ? `the ${bare}` : name;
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
  const { options, places, chaser, faults: inKeys, ...keys } = readKeys(race);
  const { faults: inTables, ...tables } = readTables(page, chaser?.name);
  const faults = [...inTables, ...inKeys];
  if (places.wrong && options.wrong !== 'retry' && !hasQuestions(tables)) {
    faults.push(raceFault('race-no-question', places.wrong, 'wrong-unasked'));
  }
  const players = playersOf(front, placeOf('players'), faults);
  const [least, most] = players ?? [1, MOST_PLAYERS];
  const strays = strayFaults(foreign);
  const declaration: Declaration = {
    kind: 'race',
    id,
    title: printable(front.title),
    credit: creditOf(front),
    colour: front.colour ?? null,
    options: { ...options, players: Math.min(Math.max(options.players, least, keys.tokens.length), most) },
    places: { ...places, time: placeOf('time') },
    players,
    minutes: minutesOf(front),
    explained: page.sections.some(({ role, blocks }) => role === 'playing' && blocks.length > 0),
    chaser: chaser && { ...chaser, called: calledIn(page, chaser.name) },
    ...keys,
    ...tables,
  };
  // The parser's own warnings are dropped on lines that have a race fault, which says more.
  const settled = new Set([...strays, ...faults.filter(({ code }) => code === 'race-table')].map(({ line }) => line));
  const earlier = parsed.faults.filter(({ line }) => !settled.has(line));
  const unread = [...faults, ...strays, ...earlier.filter(({ code }) => code === 'front-syntax')].some(
    ({ severity, code }) => severity === 'error' && !SPOILS_ONLY_PRINT.includes(code),
  );
  return {
    declaration: unread ? undefined : declaration,
    // The tables are the game, and hold its answers, so they are no part of its prose.
    page: withoutBlocks(page, tablesIn(page)),
    faults: [...earlier, ...strays, ...faults],
  };
}
