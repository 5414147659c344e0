/** What to print, and the ways of writing that down: as a command, in plain words, as an address and as a file name. */

import { type GameOutline, gameOptions, type KitDesign, kitDefaults } from '../games/game.ts';
import { isSeriesTally } from '../games/kit-options.ts';
import type { Declared, Option, Values } from '../options/declare.ts';
import { type Entry, optionsOf, sameName, switchesOf, writeOptions } from '../options/read.ts';
import { calledUnder, retellingFor, retoldEntries, toldUnder } from '../options/retelling.ts';
import { type PrintOptions, printOptions } from '../print/options.ts';
import { paperLabel } from '../print/paper.ts';
import type { Pictures, RulesPage } from '../rulebook/page.ts';
import { vocabularyOf } from '../text/languages.ts';
import {
  listOf,
  type Message,
  message,
  optionNamed,
  refusal,
  type Slot,
  settingNamed,
  suggestion,
  verbatim,
} from '../text/message.ts';
import type { Say } from '../text/say.ts';
import { flagName, quoted } from '../text/wording.ts';

export const RULES = { id: 'rules', label: message('kit.part.rules') };
export const ONE_SHEET = { id: 'one-sheet', label: message('kit.part.one-sheet') };
export const RESULTS = { id: 'results', label: message('kit.part.results') };
export const SEATING = { id: 'seating', label: message('kit.part.seating') };
export const SCHEDULE = { id: 'schedule', label: message('kit.part.schedule') };
export const STANDINGS = { id: 'standings', label: message('kit.part.standings') };
export const RESULT_SLIPS = { id: 'result-slips', label: message('kit.part.result-slips') };
/** The parts that only a class or a tournament has. */
export const ORGANISERS_PARTS = [SEATING, SCHEDULE, STANDINGS, RESULT_SLIPS, RESULTS].map(({ id }) => id);

/** What it takes to write an order down, without the code that draws its game or the words that it prints. */
export interface OrderOutline<Of extends GameOutline = GameOutline> {
  /** Missing for a designer's own page, whose only part is its rules. */
  game?: Of;
  /** Needed for the rules. */
  page?: RulesPage;
  pictures?: Pictures;
  /** The name of a designer's file. */
  file?: string;
  /** Part ids. None means the whole kit. */
  parts: readonly string[];
  /** The game's options, whole. */
  options: Values;
  print: PrintOptions;
  /** The site's public address, if it has one, with the folder of the kit's language. */
  site?: string;
}

export interface Order extends OrderOutline<KitDesign> {
  /** For the words that we print. */
  say: Say;
}

export interface NamedPart {
  id: string;
  label: Message;
}

/** The print options that decide which parts a kit has. */
export type KitChoice = Partial<Pick<PrintOptions, 'kit' | 'group' | 'tournament' | 'names' | 'rulings'>>;

export function partsOf(game: GameOutline | undefined, choice: KitChoice = {}): NamedPart[] {
  const { kit, group, tournament, names, rulings } = choice;
  if (!game) return [RULES];
  const { kind, items = [], ruleless } = game.declaration ?? {};
  // A race's one sheet has no room for what its page lists under `kit`.
  const beside = kind === 'race' ? game.parts.filter(({ id }) => items.some((item) => item.id === id)) : [];
  const own =
    kit === 'one-sheet'
      ? [ONE_SHEET, ...beside, ...(rulings ? [RULES] : [])]
      : [...game.parts, ...(ruleless ? [] : [RULES])];
  if (tournament) {
    // The standings take the place of a pad that scores a series of games.
    const tallies = items.filter((item) => isSeriesTally(item, items)).map(({ id }) => id);
    const usedUp = game.parts.filter(({ id, perGame }) => perGame && !tallies.includes(id));
    const lasting = own.filter(({ id }) => !tallies.includes(id) && !usedUp.some((part) => part.id === id));
    return [SCHEDULE, STANDINGS, ...lasting, ...(usedUp.length > 0 ? usedUp : [RESULT_SLIPS])];
  }
  if (!group) return own;
  // The results are held against simulated games.
  return [...(names?.length ? [SEATING] : []), ...own, ...(game.declaration?.kind === 'kit' ? [] : [RESULTS])];
}

