/** From what a user names and types to an order, with the rules page loaded. */
import { basename } from 'node:path';
import { findGame, requireGame } from '../games/index.ts';
import { requireSettings } from '../games/settings.ts';
import { type Order, orderedParts, RULES, requireParts } from '../kit/order.ts';
import type { Declared, Values, ValuesOf } from '../options/declare.ts';
import { type Entry, requireOptions } from '../options/read.ts';
import { Refusal } from '../options/refusal.ts';
import { complete, type Job } from '../play/job.ts';
import { type Tuned, tune, tuningOptions } from '../play/tune.ts';
import { printOptions } from '../print/options.ts';
import { localPaper, publicSite } from './environment.ts';
import { shownPath } from './file-faults.ts';

type Subject = Pick<Order, 'game' | 'page' | 'images' | 'file' | 'parts'>;

export interface Ordered<Own> {
  order: Order;
  /** The values of the caller's own options. */
  own: Own;
  /** What balancing chose. */
  notes: string[];
}

// Loaded on demand, since a board alone does not need the Markdown parser.
const pages = (): Promise<typeof import('./pages.ts')> => import('./pages.ts');

async function ownPage(file: string, partNames: readonly string[]): Promise<Subject> {
  const { loadPage, pageImages } = await pages();
  const loaded = await loadPage(file);
  const fault = loaded.faults.find(({ severity }) => severity === 'error');
  if (fault) throw new Refusal(`${shownPath(file)}, line ${fault.line}: ${fault.message} ${fault.fix}`);
  const { game, page } = loaded;
  const parts = requireParts(game, partNames.length > 0 ? partNames : [RULES.id]);
  return { game, page, images: await pageImages(loaded), file: basename(file), parts };
}

async function subjectOf(name: string | undefined, partNames: readonly string[]): Promise<Subject> {
  if (name && !findGame(name) && /\.(md|markdown|txt)$/i.test(name)) return ownPage(name, partNames);
  const game = requireGame(name);
  const parts = requireParts(game, partNames);
  const page = orderedParts({ game, parts }).includes(RULES.id) ? await (await pages()).gamePage(game) : undefined;
  return { game, page, parts };
}

/** The options that every order takes, on top of its game's. */
export const orderOptions = { ...printOptions, ...tuningOptions };

type OrderOptions = ValuesOf<typeof orderOptions>;

/** `name` is a game's, or the path of a rules page. `search` runs the search that balancing needs. */
export async function requireOrder<Own>(
  name: string | undefined,
  partNames: readonly string[],
  entries: readonly Entry[],
  own: Declared<Own>,
  search: (job: Job<Tuned<Values>>) => Tuned<Values> = complete,
): Promise<Ordered<Own>> {
  const subject = await subjectOf(name, partNames);
  const { game } = subject;
  const url = publicSite();
  const site = url && url.origin + url.pathname;
  const base = { paper: localPaper() } as Partial<OrderOptions & Own>;
  if (!game) {
    const { values } = requireOptions({ ...printOptions, ...own } as Declared<OrderOptions & Own>, entries, base);
    return { order: { ...subject, options: {}, print: values, site }, own: values, notes: [] };
  }
  const settings = requireSettings(game, { ...orderOptions, ...own } as Declared<OrderOptions & Own>, entries, base);
  const { options, messages } = search(tune(game.play, settings.options, settings.given, settings.own));
  return { order: { ...subject, options, print: settings.own, site }, own: settings.own, notes: messages };
}
