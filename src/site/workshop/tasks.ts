/** What the workshop's worker does: it reads and checks a draft as the command line would its file. */

import { slug } from 'github-slugger';
import type { ComponentKind } from '../../components/formats.ts';
import type { Drawing } from '../../drawing/shapes.ts';
import { type DeclaringPage, withDeclaredGame } from '../../games/declared.ts';
import { presetOptions } from '../../games/game.ts';
import { defaultsOf, sameName } from '../../options/read.ts';
import { isRemote } from '../../rulebook/addresses.ts';
import { checkParsed } from '../../rulebook/check/index.ts';
import { kitNotes, printNotes } from '../../rulebook/check/notes.ts';
import { scopeOf } from '../../rulebook/check/scope.ts';
import type { Fault } from '../../rulebook/fault.ts';
import { blocksOf, type Pictures, picturesIn, type RulesPage, runsIn } from '../../rulebook/page.ts';
import { parsePage } from '../../rulebook/parse/index.ts';
import type { Reference } from '../../rulebook/parse/source.ts';
import { type Message, Refusal } from '../../text/message.ts';
import { type Say, sayWith } from '../../text/say.ts';
import { OUR_LANGUAGE } from '../../text/tags.ts';
import { framesOf, spriteOf } from '../rules/frames.ts';
import { type WebPage, webPageOf } from '../rules/web-page.ts';
import { type GameProfile, profileOf } from '../studio/outline.ts';
import { hyphenating } from '../workers/hyphenation.ts';
import { CODED_IDS } from '../workers/plain.ts';
import { type Caller, imported } from '../workers/remote.ts';
import type { DraftCall } from './draft-pictures.ts';
import type { Draft, PictureFile } from './drafts.ts';
import { filesOf, gamesInFiles, zipOf, zipsOf } from './files.ts';
import type { Workbook } from './kit/spreadsheet.ts';
import { fileAt, pathIn } from './pictures.ts';

/** Of passages, cells, pictures and moves. More would hold up a phone for seconds as they were put in the page. */
const MOST_SHOWN = 10_000;
/** A move of a worked example is a whole board. */
const MOVE_WEIGHT = 100;

/** What an order is made of. */
export interface Printable {
  file: string;
  page: RulesPage;
  pictures: Pictures;
  profile: GameProfile | undefined;
}

export interface DraftReading {
  /** The name for its Markdown file. */
  file: string;
  faults: Fault[];
  /** What the check and the playtest followed, where the page has rules that they did not. */
  scope: Message | undefined;
  /** Whether an error stops it from being printed. */
  held: boolean;
  /** None while its errors leave nothing to draw. */
  printable: Printable | undefined;
  /** The pictures that the text names by a path, as their paths. */
  paths: string[];
}

export interface SharedReading extends DraftReading {
  title: string;
  /** None if it is too long to show. */
  web: WebPage | undefined;
  /** The positions of each worked example, by its line. */
  sprites: [line: number, sprite: Drawing][];
}

/** `original` is our own page for the coded game that it is about. */
type Opened = DeclaringPage & { file: string; original?: RulesPage };

