/** The keys under `race` in a page's front matter. */
import { charactersOf, printable } from '../../../drawing/measure.ts';
import { complaining, type Declared, type Option, type Values } from '../../../options/declare.ts';
import { defaultsOf, optionsOf, sameName } from '../../../options/read.ts';
import { illustrationOf } from '../../../rulebook/cells.ts';
import { lostCharacters } from '../../../rulebook/check/characters.ts';
import { advice, type Fault, fault } from '../../../rulebook/fault.ts';
import type { FrontEntry, FrontValue, Place } from '../../../rulebook/page.ts';
import { listOf, type Message, message, suggestion } from '../../../text/message.ts';
import { nearest, quoted } from '../../../text/wording.ts';
import {
  answerOptions,
  type ChaserOptions,
  chaserOptions,
  type Dice,
  diceInWords,
  diceOf,
  kitOptions,
  MEANT,
  type Options,
  ruleOptions,
} from '../options.ts';
import { beyondRaces, doesFor } from './allowed.ts';
import {
  type Chaser,
  canThrow,
  type Declaration,
  type Opener,
  type PictureRun,
  type PlayerToken,
} from './declaration.ts';
import { raceFault } from './faults.ts';
import { plainWords, readDoes, spaceNamed, writeDoes } from './spelling.ts';

const { length, dice, finish, meeting } = ruleOptions;
const { layout, theme, links } = kitOptions;
/** Those that are options too. */
const PLAIN_KEYS: Declared<Values> = {
  length,
  dice,
  finish,
  meeting,
  wrong: answerOptions.wrong,
  layout,
  theme,
  links,
};
const RACE_KEYS = [...Object.keys(PLAIN_KEYS), 'from-start', 'chaser', 'tokens', 'picture', 'background'];
const CHASER_KEYS = ['name', 'picture', ...Object.keys(chaserOptions), 'then'];
/** These are every page's, and stand beside "title". */
const PAGE_KEYS = ['players', 'time', 'age', 'colour', 'color'];

/** In characters, for a player or a chaser. */
export const MOST_NAME = 24;
const MOST_TOKENS = 8;

const YES = /^(|true|yes|~|null)$/i;
const NO = /^(false|no|none)$/i;

/** The values under a key, by the names that it knows. */
function entriesOf(
  under: string,
  { entries = [] }: FrontValue,
  names: string[],
  faults: Fault[],
): Map<string, FrontValue> {
  const values = new Map<string, FrontValue>();
  for (const { key, at, value } of entries) {
    const name = names.find((each) => sameName(each, key));
    const words = { typed: quoted(key), under, suggestion: suggestion(key, names), names: listOf(names, 'or') };
    if (name && values.has(name)) faults.push(raceFault('front-syntax', at, 'key-twice', { key: name }));
    else if (name) values.set(name, value);
    else if (PAGE_KEYS.includes(key.toLowerCase()))
      faults.push(raceFault('front-key-unknown', at, 'key-of-page', words));
    else
      faults.push(
        beyondRaces(key, at, 'front-key-unknown') ?? raceFault('front-key-unknown', at, 'key-unknown', words),
      );
  }
  return values;
}

/** A list or a map is quoted as it stands, so that it is not refused as empty. */
function typedIn({ text, items, entries = [] }: FrontValue): string {
  if (items) return `[${items.map(typedIn).join(', ')}]`;
  return text ?? `{${entries.map(({ key, value }) => `${key}: ${typedIn(value)}`).join(', ')}}`;
}

function fixFor(key: string, option: Option<unknown>, typed: string): Message {
  const sides = key === 'dice' ? (typed.match(/\d+/g)?.length ?? 0) : 0;
  if (sides > 2 && 'value' in option.parse(`d${sides}`)) return message('race-faults.write-faces', { sides });
  const choices = option.control.kind === 'choice' ? option.control.choices.map((each) => each.value) : [];
  const value = MEANT[key]?.(plainWords(typed)) ?? nearest(typed, choices) ?? option.format(option.default);
  return message('race-faults.write-like', { key, value });
}

function parsedValue(key: string, option: Option<unknown>, given: FrontValue, faults: Fault[]): unknown {
  const typed = typedIn(given);
  const parsed = option.parse(typed);
  if ('value' in parsed) return parsed.value;
  faults.push(fault('front-value', given.at, complaining(parsed.complaint, `"${key}"`), fixFor(key, option, typed)));
  return option.default;
}

/** Those that are given, of some options, and where each is. */
function valuesOf(declared: Declared<Values>, given: Map<string, FrontValue>, faults: Fault[]): Values {
  const entries = optionsOf(declared).flatMap(([key, option]) => {
    const value = given.get(key);
    return value ? [[key, parsedValue(key, option, value, faults)]] : [];
  });
  return Object.fromEntries(entries);
}

const placesOf = (given: Map<string, FrontValue>): Record<string, Place> =>
  Object.fromEntries([...given].map(([key, { at }]) => [key, at]));

function pictureOf(value: FrontValue | undefined, faults: Fault[]): PictureRun | null {
  if (!value || value.text?.trim() === '') return null;
  const picture = illustrationOf(value.text ?? '', value.at);
  if (!picture) faults.push(raceFault('front-value', value.at, 'not-a-picture', { typed: quoted(typedIn(value)) }));
  return picture ?? null;
}

function nameOf(typed: string, at: Place, faults: Fault[]): string {
  const name = printable(typed).replace(/\s+/g, ' ').trim();
  const { length } = charactersOf(name);
  if (length > MOST_NAME) faults.push(raceFault('front-value', at, 'too-long', { length, most: MOST_NAME }));
  faults.push(...lostCharacters([{ text: typed, at }]));
  return name;
}

