import { existsSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import type { Game } from '../games/game.ts';
import { games } from '../games/index.ts';
import { anchorOf } from '../rulebook/addresses.ts';
import type { CheckResult } from '../rulebook/check/index.ts';
import { type Checked, checkParsed } from '../rulebook/check/index.ts';
import { type Scope, scopeJson } from '../rulebook/check/scope.ts';
import { translationFaults } from '../rulebook/check/translation.ts';
import { wordsFaults } from '../rulebook/check/words.ts';
import { isOurs } from '../rulebook/facts.ts';
import { type Fault, faultOf, TOP } from '../rulebook/fault.ts';
import type { RulesPage } from '../rulebook/page.ts';
import { parsePage } from '../rulebook/parse/index.ts';
import { PAGE_BYTES, type Reference } from '../rulebook/parse/source.ts';
import { type Message, message, Refusal } from '../text/message.ts';
import type { Say } from '../text/say.ts';
import { percentDecoded } from '../text/url.ts';
import { quoted, shownPath } from '../text/wording.ts';
import { decodeText } from './decode.ts';
import { readFileNow } from './files.ts';
import { isPageFile, linkedFile, loadPage, type PageFile, pageFiles, pageId, pageScope } from './pages.ts';
import { pagePictures } from './pictures.ts';
import { originalOf } from './translations.ts';
import { inEnglish, sayOfKit } from './words.ts';

/** A check's findings in words, as `check --json` and the library give them. */
export interface PageReport extends Omit<Checked, 'faults' | 'checks'> {
  file: string;
  faults: (Omit<Fault, 'message' | 'fix'> & { message: string; fix: string })[];
  checks: (Omit<CheckResult, 'detail'> & { detail: string })[];
  /** Only where the page has rules in its own prose. */
  scope?: Scope<string>;
}

function siblingsOf(file: string): string[] {
  try {
    return pageFiles(dirname(resolve(file)));
  } catch {
    return [];
  }
}

/** A game's web pages. Its recommended preset has the game's own address. */
function webPagesOf({ id, presets, retellings = [] }: Game): string[] {
  const below = ['print', 'rules', ...presets.slice(1).map((preset) => preset.id)];
  const pages = [
    id,
    ...below.map((each) => `${id}/${each}`),
    ...retellings.map((retelling) => `${retelling.id}/rules`),
  ];
  return pages.map((each) => `/games/${each}`);
}

type PageLoader = (file: string) => Promise<PageFile>;

/** Whether an address is one of the site's own, as seen from this page's place on it. */
async function isOnSite(page: PageFile, target: string, load: PageLoader): Promise<boolean> {
  const here = `file:///games/${page.id}/`;
  const whole = URL.canParse(target, here) ? percentDecoded(new URL(target, here).pathname) : target;
  const path = whole.replace(/\/$/, '');
  if (['', '/make', ...games.flatMap(webPagesOf)].includes(path)) return true;
  // Of the pages beside this one, only a race or a kit has a studio and rules for a link's settings.
  const [, id, below] = /^\/games\/([^/]+)(\/print|\/rules)?$/.exec(path) ?? [];
  if (id === page.id && (page.race || page.kit)) return true;
  const sibling = siblingsOf(page.file).find((file) => pageId(file) === id);
  const other = sibling && below ? await load(sibling) : undefined;
  return !!sibling && (!other || !!(other.race ?? other.kit));
}

async function linkProblem(page: PageFile, target: string, load: PageLoader): Promise<Message | null> {
  const linked = linkedFile(page.file, target);
  if (target.startsWith('/') || !existsSync(linked)) {
    return (await isOnSite(page, target, load))
      ? null
      : message('faults.link-leads-nowhere', { target: quoted(target) });
  }
  if (!isPageFile(linked) || !/#./.test(target)) return null;
  return (await load(linked)).ids.includes(anchorOf(target))
    ? null
    : message('faults.link-has-no-heading', { file: quoted(basename(linked)), id: quoted(anchorOf(target)) });
}

/** Two files such as "Duck Race.md" and "duck-race.md" would be one page of the site. */
function twinFaults({ file, id }: PageFile): Fault[] {
  const siblings = siblingsOf(file);
  const twin = siblings.find((other) => pageId(other) === id && other !== resolve(file));
  if (!twin || !siblings.includes(resolve(file))) return [];
  return [faultOf('id-duplicate', TOP, 'faults.file-twice', { twin: shownPath(basename(twin)), id })];
}

function driftFaults({ file, page, game }: PageFile): Fault[] {
  const original = originalOf(file, page.front.language);
  if (!original) return [];
  // A race or a kit has taken its tables out of `page`, and they must agree too.
  const written = (path: string): RulesPage => parsePage(decodeText(readFileNow(path, PAGE_BYTES))).page;
  return translationFaults(written(file), written(original), isOurs(game) ? game : undefined);
}

/** The one check of a page, for `print`, `check`, the library and the site. */
export async function findingsOf(page: PageFile): Promise<Checked> {
  const loaded = new Map<string, Promise<PageFile>>();
  function load(file: string): Promise<PageFile> {
    const other = loaded.get(file) ?? loadPage(file);
    loaded.set(file, other);
    return other;
  }
  const problems = new Map<string, Promise<Message | null>>();
  async function problemWith({ kind, target }: Reference): Promise<Message | null> {
    try {
      if (kind === 'link') return await linkProblem(page, target, load);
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
  const parsed = {
    ...page,
    faults: [...twinFaults(page), ...wordsFaults(page, inEnglish), ...driftFaults(page), ...page.faults],
  };
  return checkParsed(
    parsed,
    page.game,
    locate,
    inEnglish,
    page.items && { pictures: await pagePictures(page), say: sayOfKit(page.page, '') },
  );
}

export async function checkPage(page: PageFile, say: Say = inEnglish): Promise<PageReport> {
  const checked = await findingsOf(page);
  return {
    file: page.file,
    ...checked,
    faults: checked.faults.map((each) => ({ ...each, message: say(each.message), fix: say(each.fix) })),
    checks: checked.checks.map((each) => ({ ...each, detail: say(each.detail) })),
    ...scopeJson(pageScope(page), say),
  };
}

/** A report's faults, each in the form that editors can jump to: `file:line:column: error code: fault. Fix.` */
export function faultLines({ file, faults }: PageReport): string[] {
  return faults.map(({ line, column, severity, code, message, fix }) =>
    `${file}:${line}:${column}: ${severity} ${code}: ${message} ${fix}`.replace(/\p{Cc}/gu, '\uFFFD'),
  );
}
