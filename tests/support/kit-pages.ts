import { withDeclaredGame } from '../../src/games/declared.ts';
import { requireSettings } from '../../src/games/settings.ts';
import { sayOfKit } from '../../src/node/words.ts';
import { printOptions } from '../../src/print/options.ts';
import { checkParsed } from '../../src/rulebook/check/index.ts';
import { parsePage } from '../../src/rulebook/parse/index.ts';
import { refusal } from '../../src/text/message.ts';
import { english } from './words.ts';

const say = sayOfKit(undefined, 'en');

/** A page that lists these items, each as the lines that follow its dash. */
export function kitText(items: string[], body = '', front = 'title: Harbour') {
  return `---\n${front}\nkit:\n${items.map((item) => `  - ${item.replaceAll('\n', '\n    ')}\n`).join('')}---\n\n${body}`;
}

/** A table under its heading. The first row is its headings, and a row's cells are parted by `|`. */
export function tableText(name: string, [head = '', ...rows]: string[]) {
  return `## ${name}\n\n${[head, head.replace(/[^|]+/g, '-'), ...rows].map((row) => `|${row}|\n`).join('')}\n`;
}

/** The page as it is read and checked, with `files` beside it. */
export async function kitPage(text: string, files = {}) {
  const parsed = withDeclaredGame(parsePage(text), 'harbour', (file) => {
    if (file in files) return { text: files[file] };
    throw refusal('files.table-missing', { file });
  });
  return { ...parsed, ...(await checkParsed(parsed, parsed.game, async () => null, english, { say })) };
}

export function orderOfPage({ design, page }, settings = {}) {
  const entries = Object.entries(settings).map(([name, value]) => [name, String(value)]);
  const { options, own } = requireSettings(design, printOptions, entries);
  return { game: design, page, parts: [], options, print: own, say };
}