function openersOf({ at, text, entries }: FrontValue, thrown: Dice, faults: Fault[]): Opener[] {
  const sample = `${[1, 2, 2].slice(-thrown.count).join('+')}: 5`;
  if (!entries && text !== '') faults.push(raceFault('front-value', at, 'openers-bare', { sample }));
  const openers: Opener[] = [];
  for (const { key, at, value } of entries ?? []) {
    const faces = plainWords(key)
      .split(/ ?[+,&] ?| and | /)
      .map(Number)
      .sort((a, b) => a - b);
    const space = spaceNamed(plainWords(value.text ?? '').replace(/^(go to )?(space )?/, ''));
    const values = { typed: quoted(key), dice: diceInWords(thrown), sample };
    if (!faces.every(Number.isInteger) || !canThrow(thrown, faces)) {
      faults.push(raceFault('front-value', at, 'opener-unthrown', values));
    } else if (space === undefined) faults.push(raceFault('front-value', value.at, 'opener-nowhere', values));
    else if (openers.some((each) => String(each.faces) === String(faces))) {
      faults.push(raceFault('front-value', at, 'opener-twice', values));
    } else openers.push({ faces, space, at: value.at });
  }
  return openers;
}

/** A line for each player, with any picture after the name; or names alone, with commas between. */
function tokensOf({ at, text, entries }: FrontValue, faults: Fault[]): PlayerToken[] {
  const listed = (text ?? '').split(/[,;]/).flatMap((key) => (key.trim() ? { key, at, value: undefined } : []));
  const tokens = (entries ?? listed).map((entry) => ({
    name: nameOf(entry.key, entry.at, faults),
    picture: pictureOf(entry.value, faults),
  }));
  if (!entries && text === undefined) faults.push(raceFault('front-value', at, 'tokens-bare'));
  if (tokens.length > MOST_TOKENS) {
    faults.push(raceFault('front-value', at, 'tokens-too-many', { count: tokens.length, most: MOST_TOKENS }));
  }
  return tokens.slice(0, MOST_TOKENS);
}

/** `chaser: Wolf` is short for one that has only a name. */
function chaserOf(value: FrontValue, faults: Fault[]): Omit<Chaser, 'called'> | null {
  const { at, text, entries } = value;
  if (NO.test(text ?? '')) return null;
  if (!entries && text === undefined)
    faults.push(raceFault('front-value', at, 'keys-missing', { under: 'chaser', sample: 'pace: 3' }));
  const given = entriesOf('chaser', value, CHASER_KEYS, faults);
  const named = given.get('name') ?? { at, text: YES.test(text ?? '') ? '' : text };
  const name = nameOf(named.text ?? '', named.at, faults);
  const options = { ...defaultsOf<ChaserOptions>(chaserOptions), ...valuesOf(chaserOptions, given, faults) };
  const turn = given.get('then');
  const does = turn && !/^(|nothing|none)$/i.test(typedIn(turn)) ? doesFor(typedIn(turn), 'then', name, turn.at) : [];
  if ('code' in does) faults.push(does);
  const isUnused = !('code' in does) && does.length > 0 && options.caught === 'home';
  if (turn && isUnused) faults.push(raceFault('race-no-effect', turn.at, 'then-unused'));
  return {
    ...options,
    name,
    picture: pictureOf(given.get('picture'), faults),
    outDoes: 'code' in does || isUnused ? [] : does,
    places: { ...placesOf(given), chaser: at },
  };
}

type Keys = Pick<Declaration, 'options' | 'places' | 'openers' | 'tokens' | 'picture' | 'background'>;

export function readKeys(race: FrontValue): Keys & { chaser: Omit<Chaser, 'called'> | null; faults: Fault[] } {
  const faults: Fault[] = [];
  if (!race.entries && !YES.test(race.text ?? '-')) {
    faults.push(raceFault('front-value', race.at, 'keys-missing', { under: 'race', sample: 'length: 30' }));
  }
  const given = entriesOf('race', race, RACE_KEYS, faults);
  const [fromStart, chaserKeys, tokens, wrong] = ['from-start', 'chaser', 'tokens', 'wrong'].map((key) =>
    given.get(key),
  );
  const chaser = chaserKeys ? chaserOf(chaserKeys, faults) : null;
  // The option knows the chaser only as "chaser".
  const penalty = readDoes(wrong?.text ?? '', chaser?.name);
  if (wrong && penalty) given.set('wrong', { ...wrong, text: writeDoes(penalty) });
  const defaults = defaultsOf<Options>({ ...ruleOptions, ...answerOptions, ...kitOptions });
  const options = { ...defaults, ...valuesOf(PLAIN_KEYS, given, faults) };
  return {
    options,
    places: { ...placesOf(given), race: race.at },
    openers: fromStart ? openersOf(fromStart, diceOf(options.dice), faults) : [],
    tokens: tokens ? tokensOf(tokens, faults) : [],
    picture: pictureOf(given.get('picture'), faults),
    background: pictureOf(given.get('background'), faults),
    chaser,
    faults,
  };
}

/** A key of the race that has lost its indent would otherwise be passed over as another program's. */
export function strayFaults(foreign: readonly FrontEntry[]): Fault[] {
  return foreign.flatMap(({ key, at, value }) => {
    const name = RACE_KEYS.find((each) => sameName(each, key));
    const option = optionsOf(PLAIN_KEYS).find(([each]) => each === name)?.[1];
    if (!name || (option && 'complaint' in option.parse(value.text ?? ''))) return [];
    const found = raceFault('front-key-unknown', at, 'key-stray', { typed: quoted(key) });
    // Other programs have keys of these names.
    return ['tokens', 'picture', 'background'].includes(name) ? advice(found) : found;
  });
}
