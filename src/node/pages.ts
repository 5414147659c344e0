import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, extname, join, resolve } from 'node:path';
import { slug } from 'github-slugger';
import { withDeclaredGame } from '../games/declared.ts';
import type { Game } from '../games/game.ts';
import { findGame, gameCreditedIn, games, requireGame } from '../games/index.ts';
import { defaultsOf, sameName } from '../options/read.ts';
import { refusalOf } from '../rulebook/check/index.ts';
import { isError } from '../rulebook/fault.ts';
import type { RulesPage } from '../rulebook/page.ts';
import { type ParsedPage, parsePage } from '../rulebook/parse/index.ts';
import { PAGE_BYTES, PAGE_ENDING } from '../rulebook/parse/source.ts';
import { decodeText } from '../text/decode.ts';
import { type Message, message, Refusal, refusal } from '../text/message.ts';
import { percentDecoded } from '../text/url.ts';
import { causeOf, readFileNow, readInput } from './files.ts';
import { packageFile } from './package.ts';

export const PAGES_FOLDER = 'content/games';

export interface PageFile extends ParsedPage {
  file: string;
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
    throw refusal('folder-unreadable', { file: folder, cause: causeOf(error) });
  }
}

export function pageId(file: string): string {
  return slug(basename(file, extname(file))) || 'game';
}

function gameFile({ id }: Game): string {
  return packageFile(`${PAGES_FOLDER}/${id}.md`);
}

function designerOf(game: Game): string {
  return parsePage(readFileSync(gameFile(game), 'utf8')).page.front.designer;
}

/** How to part a page from a game that it shares a name or title with, or to join the two, where that is in doubt. */
export function engineAdvice({ id, page, game, race }: PageFile): Message | undefined {
  if (race) return undefined;
  const namesake = game ?? games.find(({ title }) => sameName(title, page.front.title));
  if (!namesake) return undefined;
  if (!game) return message('engine-passed-over', { game: namesake.id, designer: designerOf(namesake) });
  if (!sameName(game.id, id)) return message('engine-by-title', { game: game.id });
  if (gameCreditedIn({ ...page.front, title: game.title }, designerOf)) return undefined;
  return message('engine-by-file-name', { game: game.id });
}

/** A page from its text or bytes. Its game is the one that it declares, is named for, or has the title and designer of. */
export function pageFrom(saved: Uint8Array | string, file: string): PageFile {
  try {
    const parsed = parsePage(decodeText(saved), file === '-' ? '' : basename(file, extname(file)));
    const id = pageId(file);
    if (parsed.race) return { ...withDeclaredGame(parsed, id), file, id };
    const game = games.find((each) => sameName(each.id, id)) ?? gameCreditedIn(parsed.page.front, designerOf);
    return { ...parsed, file, id, game };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw refusal('page-refused', { file, reason: error.reason });
  }
}

export async function loadPage(file: string): Promise<PageFile> {
  return pageFrom(await readInput(file, PAGE_BYTES), file);
}

/** The folders whose pages the site publishes. A later one's page replaces an earlier one's of the same name. */
export function contentFolders(own = packageFile(PAGES_FOLDER)): string[] {
  return [own, process.env.CONTENT_DIR].flatMap((folder) => (folder ? resolve(folder) : []));
}

/** The file that a user means by a name that is none of our games': a path, or the id of a page that the site would publish. */
export function pageNamed(name: string): string | undefined {
  if (PAGE_ENDING.test(name)) return name;
  const files = contentFolders()
    .filter(existsSync)
    .flatMap((folder) => pageFiles(folder));
  return files.findLast((file) => sameName(pageId(file), name));
}

/** One of our games, or that of a page, if it can be played. */
export function gameNamed(name: string | undefined): Game {
  const file = name && !findGame(name) && pageNamed(name);
  if (!file) return requireGame(name);
  const { game, race, faults } = pageFrom(readFileNow(file, PAGE_BYTES), file);
  const proof = game?.facts.declared?.prove(defaultsOf(game.ruleOptions));
  if (game && proof?.playable !== false) return game;
  if (!race) throw refusal('page-has-no-game', { file });
  throw refusalOf((proof?.faults ?? faults).filter(isError), file);
}

/** The page that travels with Kitpress for one of its games. */
export async function gamePage(game: Game): Promise<RulesPage> {
  return (await loadPage(gameFile(game))).page;
}

/** The file that a page's relative address points to. */
export function linkedFile(file: string, address: string): string {
  return resolve(dirname(file), percentDecoded(address.replace(/[?#].*/s, '')));
}
