import { readFileSync } from 'node:fs';
import { createFile } from '../node/files.ts';
import { packageFile } from '../node/package.ts';
import { isPageFile, pageFiles, pageId } from '../node/pages.ts';
import { inEnglish } from '../node/words.ts';
import { about, choice } from '../options/declare.ts';
import { requireOptions } from '../options/read.ts';
import { refusal, verbatim } from '../text/message.ts';
import { quoted, shownPath } from '../text/wording.ts';
import type { Command } from './command.ts';
import { show } from './terminal.ts';

const STARTERS = new Map(pageFiles(packageFile('content/starters')).map((file) => [pageId(file), file]));

const options = {
  from: choice({
    ...about('cli.new.from'),
    choices: Object.fromEntries([...STARTERS.keys()].map((id) => [id, verbatim(id)])),
    default: 'blank',
  }),
};

export const command: Command = {
  usage: 'new <FILE.md> [--from STARTER]',
  options,
  notes: [
    'Writes a race game as one Markdown page, for you to change. The page is the whole game: check, playtest and print all take it. A file that is there already is never replaced.',
  ],
  examples: ['kitpress new my-race.md', 'kitpress new quiz.md --from times-tables'],
  async run({ words: [file, extra], entries }) {
    const { from } = requireOptions(options, entries).values;
    if (!file || !isPageFile(file)) throw refusal('cli.new.no-page');
    if (extra !== undefined) throw refusal('cli.new.extra', { extra: quoted(extra) });
    createFile(file, readFileSync(STARTERS.get(from) as string));
    show(inEnglish('cli.new.wrote', { file: shownPath(file) }));
    return 0;
  },
};