/** The ids of the parts with these names, in any of the game's kits: once each, and in a kit's order. */
export function requireParts(game: KitDesign | undefined, names: readonly string[]): string[] {
  const known = partsOf(game).map(({ id }) => id);
  const ids = game ? [ONE_SHEET.id, ...known, ...ORGANISERS_PARTS] : known;
  const wanted = names.flatMap((name) => name.split(',')).filter((name) => name.trim());
  const unknown = wanted.find((name) => !ids.some((id) => sameName(id, name)));
  if (unknown === undefined) return ids.filter((id) => wanted.some((name) => sameName(id, name)));
  const values = { typed: quoted(unknown), suggestion: suggestion(unknown, known), known: listOf(known, 'or') };
  if (!game) throw refusal('kit.page-part-unknown', values, 'parts');
  throw refusal('kit.part-unknown', { ...values, title: game.title }, 'parts');
}

/** The ids that the order asks for, with "none" spelt out as all. */
export function orderedParts({
  game,
  parts,
  print,
}: Pick<OrderOutline, 'game' | 'parts'> & { print?: KitChoice }): string[] {
  return parts.length > 0 ? [...parts] : partsOf(game, print).map(({ id }) => id);
}

/** What would give an order a part that it lacks. */
function cureFor(part: string, { game, print }: Order): Slot {
  const has = (changes: KitChoice): boolean => partsOf(game, { ...print, ...changes }).some(({ id }) => id === part);
  if (!ORGANISERS_PARTS.includes(part) && !has({ tournament: null }))
    return settingNamed('kit', part === ONE_SHEET.id ? part : 'full');
  if (has({ tournament: 'all' })) return optionNamed('tournament');
  const keys = part === SEATING.id ? ['group', 'names'] : ['group'];
  const cure = listOf(keys.map(optionNamed), 'and');
  if (!has({ tournament: null, group: 2, names: [''] })) throw refusal('kit.part-never', { part }, 'parts');
  return print.tournament ? message('kit.cure.instead', { cure, option: optionNamed('tournament') }) : cure;
}

/** The parts that the order asks for. Throws a Refusal where its kit lacks one. */
export function partsIn(order: Order): NamedPart[] {
  const { game, print } = order;
  const key = print.kit === 'one-sheet' ? 'kit' : (['tournament', 'group'] as const).find((each) => print[each]);
  if (!game && key) throw refusal('kit.needs-a-game', { option: optionNamed(key) }, key);
  const wanted = orderedParts(order);
  const parts = partsOf(game, print).filter(({ id }) => wanted.includes(id));
  const part = wanted.find((id) => !parts.some((each) => each.id === id));
  if (!part) return parts;
  throw refusal('kit.part-needs-option', { part, cure: cureFor(part, order) }, 'parts');
}

export function withTwoPlayers(options: Values): Values {
  return 'players' in options ? { ...options, players: 2 } : options;
}

function someParts({ game, parts, print }: OrderOutline): readonly string[] {
  return parts.length < partsOf(game, print).length ? parts : [];
}

/** A link, a command or a file's properties are passed on without a thought for the children's names in them. */
function nameless(order: OrderOutline): OrderOutline {
  const parts = order.print.group ? order.parts.filter((id) => id !== SEATING.id) : order.parts;
  return { ...order, parts, print: { ...order.print, names: [] } };
}

/** The paper is always spelt out, since its default depends on where the reader is. */
function entriesOf({ game, options, print }: OrderOutline): Entry[] {
  const rest = writeOptions(printOptions, print).filter(([name]) => name !== 'paper');
  const own = game ? writeOptions(gameOptions(game), options) : [];
  // Left unsaid, the usual number of players would give way to the most that the page names.
  const most = game && kitDefaults(game).players;
  if (most && most !== options.players && !own.some(([name]) => name === 'players'))
    own.push(['players', String(options.players)]);
  return [...own, ['paper', print.paper], ...rest];
}

