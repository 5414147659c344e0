import { statSync } from 'node:fs';
import { relative } from 'node:path';
import { checkPage, faultLines, type PageReport } from '../node/check-pages.ts';
import { engineAdvice, loadPage, PAGES_FOLDER, type PageFile, pageFiles } from '../node/pages.ts';
import { toggle } from '../options/declare.ts';
import { requireOptions } from '../options/read.ts';
import { tally } from '../rulebook/check/index.ts';
import { type Message, Refusal, refusal, worded } from '../text/message.ts';
import { faultCounts } from '../text/messages/pages.ts';
import { counted, shownPath } from '../text/wording.ts';
import type { Command } from './command.ts';
import { show } from './terminal.ts';

const options = { json: toggle({ label: 'JSON', help: 'Give the faults, and what was checked, as JSON.' }) };

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

function filesNamed(words: string[]): string[] {
  if (words.length === 0) return isFolder(PAGES_FOLDER) ? filesNamed([PAGES_FOLDER]) : pageFiles();
  const files = words.flatMap((word) => {
    const found = isFolder(word) ? pageFiles(word) : [word];
    if (found.length > 0) return found;
    throw refusal('no-pages', { file: word });
  });
  return [...new Map(files.map((file) => [relative('', file), file])).values()];
}

function describe(report: PageReport, page: PageFile): string {
  const advice = engineAdvice(page);
  const { file, engine, ok, checks, playability } = report;
  const kind = engine ? `held against the ${engine} engine` : 'a game with no engine';
  const verdict = [...(ok ? ['passed'] : []), ...faultCounts(tally(report.faults))].join(', ');
  return [
    ...faultLines(report),
    `${shownPath(file)}: ${verdict} (${page.race ? 'a race game' : kind})`,
    ...(advice ? [`  ${worded(advice)}`] : []),
    ...checks.map(
      ({ name, status, detail }) =>
        `  ${name.padEnd(12)} ${status === 'not-applicable' ? 'did not apply' : status}: ${detail}`,
    ),
    ...playability.map(({ options: flags, method, count: size }) => {
      const how =
        method === 'searched' ? `searched in full, ${counted(size, 'position')}` : `sampled, ${counted(size, 'game')}`;
      return `    ${flags || 'defaults'}: ${how}`;
    }),
  ].join('\n');
}

export const command: Command = {
  usage: 'check [FILE...] [--json]',
  options,
  notes: [
    `Checks rules pages: those named (files, folders, or - for standard input), or else all of ${PAGES_FOLDER}/. A page may have up to 1 MB of text.`,
    "Every page is checked for form. One with a game's file name, or its title and designer, is also held against that game's engine: its numbers, its worked examples, and whether each variant can be played and won.",
    'A race page is held against the game that it declares, which is searched for loops, dead ends and unfairness.',
  ],
  examples: ['kitpress check', 'kitpress check my-game.md', `kitpress check ${PAGES_FOLDER} --json`],
  async run({ words, entries }) {
    const { json } = requireOptions(options, entries).values;
    const pages: PageReport[] = [];
    const texts: string[] = [];
    const reasons: Message[] = [];
    // One unreadable file does not hide the faults of the others.
    for (const file of filesNamed(words)) {
      try {
        const page = await loadPage(file);
        const report = await checkPage(page);
        pages.push(report);
        texts.push(describe(report, page));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        reasons.push(error.reason);
      }
    }
    const ok = reasons.length === 0 && pages.every((page) => page.ok);
    if (pages.length > 0) {
      show(json ? JSON.stringify({ ok, pages }, null, 2) : texts.join('\n\n'));
    }
    if (reasons.length > 0) throw refusal('pages-refused', { reasons });
    return ok ? 0 : 1;
  },
};