/** The command line takes a file that is named for one of our games to be that game. */
function ownName(name: string): string {
  const safe = name.replace(/[\\/:*?"<>|\p{Cc}]|^[.\s-]+/gu, '').slice(0, 100) || 'game';
  return CODED_IDS.some((id) => sameName(id, slug(safe))) ? `my-${safe}` : safe;
}

/** Its file is named for its title, or as it came if it has none, since that name is then its title. */
function opened({ name, text }: Omit<Draft, 'pictures'>): Opened {
  const parsed = parsePage(text, ownName(name));
  const { front } = parsed.page;
  const stem = ownName(parsed.frontPassages.title ? slug(front.title).replace(/-+/g, '-').replace(/-$/, '') : name);
  const file = `${stem}.md`;
  if (parsed.race || parsed.kit) return { ...withDeclaredGame(parsed, slug(stem) || 'game'), file };
  return { ...parsed, game: undefined, design: undefined, file };
}

/** A page that declares nothing may be about one of our coded games. */
async function withOurGame(parsed: Opened): Promise<Opened> {
  if (parsed.race || parsed.kit) return parsed;
  const { ourGameIn } = await imported(import('./our-games.ts'));
  return { ...parsed, ...ourGameIn(parsed.page.front) };
}

function pathsIn(page: RulesPage): string[] {
  const named = picturesIn(page).filter(({ src }) => !isRemote(src) && !/^(data|diagram):/i.test(src));
  return [...new Set(named.map(({ src }) => pathIn(src)))];
}

async function picturesOf(page: RulesPage, call: DraftCall, caller: Caller<string>): Promise<Pictures> {
  const decoder = picturesIn(page).length > 0 ? await imported(import('./draft-pictures.ts')) : undefined;
  const pictures = await decoder?.decodedPictures(page, pathsIn(page), call, caller);
  caller.tell('');
  return pictures ?? new Map();
}

function isRefused(work: () => unknown): boolean {
  try {
    work();
    return false;
  } catch (error) {
    if (error instanceof Refusal) return true;
    throw error;
  }
}

function printableOf({ file, page, design }: Opened, pictures: Pictures): Printable {
  return { file, page, pictures, profile: design && profileOf(design) };
}

/**
 * Whether what a page declares can be drawn, which is known long before its check ends. A kit is drawn even while some
 * words do not fit, so that they can be seen as they are shortened.
 */
function isDrawable({ race, kit, game, design }: Opened): boolean {
  if (!race) return !!kit && !!design;
  const proof = game?.facts.declared?.prove(defaultsOf(game.ruleOptions));
  return !!proof?.faults.every(({ severity }) => severity !== 'error');
}

async function readingOf(parsed: Opened, pictures: Pictures, say: Say): Promise<DraftReading> {
  const { page, game, race, kit, file } = parsed;
  async function locate({ kind, target }: Reference): Promise<Message | null> {
    // A draft has no folder in which to look for the file that a link names.
    if (kind === 'link') return null;
    const picture = pictures.get(target);
    return picture && 'code' in picture ? picture : null;
  }
  // Of the kit's words, its fit depends only on where their language divides a long one.
  const language = page.front.language ?? OUR_LANGUAGE;
  const divided = await hyphenating(sayWith({ ...say, language }), JSON.stringify(parsed.items ?? []));
  const checked = await checkParsed(parsed, game, locate, say, { pictures, say: divided });
  const held = isRefused(() => (race ? kitNotes : printNotes)(checked, file));
  const printable = (race || kit ? isDrawable(parsed) : !held) ? printableOf(parsed, pictures) : undefined;
  const scope = game && scopeOf(page, game, parsed.original)?.note;
  return { file, scope, faults: checked.faults, held, printable, paths: pathsIn(page) };
}

function weightOf(page: RulesPage): number {
  const weights = blocksOf(page).map((block) => {
    if (block.type === 'example') return MOVE_WEIGHT * block.record.trim().split('\n').length;
    if (block.type === 'table') return block.head.length * (block.rows.length + 1);
    if (block.type === 'diagram') return MOVE_WEIGHT;
    if (block.type === 'code') return block.text.split('\n').length;
    return block.type === 'list' ? block.items.length : block.type === 'variants' ? block.variants.length : 1;
  });
  const lines = runsIn(page).map(({ text }) => text.split('\n').length + text.length / 100);
  return [...weights, ...lines].reduce((total, each) => total + each, page.sections.length * 3);
}

/**
 * A draft that the parser refuses is packed all the same, with its pictures under their own names. A draft keeps each
 * picture that was taken off or cropped again, for Undo. Those stay out of a file `toSend`, unless an error in the text
 * leaves it in doubt which they are.
 */
function packed(draft: Draft, { toSend }: { toSend: boolean }): { name: string; files: PictureFile[] } {
  let file = `${ownName(draft.name)}.md`;
  let paths: string[] = [];
  let isSound = false;
  isRefused(() => {
    const parsed = opened(draft);
    file = parsed.file;
    paths = pathsIn(parsed.page);
    isSound = parsed.faults.every(({ severity }) => severity !== 'error');
  });
  const found = new Map<string, PictureFile>();
  for (const path of paths) isRefused(() => found.set(path, fileAt(path, paths, draft.pictures)));
  const pictures = toSend && isSound && found.size === paths.length ? [...found.values()] : draft.pictures;
  return { name: file.replace(/\.md$/, ''), files: filesOf(file, { ...draft, pictures }, found) };
}

export const workshopTasks = {
  /** Tells the address of each picture as it begins on it, '' once it is past them, and then what is ready to draw. */
  async read(call: DraftCall, caller: Caller<string | Printable>): Promise<DraftReading> {
    const parsed = await withOurGame(opened(call.draft));
    const pictures = await picturesOf(parsed.page, call, caller);
    if (isDrawable(parsed)) caller.tell(printableOf(parsed, pictures));
    return readingOf(parsed, pictures, caller.say);
  },

  /** As `read`, with the page as the web shows it. */
  async show(call: DraftCall, caller: Caller<string>): Promise<SharedReading> {
    const parsed = await withOurGame(opened(call.draft));
    const { page } = parsed;
    const reading = await readingOf(parsed, await picturesOf(page, call, caller), caller.say);
    const { title } = page.front;
    if (weightOf(page) > MOST_SHOWN) return { ...reading, title, web: undefined, sprites: [] };
    // Only a page with no errors is known to have examples and variants that its engine can take.
    const sound = !reading.held && reading.faults.every(({ code }) => !/^(example|option)-/.test(code));
    const game = sound ? parsed.game : undefined;
    const web = webPageOf({ id: '', page, paths: [] }, game, game ? presetOptions(game) : {}, {
      say: caller.say,
      beside: caller.say,
    });
    const sprites = blocksOf(web).flatMap((block): SharedReading['sprites'] =>
      game && block.type === 'example' ? [[block.at.line, spriteOf(framesOf(game, block, caller.say))]] : [],
    );
    return { ...reading, title, web: { ...web, variantLinks: {} }, sprites };
  },

  /** Tells of each picture as it begins on it. */
  open: (files: readonly File[], caller: Caller<void>) => gamesInFiles(files, caller.tell),

  /** The reader of Excel's files is large, and few games need it. */
  async workbook({ file, kind }: { file: File; kind: ComponentKind }): Promise<Workbook> {
    const { workbookIn } = await imported(import('./kit/spreadsheet.ts'));
    return workbookIn(file, kind);
  },

  pack: (draft: Draft): Blob => zipOf(packed(draft, { toSend: true }).files),

  packAll: (drafts: readonly Draft[]): Blob[] => zipsOf(drafts.map((draft) => packed(draft, { toSend: false }))),
};
