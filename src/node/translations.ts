/** The pages that come with Kitpress in other languages: content/de/games/ holds those of content/games/ in German. */
import { existsSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { about, mustBe, type Option } from '../options/declare.ts';
import { LANGUAGES, languageTag } from '../text/languages.ts';
import { listOf, message, optionNamed, refusal } from '../text/message.ts';
import { baseOf, OUR_LANGUAGE } from '../text/tags.ts';
import { packageFile } from './package.ts';

const ALLOWED = message('cli.language.allowed', { languages: listOf(LANGUAGES, 'or') });

const language: Option<string> = {
  ...about('cli.language'),
  default: '',
  automatic: message('cli.language.automatic'),
  allowed: ALLOWED,
  control: { kind: 'text', suggestions: [] },
  format: String,
  parse(typed) {
    const value = languageTag(typed);
    return value && LANGUAGES.some((each) => each === baseOf(value)) ? { value } : mustBe(ALLOWED, typed, LANGUAGES);
  },
};

export const languageOptions = { language };

/** One of our own pages in a language, if we have it. */
export function translationOf(file: string, tag: string): string | undefined {
  if (baseOf(tag) === baseOf(OUR_LANGUAGE)) return file;
  const translated = packageFile(join('content', baseOf(tag), relative(packageFile('content'), file)));
  return existsSync(translated) ? translated : undefined;
}

/** The file to print for `--language`. A user's page is as it is. */
export function fileIn(file: string, tag: string): string {
  if (!tag || resolve(file, '../..') !== packageFile('content')) return file;
  const translated = translationOf(file, tag);
  if (translated) return translated;
  const languages = listOf(
    LANGUAGES.filter((each) => translationOf(file, each)),
    'or',
  );
  throw refusal('cli.language.no-page', { option: optionNamed('language'), language: tag, languages }, 'language');
}

/** The English page that a page in a language's folder was translated from. */
export function originalOf(file: string, tag: string | undefined): string | undefined {
  const folder = dirname(resolve(file));
  const content = resolve(folder, '../..');
  const original = join(content, basename(folder), basename(file));
  const isTranslation = basename(content) === 'content' && basename(dirname(folder)) === tag;
  return isTranslation && existsSync(original) ? original : undefined;
}
