/** From what a user names and types to an order, with the rules page loaded. */
import { basename } from 'node:path';
import { findGame, requireGame } from '../games/index.ts';
import { requireSettings } from '../games/settings.ts';
import { type Order, orderedParts, RULES, requireParts } from '../kit/order.ts';
import type { Declared } from '../options/declare.ts';
import { type Entry, requireOptions } from '../options/read.ts';
import { Refusal } from '../options/refusal.ts';
import { type PrintOptions, printOptions } from '../print/options.ts';
import { localPaper, publicSite } from './environment.ts';
import { shownPath } from './file-faults.ts';

type Subject = Pick<Order, 'game' | 'page' | 'images' | 'file' | 'parts'>;

export interface Ordered<Own> {
  order: Order;
  /** The values of the caller's own options. */
  own: Own;
  notes: string[];
}

// The Markdown parser is a fifth of a second that a board alone does not need.
const pages = (): Promise<typeof import('./pages.ts')> => import('./pages.ts');

async function ownPage(file: string, partNames: readonly string[]): Promise<Subject> {
  const { loadPage, pageImages } = await pages();
  const loaded = await loadPage(file);
  const fault = loaded.faults.find(({ severity }) => severity === 'error');
  if (fault) throw new Refusal(`${shownPath(file)}, line ${fault.line}: ${fault.message} ${fault.fix}`);
  const { game, page } = loaded;
  const parts = requireParts(game, partNames.length > 0 ? partNames : [RULES.id]);
  return { game, page, images: new Map(Object.entries(await pageImages(loaded))), file: basename(file), parts };
}

async function subjectOf(name: string | undefined, partNames: readonly string[]): Promise<Subject> {
  if (name && !findGame(name) && /\.(md|markdown|txt)$/i.test(name)) return ownPage(name, partNames);
  const game = requireGame(name);
  const parts = requireParts(game, partNames);
  const page = orderedParts({ game, parts }).includes(RULES.id) ? await (await pages()).gamePage(game) : undefined;
  return { game, page, parts };
}

/** `name` is a game's, or the path of a rules page. */
export async function requireOrder<Own>(
  name: string | undefined,
  partNames: readonly string[],
  entries: readonly Entry[],
  own: Declared<Own>,
): Promise<Ordered<Own>> {
  const subject = await subjectOf(name, partNames);
  const declared = { ...printOptions, ...own } as Declared<PrintOptions & Own>;
  const base = { paper: localPaper() } as Partial<PrintOptions & Own>;
  const { options, own: values } = subject.game
    ? requireSettings(subject.game, declared, entries, base)
    : { options: {}, own: requireOptions(declared, entries, base).values };
  return { order: { ...subject, options, print: values, site: publicSite() }, own: values, notes: [] };
}
