import { existsSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import type { Game } from '../games/game.ts';
import { games } from '../games/index.ts';
import { type Checked, checkParsed } from '../rulebook/check/index.ts';
import { type Fault, fault, TOP } from '../rulebook/fault.ts';
import { anchorOf } from '../rulebook/page.ts';
import type { Reference } from '../rulebook/parse/source.ts';
import { type Message, message, Refusal } from '../text/message.ts';
import { percentDecoded } from '../text/url.ts';
import { shownPath } from '../text/wording.ts';
import { isPageFile, linkedFile, loadPage, type PageFile, pageFiles, pageId } from './pages.ts';
import { pagePictures } from './pictures.ts';

export interface PageReport extends Checked {
  file: string;
}

function siblingsOf(file: string): string[] {
  try {
    return pageFiles(dirname(resolve(file)));
  } catch {
    return [];
  }
}

/** A game's web pages below /games/. Its recommended preset has the game's own address. */
function webPagesOf({ id, presets, retellings = [] }: Pick<Game, 'id' | 'presets' | 'retellings'>): string[] {
  const below = ['print', 'rules', ...presets.slice(1).map((preset) => preset.id)];
  return [id, ...below.map((each) => `${id}/${each}`), ...retellings.map((retelling) => `${retelling.id}/rules`)];
}

/** Whether an address is one of the site's own, as seen from this page's place on it. */
function isOnSite({ id, file, race }: PageFile, target: string): boolean {
  const here = `file:///games/${id}/`;
  const path = URL.canParse(target, here) ? percentDecoded(new URL(target, here).pathname) : target;
  const own = race ? webPagesOf({ id, presets: [] }) : [];
  const pages = [...games.flatMap(webPagesOf), ...own, ...siblingsOf(file).map(pageId)];
  return ['', '/make', ...pages.map((each) => `/games/${each}`)].includes(path.replace(/\/$/, ''));
}

async function linkProblem(page: PageFile, target: string, idsIn: Map<string, string[]>): Promise<Message | null> {
  const linked = linkedFile(page.file, target);
  if (target.startsWith('/') || !existsSync(linked)) {
    return isOnSite(page, target) ? null : message('link-leads-nowhere', { target });
  }
  if (!isPageFile(linked) || !/#./.test(target)) return null;
  const ids = idsIn.get(linked) ?? (await loadPage(linked)).ids;
  idsIn.set(linked, ids);
  return ids.includes(anchorOf(target))
    ? null
    : message('link-has-no-heading', { file: basename(linked), id: anchorOf(target) });
}

/** Two files such as "Duck Race.md" and "duck-race.md" would be one page of the site. */
function twinFaults({ file, id }: PageFile): Fault[] {
  const siblings = siblingsOf(file);
  const twin = siblings.find((other) => pageId(other) === id && other !== resolve(file));
  if (!twin || !siblings.includes(resolve(file))) return [];
  const words = `${shownPath(basename(twin))} has the same address on the site, /games/${id}/.`;
  return [fault('id-duplicate', TOP, words, 'Rename one of the two files.')];
}

/** The one check of a page, for `kitpress check`, the library and the site. */
export async function checkPage(page: PageFile): Promise<PageReport> {
  const idsIn = new Map<string, string[]>();
  const problems = new Map<string, Promise<Message | null>>();
  async function problemWith({ kind, target }: Reference): Promise<Message | null> {
    try {
      if (kind === 'link') return await linkProblem(page, target, idsIn);
      const picture = (await pagePictures(page)).get(target);
      return picture && 'code' in picture ? picture : null;
    } catch (error) {
      if (error instanceof Refusal) return error.reason;
      throw error;
    }
  }
  function locate(reference: Reference): Promise<Message | null> {
    const key = `${reference.kind} ${reference.target}`;
    const problem = problems.get(key) ?? problemWith(reference);
    problems.set(key, problem);
    return problem;
  }
  const parsed = { ...page, faults: [...twinFaults(page), ...page.faults] };
  return { file: page.file, ...(await checkParsed(parsed, page.game, locate)) };
}

/** A report's faults, each in the form that editors can jump to: `file:line:column: error code: fault. Fix.` */
export function faultLines({ file, faults }: PageReport): string[] {
  return faults.map(({ line, column, severity, code, message, fix }) =>
    `${file}:${line}:${column}: ${severity} ${code}: ${message} ${fix}`.replace(/\p{Cc}/gu, '\uFFFD'),
  );
}
