/** The game on one board, written as a race page for someone to change. */
import type { Say } from '../../text/say.ts';
import { baseOf, OUR_LANGUAGE } from '../../text/tags.ts';
import { axeStartSpace, isAxeSpace, SIX } from './engine/rules.ts';
import type { Options } from './options.ts';

/** In quotes only where YAML would misread it. */
const scalar = (text: string): string => (/^\p{L}[^:#]*$/u.test(text) ? text : JSON.stringify(text));

function table(heading: string, rows: readonly (readonly string[])[]): string {
  const widths = rows[0]?.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0))) ?? [];
  const [head, ...body] = rows.map(
    (row) => `| ${widths.map((width, column) => (row[column] ?? '').padEnd(width)).join(' | ')} |`,
  );
  return [`## ${heading}`, '', head, `|${widths.map((width) => '-'.repeat(width + 2)).join('|')}|`, ...body].join('\n');
}

/** `say` has the words of the options' retelling. Keys, columns and effects are English in every language. */
export function asPage(options: Options, say: Say): string {
  const { length, players, stride, axeEvery, leap, theme, layout } = options;
  const mischief = `chaser forward ${stride > 1 ? `1 to ${stride}` : 1} or a rival back 1`;
  const language = baseOf(say.language);
  const front = [
    '---',
    `title: ${scalar(say('axe-man.game-title'))}`,
    `summary: ${scalar(say('axe-man.page.summary'))}`,
    'designer: Nathan Russell',
    'year: 2009',
    `players: ${players}`,
    ...(language === baseOf(OUR_LANGUAGE) ? [] : [`language: ${language}`]),
    'race:',
    `  length: ${length}`,
    '  finish: exact',
    '  meeting: bump',
    `  theme: ${theme}`,
    `  layout: ${layout}`,
    '  chaser:',
    `    name: ${scalar(say('axe-man.chaser'))}`,
    `    start: ${axeStartSpace(options)}`,
    `    then: ${mischief}`,
    '---',
  ];
  const sections = [
    front.join('\n'),
    table('Spaces', [
      ['Space', 'Says', 'Does'],
      ...(isAxeSpace(options, axeEvery) ? [[`every ${axeEvery}`, '', `chaser forward ${leap}`]] : []),
      ['Finish', say('axe-man.place.goal'), ''],
    ]),
    table('Throws', [
      ['Throw', 'Says', 'Does'],
      [String(SIX), say('axe-man.page.six'), mischief],
    ]),
    `## ${say('axe-man.page.credits-heading')}`,
    say('axe-man.page.credits'),
  ];
  return `${sections.join('\n\n')}\n`;
}
