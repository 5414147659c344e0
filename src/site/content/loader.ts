/** Feeds Astro's content layer from the rulebook's parser, and runs the validator on the way. */

import { relative, resolve, sep } from 'node:path';
import type { Loader, LoaderContext } from 'astro/loaders';
import { plainGame } from '../../games/game.ts';
import { checkPage, faultLines } from '../../node/check-pages.ts';
import { contentRoot } from '../../node/environment.ts';
import { contentFolders, loadPage, pageFiles, pageId, shelfFiles } from '../../node/pages.ts';
import { translationOf } from '../../node/translations.ts';
import { inEnglish, sayOfKit } from '../../node/words.ts';
import { advice, type Fault } from '../../rulebook/fault.ts';
import type { RulesPage } from '../../rulebook/page.ts';
import { withFigures } from '../../rulebook/tailor/figures.ts';
import { Refusal } from '../../text/message.ts';
import { AS_FLAGS, named } from '../../text/say.ts';
import type { PlainGame } from '../workers/plain.ts';
import { type Attachments, attachmentsOf } from './attachments.ts';
import { siteLanguages } from './languages.ts';

export interface FaultLine {
  severity: Fault['severity'];
  text: string;
}

export type StoredPage = {
  file: string;
  /** The validator's errors and warnings, a line each. */
  faults: FaultLine[];
  /** Missing where the page failed its check. */
  passed?: Attachments & { page: RulesPage; design: PlainGame['game'] | undefined };
};

/** The build takes no flags, so the folder that a page may read is set in its environment. */
const say = named(inEnglish, {
  ...AS_FLAGS,
  option: (key) => (key === 'root' ? 'CONTENT_ROOT' : AS_FLAGS.option(key)),
});

async function checked(path: string): Promise<StoredPage> {
  const file = relative('', path);
  try {
    const loaded = await loadPage(file, contentRoot());
    const found = await checkPage(loaded, say);
    // A browser shows any script, and the ready-made PDF has stand-ins.
    const report = {
      ...found,
      faults: found.faults.map((each) => (each.code === 'character-missing' ? advice(each) : each)),
    };
    const faults = faultLines(report).map((text, at) => ({ text, severity: report.faults[at]?.severity ?? 'error' }));
    if (faults.some(({ severity }) => severity === 'error')) return { file, faults };
    const { warnings, ...attachments } = await attachmentsOf(loaded);
    const passed = {
      ...attachments,
      page: withFigures(loaded.page, loaded.game, sayOfKit(loaded.page, '')),
      design: loaded.design && plainGame(loaded.design),
    };
    return { file, faults: [...faults, ...warnings.map((text): FaultLine => ({ text, severity: 'warning' }))], passed };
  } catch (error) {
    if (error instanceof Refusal) return { file, faults: [{ text: say(error.reason), severity: 'error' }] };
    throw error;
  }
}

/** By id. A later folder's page replaces an earlier one of the same name, and a page with no translation is as written. */
function filesIn(language: string, others: string[]): Map<string, string> {
  const ours = shelfFiles().map((file) => translationOf(file, language) ?? file);
  return new Map([...ours, ...others.flatMap((folder) => pageFiles(folder))].map((file) => [pageId(file), file]));
}

/** Stores every page under its language and its id, and tells whether all passed. */
async function refresh(folders: string[], { store, logger }: LoaderContext): Promise<boolean> {
  const files = siteLanguages().flatMap((language) =>
    [...filesIn(language, folders)].map(([id, file]) => ({ id: `${language}/${id}`, file })),
  );
  const pages = new Map<string, StoredPage>();
  for (const { file } of files) pages.set(file, pages.get(file) ?? (await checked(file)));
  store.clear();
  for (const { id, file } of files) store.set({ id, data: pages.get(file) as StoredPage });
  for (const { text, severity } of [...pages.values()].flatMap(({ faults }) => faults)) {
    logger[severity === 'error' ? 'error' : 'warn'](text);
  }
  return [...pages.values()].every(({ passed }) => passed);
}

export function pagesLoader(): Loader {
  const folders = contentFolders();
  return {
    name: 'rules-check',
    async load(context) {
      const { watcher, logger } = context;
      const ok = await refresh(folders, context);
      if (!watcher) {
        if (ok) return;
        throw Object.assign(new Error(inEnglish('site.build.faulty')), { stack: '' });
      }
      // One check at a time, so that an older result never replaces a newer.
      let latest = Promise.resolve();
      const watched = [resolve('content'), ...folders];
      watcher.add(watched).on('all', (_event, path) => {
        if (!watched.some((each) => (path + sep).startsWith(each + sep))) return;
        latest = latest
          .then(() => refresh(folders, context))
          .then((passed) => (passed ? logger.info(inEnglish('site.build.passed')) : undefined))
          .catch((error: Error) => logger.error(error.message));
      });
    },
  };
}