/** Double quotes where they are safe, since Windows knows no others; single quotes round anything a shell would act on. */
function shellWord(word: string): string {
  if (/^[\w.][\w.-]*$/.test(word)) return word;
  return /["$`\\!%“”„]/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`;
}

/** A file of the user's names its own language, but one of our games has a page in each. */
function languageFlag({ file, page }: OrderOutline): string[] {
  const language = !file && page?.front.language;
  return language ? [`--language ${language}`] : [];
}

export function commandOf(named: OrderOutline): string {
  const order = nameless(named);
  const { file, game, options } = order;
  const switches = switchesOf({ ...(game && gameOptions(game)), ...printOptions });
  const retelling = game && !file ? retellingFor(game, options) : undefined;
  const flags = retoldEntries(entriesOf(order), retelling).map(([name, text]) => {
    if (switches.includes(name)) return `--${name}`;
    return `--${name}${text.startsWith('-') ? '=' : ' '}${shellWord(text)}`;
  });
  const subject = (file ?? retelling?.id ?? (game?.declaration ? `${game.id}.md` : game?.id) ?? '').replace(
    /^-/,
    './-',
  );
  return ['kitpress print', shellWord(subject), ...someParts(order), ...flags, ...languageFlag(order)].join(' ');
}

/** "Players 4", "Layout: spiral", "Large print" */
function inWords({ label, control, format }: Option<unknown>, value: unknown, say: Say): string {
  const text = format(value);
  if (control.kind === 'switch') return say(label);
  if (control.kind !== 'choice') return say('kit.setting.value', { label, value: text.replace(/(?<=\d)mm$/, ' mm') });
  const chosen = say(control.choices.find((choice) => choice.value === text)?.label ?? verbatim(text));
  const choice = vocabularyOf(say.language).capitalNouns ? chosen : chosen.charAt(0).toLowerCase() + chosen.slice(1);
  return say('kit.setting.choice', { label, choice });
}

/** The settings that shape a kit, by their labels: the game's main numbers, and whatever was changed. */
export function settingsOf({ game, options, print, say }: Order): string {
  const shown = (declared: Declared<Values>, values: Values): string[] =>
    optionsOf(declared)
      .filter(
        ([key, { common, control, default: usual }]) => (common && control.kind === 'integer') || values[key] !== usual,
      )
      // Every sheet of a group has the same foot, and some of its tables may be smaller.
      .map(([key, option]) =>
        print.group && !print.tournament && key === 'players'
          ? say('kit.setting.tables', { seats: Number(values[key]) })
          : inWords(option, values[key], toldUnder(say, game, options)),
      );
  const { margin, largePrint } = printOptions;
  // A print shop's board owes nothing to the paper.
  const paper = print.shop
    ? [say('kit.setting.shop')]
    : [say('kit.setting.paper', { paper: paperLabel(print.paper) }), ...shown({ margin }, print)];
  // One sheet sizes its own parts, so the options for those may not be true of it.
  const own = game && (print.kit === 'one-sheet' ? game.ruleOptions : gameOptions(game));
  return [...shown(own ?? {}, options), ...paper, ...shown({ largePrint }, print)].join(' · ');
}

/** The print page's query, without its `?`. */
export function queryOf(named: OrderOutline): string {
  const order = nameless(named);
  const query = new URLSearchParams(entriesOf(order).map(([name, text]) => [name, text]));
  if (someParts(order).length > 0) query.set('parts', order.parts.join(','));
  return query.toString().replaceAll('%2C', ',');
}

/** The rules of a game under these options, from the site's top. It holds no print option, and nobody's name. */
export function rulesPath(game: GameOutline, options: Values): string {
  const declared = gameOptions(game);
  const retelling = retellingFor(game, options);
  const changed = retoldEntries(writeOptions(declared, options), retelling);
  // An address with no settings could be taken for the recommended preset, so the defaults spell one option out.
  const first = optionsOf(declared)
    .slice(0, 1)
    .map(([key, option]): Entry => [flagName(key), option.format(option.default)]);
  const query = new URLSearchParams((changed.length > 0 ? changed : first).map((entry) => [...entry]));
  return `games/${(retelling ?? game).id}/rules/?${query}`;
}

/** Where the rules of these settings open on the public site. */
export function addressOf({ site, game, file, options }: Order): string | undefined {
  return site && game && !file ? `${site.replace(/\/+$/, '')}/${rulesPath(game, options)}` : undefined;
}

/** Made of ids alone, so that a user's title never reaches a file name. */
export function fileNameOf(order: OrderOutline, extension: 'pdf' | 'svg'): string {
  const subject = order.file?.replace(/\.\w+$/, '') ?? (order.game && calledUnder(order.game, order.options).id);
  const { kit, group, tournament } = order.print;
  const whole = `${tournament ? 'tournament' : kit === 'full' ? 'kit' : ONE_SHEET.id}${group ? `-for-${group}` : ''}`;
  const parts = someParts(order).join('-') || (order.game ? whole : RULES.id);
  return `${subject}-${parts}${extension === 'pdf' ? `-${order.print.paper}` : ''}.${extension}`;
}
