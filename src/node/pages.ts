import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, extname, join, resolve } from 'node:path';
import { slug } from 'github-slugger';
import { type DeclaringPage, withDeclaredGame } from '../games/declared.ts';
import type { Game } from '../games/game.ts';
import { findGame, gameCreditedIn, games, requireGame } from '../games/index.ts';
import { defaultsOf, sameName } from '../options/read.ts';
import { refusalOf } from '../rulebook/check/notes.ts';
import { type Scope, scopeOf } from '../rulebook/check/scope.ts';
import { isOurs } from '../rulebook/facts.ts';
import { type Fault, faultOf, isError } from '../rulebook/fault.ts';
import { TABLE_BYTES, type TableReader } from '../rulebook/kit/file-table.ts';
import type { RulesPage } from '../rulebook/page.ts';
import { parsePage } from '../rulebook/parse/index.ts';
import { PAGE_BYTES, PAGE_ENDING, placesIn, titleFromPath } from '../rulebook/parse/source.ts';
import { type Message, message, optionNamed, Refusal, refusal } from '../text/message.ts';
import { percentDecoded } from '../text/url.ts';
import { quoted, shownPath } from '../text/wording.ts';
import { decodeSaved, decodeText } from './decode.ts';
import { causeOf, failure, readFileNow, readInput } from './files.ts';
import { packageFile } from './package.ts';
import { mayRead, type Rooted } from './root.ts';
import { fileIn, translationOf } from './translations.ts';

export const PAGES_FOLDER = 'content/games';

export interface PageFile extends DeclaringPage, Rooted {
  /** Its address on the site: /games/<id>/. */
  id: string;
  /** The game that it describes. A designer's own page has none, unless it declares one. */
  game: Game | undefined;
}

export function isPageFile(path: string): boolean {
  return /\.(md|markdown)$/i.test(path);
}

