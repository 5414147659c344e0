/** From what a user names and types to an order, with the rules page loaded. */

import { basename } from 'node:path';
import { kitDefaults, playable } from '../games/game.ts';
import { findGame, requireGame } from '../games/index.ts';
import { requireSettings } from '../games/settings.ts';
import { forTwo } from '../kit/club/tournament.ts';
import { seatGroup } from '../kit/group.ts';
import { ONE_SHEET, type Order, orderedParts, RULES, requireParts } from '../kit/order.ts';
import type { Declared, Values, ValuesOf } from '../options/declare.ts';
import { type Entry, requireOptions, sameName } from '../options/read.ts';
import { flagsUnder, toldUnder } from '../options/retelling.ts';
import { complete, type Job } from '../playtest/job.ts';
import { type Tuned, tune, tuningOptions } from '../playtest/tune.ts';
import { printOptions } from '../print/options.ts';
import { lostPictures } from '../rulebook/pictures/declared.ts';
import { type Message, message, optionNamed, refusal } from '../text/message.ts';
import { named } from '../text/say.ts';
import { languageFolder } from '../text/tags.ts';
import { localPaper, publicSite } from './environment.ts';
import { rootOptions } from './root.ts';
import { fileIn, languageOptions } from './translations.ts';
import { inEnglish, sayOfKit } from './words.ts';

type Subject = Pick<Order, 'game' | 'page' | 'pictures' | 'file' | 'parts'> & { notes: Message[] };

export interface Ordered<Own> {
  order: Order;
  /** The values of the caller's own options. */
  own: Own;
  /** What is amiss with a page that was named, and what balancing chose. */
  notes: string[];
}

/** A page is read before the options that depend on it, so these are picked out of them first. */
const pageOptions = { ...rootOptions, ...languageOptions };

// Loaded on demand, since a board alone does not need the Markdown parser.
const pages = (): Promise<typeof import('./pages.ts')> => import('./pages.ts');

async function ownPage(file: string, partNames: readonly string[], root: string): Promise<Subject> {
  const { engineAdvice, loadPage } = await pages();
  const [{ findingsOf }, { kitNotes, printNotes }, { pagePictures }] = await Promise.all([
    import('./check-pages.ts'),
    import('../rulebook/check/notes.ts'),
    import('./pictures.ts'),
  ]);
  const loaded = await loadPage(file, root);
  const { design: game, page, race, kit } = loaded;
  const notes = (race ? kitNotes : printNotes)(await findingsOf(loaded), file);
  const parts = requireParts(game, partNames.length > 0 || race || kit ? partNames : [RULES.id]);
  // A page that is taken for one of our games is printed with that game's credit.
  const advice = game && engineAdvice(loaded);
  const pictures = await pagePictures(loaded);
  return {
    game,
    page,
    pictures,
    file: basename(file),
    parts,
    notes: [...notes, ...lostPictures(page, pictures), ...(advice ? [advice] : [])],
  };
}

async function subjectOf(
  name: string | undefined,
  partNames: readonly string[],
  { root, language }: ValuesOf<typeof pageOptions>,
): Promise<Subject> {
  const file = name && !findGame(name) && (await pages()).pageNamed(name);
  if (file) return ownPage(fileIn(file, language), partNames, root);
  const game = findGame(name ?? '') ?? requireGame(name, (await pages()).publishedIds());
  const parts = requireParts(game, partNames);
  const page = orderedParts({ game, parts }).some((id) => id === RULES.id || id === ONE_SHEET.id)
    ? (await pages()).gamePage(game, language)
    : undefined;
  return { game, page, parts, notes: [] };
}

/** The options that every order takes, on top of its game's. */
export const orderOptions = { ...printOptions, ...tuningOptions, ...pageOptions };

type OrderOptions = ValuesOf<typeof orderOptions>;

function pictureNotes({ pictures, print }: Order): Message[] {
  const hasPictures = [...(pictures?.values() ?? [])].some((each) => 'source' in each);
  const isMixed = hasPictures && print.shop && print.ink === 'colour';
  return isMixed ? [message('files.pictures-are-rgb', { shop: optionNamed('shop') })] : [];
}

/** In words, with each option called by its flag for this order. */
export function wordedFor({ game, options }: Order, messages: readonly Message[]): string[] {
  const withFlags = named(toldUnder(inEnglish, game, options), flagsUnder(game, options));
  return messages.map((each) => withFlags(each));
}

/** `name` is a game's, or the path of a rules page. `search` runs the search that balancing needs. */
export async function requireOrder<Own>(
  name: string | undefined,
  partNames: readonly string[],
  entries: readonly Entry[],
  own: Declared<Own>,
  search: (job: Job<Tuned<Values>>) => Tuned<Values> = complete,
): Promise<Ordered<Own>> {
  const early = entries.filter(([typed]) => Object.keys(pageOptions).some((key) => sameName(key, typed)));
  const reading = requireOptions(pageOptions, early).values;
  const { notes, ...subject } = await subjectOf(name, partNames, reading);
  const say = sayOfKit(subject.page, reading.language);
  const { game } = subject;
  const url = publicSite();
  const site =
    url && `${url.origin}${url.pathname.replace(/\/?$/, '/')}${languageFolder(subject.page?.front.language)}`;
  const base = { paper: localPaper() } as Partial<OrderOptions & Own>;
  if (!game) {
    const { values } = requireOptions(
      { ...printOptions, ...pageOptions, ...own } as Declared<OrderOptions & Own>,
      entries,
      base,
    );
    const order = { ...subject, options: {}, print: values, site, say };
    return { order, own: values, notes: wordedFor(order, [...notes, ...pictureNotes(order)]) };
  }
  const settings = requireSettings(game, { ...orderOptions, ...own } as Declared<OrderOptions & Own>, entries, base);
  const { group, tournament } = settings.own;
  // A class sits at tables of the size that the game is usually played at.
  const usual = group || settings.given.includes('players') ? {} : kitDefaults(game);
  const seated = tournament ? forTwo(game, settings.options) : { ...settings.options, ...usual };
  if (settings.given.includes('players') && seated.players !== settings.options.players)
    notes.push(message('kit.tournament.in-twos', { option: optionNamed('players') }));
  const tables = group && !tournament ? seatGroup(game, seated, group).sizes.map(({ seats }) => seats) : [];
  const played = playable(game);
  const tuning = settings.given.find((key) => key in tuningOptions);
  if (!played && tuning) throw refusal('kit.needs-an-engine', { option: optionNamed(tuning) }, tuning);
  const { options, messages } = played
    ? search(tune(played, seated, settings.given, settings.own, tables))
    : { options: seated, messages: [] };
  // A page of one's own stands for its rules alone, unless a kit is asked for.
  const isKit = partNames.length === 0 && (settings.own.kit === 'one-sheet' || group !== null || tournament !== null);
  const order = { ...subject, ...(isKit && { parts: [] }), options, print: settings.own, site, say };
  return { order, own: settings.own, notes: wordedFor(order, [...notes, ...pictureNotes(order), ...messages]) };
}
