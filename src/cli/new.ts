import { readFileSync } from 'node:fs';
import { createFile } from '../node/files.ts';
import { packageFile } from '../node/package.ts';
import { isPageFile, pageFiles, pageFrom, pageId } from '../node/pages.ts';
import { fileIn, languageOptions } from '../node/translations.ts';
import { inEnglish } from '../node/words.ts';
import { about, choice } from '../options/declare.ts';
import { requireOptions } from '../options/read.ts';
import { message, refusal, verbatim } from '../text/message.ts';
import { OUR_LANGUAGE } from '../text/tags.ts';
import { quoted, shownPath } from '../text/wording.ts';
import type { Command } from './command.ts';
import { show } from './terminal.ts';

const STARTERS = new Map(pageFiles(packageFile('content/starters')).map((file) => [pageId(file), file]));

const options = {
  language: { ...languageOptions.language, help: message('cli.new.language.help'), automatic: verbatim(OUR_LANGUAGE) },
  from: choice({
    ...about('cli.new.from'),
    choices: Object.fromEntries([...STARTERS.keys()].map((id) => [id, verbatim(id)])),
    default: 'blank',
  }),
};

export const command: Command = {
  usage: 'new <FILE.md> [--from STARTER] [--language TAG]',
  options,
  notes: [
    'Writes a race, a card game or a score pad as one Markdown page, for you to change. The page is the whole game: check and print take it, and playtest takes a race. A file that is there already is never replaced.',
  ],
  examples: ['kitpress new my-race.md', 'kitpress new quiz.md --from times-tables'],
  async run({ words: [file, extra], entries }) {
    const { from, language } = requireOptions(options, entries).values;
    if (!file || !isPageFile(file)) throw refusal('cli.new.no-page');
    if (extra !== undefined) throw refusal('cli.new.extra', { extra: quoted(extra) });
    const text = readFileSync(fileIn(STARTERS.get(from) as string, language));
    createFile(file, text);
    show(inEnglish('cli.new.wrote', { file: shownPath(file), race: !!pageFrom(text, file).race }));
    return 0;
  },
};