/** The pages in a folder, in a steady order. Hidden files, such as an editor's, are not pages. */
export function pageFiles(folder = packageFile(PAGES_FOLDER)): string[] {
  try {
    const names = readdirSync(folder).filter((name) => isPageFile(name) && !/^[.~#]/.test(name));
    return names.sort().map((name) => join(folder, name));
  } catch (error) {
    throw refusal('files.folder-unreadable', failure(folder, causeOf(error)));
  }
}

export function pageId(file: string): string {
  return slug(basename(file, extname(file))) || 'game';
}

function gameFile({ id }: Game): string {
  return packageFile(`${PAGES_FOLDER}/${id}.md`);
}

/** The page that travels with Kitpress for one of its games. */
export function gamePage(game: Game, language = ''): RulesPage {
  return parsePage(decodeText(readFileNow(fileIn(gameFile(game), language), PAGE_BYTES))).page;
}

function designerOf(game: Game): string {
  return gamePage(game).front.designer;
}

/** How to part a page from a game that it shares a name or title with, or to join the two, where that is in doubt. */
export function engineAdvice({ id, page, game, race, kit }: PageFile): Message | undefined {
  if (race || kit) return undefined;
  const namesake = game ?? games.find(({ title }) => sameName(title, page.front.title));
  if (!namesake) return undefined;
  if (!game)
    return message('files.engine-passed-over', {
      game: namesake.id,
      line: quoted(`designer: ${designerOf(namesake)}`),
    });
  if (!sameName(game.id, id)) return message('files.engine-by-title', { game: game.id });
  if (gameCreditedIn({ ...page.front, title: game.title }, designerOf)) return undefined;
  return message('files.engine-by-file-name', { game: game.id });
}

/** The first line with a letter that depends on the code page is the one to look at. */
function encodingFault(text: string, encoding: string): Fault {
  const at = placesIn(text, 1)(Math.max(0, text.search(/\P{ASCII}/u)));
  return faultOf('encoding-guessed', at, 'faults.encoding-guessed', { encoding });
}

/** A spreadsheet is found as a picture is: within the page's folder. */
function tableReader(owner: Rooted): TableReader {
  return (name) => {
    const [path, file] = [resolve(dirname(owner.file), name), shownPath(name)];
    if (!existsSync(path)) throw refusal('files.table-missing', { file });
    if (!mayRead(owner, path)) throw refusal('files.table-outside', { file, root: optionNamed('root') });
    return decodeSaved(readFileNow(path, TABLE_BYTES));
  };
}

/** A page from its text or bytes. Its game is the one that it declares, is named for, or has the title and designer of. */
export function pageFrom(saved: Uint8Array | string, file: string, root?: string): PageFile {
  try {
    const { text, guessed } = decodeSaved(saved);
    const parsed = parsePage(text, file === '-' ? '' : titleFromPath(resolve(file)));
    if (guessed) parsed.faults.push(encodingFault(text, guessed));
    const id = pageId(file);
    if (parsed.race || parsed.kit)
      return { ...withDeclaredGame(parsed, id, tableReader({ file, root })), file, root, id };
    const game = games.find((each) => sameName(each.id, id)) ?? gameCreditedIn(parsed.page.front, designerOf);
    return { ...parsed, file, root, id, game, design: game };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw refusal('files.page-refused', { file: shownPath(file), reason: error.reason });
  }
}

export async function loadPage(file: string, root?: string): Promise<PageFile> {
  return pageFrom(await readInput(file, PAGE_BYTES), file, root);
}

/** The starters that are whole games, and so have their place on the shelf too. */
const SHELVED_STARTERS = ['snakes-and-ladders', 'goose', 'times-tables'];

/** The pages of the games that come with Kitpress. */
export function shelfFiles(): string[] {
  return [...SHELVED_STARTERS.map((id) => packageFile(`content/starters/${id}.md`)), ...pageFiles()];
}

/** The folder of a user's own pages, if one is set. The site publishes them, each in place of any of ours of its name. */
export function contentFolders(): string[] {
  return process.env.CONTENT_DIR ? [resolve(process.env.CONTENT_DIR)] : [];
}

function publishedFiles(): string[] {
  const theirs = contentFolders().filter(existsSync);
  return [...shelfFiles(), ...theirs.flatMap((folder) => pageFiles(folder))];
}

export const publishedIds = (): string[] => publishedFiles().map(pageId);

/** The file that a user means by a name that is none of our games': a path, or the id of a page that the site would publish. */
export function pageNamed(name: string): string | undefined {
  if (PAGE_ENDING.test(name)) return name;
  return publishedFiles().findLast((file) => sameName(pageId(file), name));
}

/** What a page's engine follows and what it does not, where the page has rules in its own prose. */
export function pageScope({ page, game }: Pick<PageFile, 'page' | 'game'>): Scope | undefined {
  if (!game || !isOurs(game)) return game && scopeOf(page, game);
  const { language = '' } = page.front;
  return scopeOf(page, game, gamePage(game, language && translationOf(gameFile(game), language) ? language : ''));
}

/** One of our games, or that of a page, if it can be played. */
export function playableNamed(name: string | undefined): { game: Game; scope?: Scope } {
  const file = name && !findGame(name) && pageNamed(name);
  if (!file) return { game: requireGame(name) };
  const { game, page, race, faults } = pageFrom(readFileNow(file, PAGE_BYTES), file);
  const proof = game?.facts.declared?.prove(defaultsOf(game.ruleOptions));
  if (game && proof?.playable !== false) return { game, scope: pageScope({ page, game }) };
  if (!race) throw refusal('files.page-has-no-game', { file: shownPath(file) });
  throw refusalOf((proof?.faults ?? faults).filter(isError), file);
}

export function gameNamed(name: string | undefined): Game {
  return playableNamed(name).game;
}

/** The file that a page's relative address points to. */
export function linkedFile(file: string, address: string): string {
  return resolve(dirname(file), percentDecoded(address.replace(/[?#].*/s, '')));
}
