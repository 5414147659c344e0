import { readFileSync } from 'node:fs';
import { createFile, writeStdout } from '../node/files.ts';
import { packageFile } from '../node/package.ts';
import { isPageFile, pageFiles, pageId } from '../node/pages.ts';
import { choice } from '../options/declare.ts';
import { requireOptions } from '../options/read.ts';
import { Refusal } from '../text/message.ts';
import { quoted, shownPath } from '../text/wording.ts';
import type { Command } from './command.ts';

const STARTERS = new Map(pageFiles(packageFile('content/starters')).map((file) => [pageId(file), file]));

const options = {
  from: choice({
    label: 'Starter',
    help: 'The game to start from.',
    choices: Object.fromEntries([...STARTERS.keys()].map((id) => [id, id])),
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
    if (!file || !isPageFile(file)) throw new Refusal('Name the page to write, ending in .md: kitpress new my-race.md');
    if (extra !== undefined) throw new Refusal(`Name one page, and a starter with --from; leave out ${quoted(extra)}.`);
    createFile(file, readFileSync(STARTERS.get(from) as string));
    writeStdout(
      `Wrote ${shownPath(file)}. Change it in any editor, then run kitpress check, playtest or print on it.\n`,
    );
    return 0;
  },
};
