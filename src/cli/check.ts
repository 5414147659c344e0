import { relative } from 'node:path';
import { checkPage, faultLines, type PageReport } from '../node/check-pages.ts';
import { isFolder } from '../node/files.ts';
import { engineAdvice, loadPage, PAGES_FOLDER, type PageFile, pageFiles } from '../node/pages.ts';
import { rootOptions } from '../node/root.ts';
import { inEnglish } from '../node/words.ts';
import { about, toggle } from '../options/declare.ts';
import { requireOptions } from '../options/read.ts';
import { faultCounts, refusalForAll } from '../rulebook/check/notes.ts';
import { listOf, type Message, message, Refusal, refusal } from '../text/message.ts';
import { shownPath } from '../text/wording.ts';
import type { Command } from './command.ts';
import { show } from './terminal.ts';

const options = { ...rootOptions, json: toggle(about('files.check.json')) };

function filesNamed(words: string[]): string[] {
  if (words.length === 0) return isFolder(PAGES_FOLDER) ? filesNamed([PAGES_FOLDER]) : pageFiles();
  const files = words.flatMap((word) => {
    const found = isFolder(word) ? pageFiles(word) : [word];
    if (found.length > 0) return found;
    throw refusal('files.no-pages', { file: shownPath(word) });
  });
  return [...new Map(files.map((file) => [relative('', file), file])).values()];
}

function describe(report: PageReport, page: PageFile): string {
  const advice = engineAdvice(page);
  const { file, engine, ok, faults, checks, playability, scope } = report;
  const verdict = [...(ok ? [message('files.check.passed')] : []), ...faultCounts(faults)];
  const kind = page.race ? 'race' : page.kit ? 'kit' : engine ? 'engine' : 'none';
  return [
    ...faultLines(report),
    inEnglish('files.check.verdict', {
      file: shownPath(file),
      verdict: listOf(verdict, 'comma'),
      kind,
      engine: engine ?? '',
    }),
    ...(advice ? [`  ${inEnglish(advice)}`] : []),
    ...(scope ? [`  ${scope.note}`] : []),
    ...checks.map(({ name, ...result }) => `  ${name.padEnd(12)} ${inEnglish('files.check.result', result)}`),
    ...playability.flatMap(({ sampled, ...trial }) => [
      `    ${inEnglish('files.check.trial', { ...trial, options: trial.options || message('files.check.defaults') })}`,
      ...(sampled ? [`    ${inEnglish('faults.covered.sampled', { games: sampled })}`] : []),
    ]),
  ].join('\n');
}

export const command: Command = {
  usage: 'check [FILE...] [--root DIR] [--json]',
  options,
  notes: [
    `Checks rules pages: those named (files, folders, or - for standard input), or else all of ${PAGES_FOLDER}/. A page may have up to 1 MB of text.`,
    "Every page is checked for form. One with a game's file name, or its title and designer, is also held against that game's engine: its numbers, its worked examples, and whether each variant can be played and won.",
    'A race page is held against the game that it declares, which is searched for loops, dead ends and unfairness.',
    'A page with a kit is checked for words that do not fit their pieces, and for counts in its rules that the kit does not meet. How it plays is not checked.',
  ],
  examples: ['kitpress check', 'kitpress check my-game.md', `kitpress check ${PAGES_FOLDER} --json`],
  async run({ words, entries }) {
    const { json, root } = requireOptions(options, entries).values;
    const pages: PageReport[] = [];
    const texts: string[] = [];
    const reasons: Message[] = [];
    // One unreadable file does not hide the faults of the others.
    for (const file of filesNamed(words)) {
      try {
        const page = await loadPage(file, root);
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
    if (reasons.length > 0) throw refusalForAll(reasons);
    return ok ? 0 : 1;
  },
};
