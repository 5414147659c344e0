/** The languages that the site is built in, which are found from the folders that exist. */
import { existsSync, readdirSync } from 'node:fs';
import { packageFile } from '../../node/package.ts';
import { inEnglish } from '../../node/words.ts';
import { listOf } from '../../text/message.ts';
import { baseOf, OUR_LANGUAGE } from '../../text/tags.ts';
import { quoted } from '../../text/wording.ts';

export const ENGLISH = baseOf(OUR_LANGUAGE);

/** English, and then each language that has both the site's words and a folder of pages, unless SITE_LANGUAGES leaves it out. */
export function siteLanguages(setting = process.env.SITE_LANGUAGES ?? ''): string[] {
  const translated = readdirSync(packageFile('content')).filter((folder) =>
    existsSync(packageFile(`src/text/catalogue/${folder}/site.json`)),
  );
  const known = [ENGLISH, ...translated.sort()];
  const asked: string[] = setting.toLowerCase().match(/[^\s,;]+/g) ?? known;
  const unknown = asked.find((language) => !known.includes(language));
  if (unknown)
    throw new Error(inEnglish('site.build.language', { typed: quoted(unknown), known: listOf(known, 'or') }));
  return known.filter((language) => language === ENGLISH || asked.includes(language));
}

interface Route {
  params: Record<string, string | undefined>;
}

/** A `getStaticPaths` for a route under `[...language]`, from its paths in one language. English names none. */
export function inEachLanguage(
  routesIn: (language: string) => Route[] | Promise<Route[]> = () => [{ params: {} }],
): () => Promise<Route[]> {
  const placed = async (language: string): Promise<Route[]> =>
    (await routesIn(language)).map((route) => ({
      ...route,
      params: { ...route.params, language: language === ENGLISH ? undefined : language },
    }));
  return async () => (await Promise.all(siteLanguages().map(placed))).flat();
}
