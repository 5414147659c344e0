import { gameOptions, type KitDesign } from '../games/game.ts';
import { findGame, games } from '../games/index.ts';
import { partsOf } from '../kit/order.ts';
import { inEnglish } from '../node/words.ts';
import type { Declared, Values } from '../options/declare.ts';
import { optionsOf } from '../options/read.ts';
import { Refusal } from '../text/message.ts';
import { AS_FLAGS } from '../text/say.ts';
import type { Command } from './command.ts';

const WIDTH = 100;
const INDENT = 18;

function folded(text: string, indent: number): string {
  const lines = text.match(new RegExp(`\\S.{0,${WIDTH - indent - 1}}(?= |$)|\\S+`, 'g')) ?? [];
  return lines.join(`\n${' '.repeat(indent)}`);
}

export function row(name: string, text: string): string {
  return `${`  ${name} `.padEnd(INDENT)}${folded(text, INDENT)}`;
}

function rows(declared: Declared<Values>): string[] {
  return optionsOf(declared).map(([key, option]) => {
    const range =
      option.control.kind === 'switch'
        ? ''
        : ` Takes ${inEnglish(option.allowed)}. Default: ${option.automatic ? inEnglish(option.automatic) : option.format(option.default)}.`;
    return row(key === 'output' ? '-o, --output' : AS_FLAGS.option(key), inEnglish(option.help) + range);
  });
}

function gameSection(game: KitDesign, which: 'rules' | 'all'): string[] {
  const parts =
    which === 'all'
      ? ` (parts: ${partsOf(game)
          .map(({ id }) => id)
          .join(', ')})`
      : '';
  const presets = game.presets.map(({ id, help }) => `${id}: ${inEnglish(help)}`).join(' ');
  const retold = (game.retellings ?? []).map(({ id, when, keys }) => {
    const settings = Object.entries(when).map(([key, value]) => AS_FLAGS.setting(key, String(value)));
    const names = Object.entries(keys).map(([key, second]) => `${AS_FLAGS.option(second)} is ${AS_FLAGS.option(key)}`);
    return `  ${folded(`The game ${id} is ${game.id} ${settings.join(' ')}; ${inEnglish.list(names, 'and')}.`, 2)}`;
  });
  return [
    `${game.id}${parts}:`,
    ...rows(which === 'all' ? gameOptions(game) : game.ruleOptions),
    ...(presets ? [row('--preset', presets)] : []),
    ...retold,
  ];
}

/** Help is given whatever is wrong with the page. */
async function gameOfPage(name: string): Promise<KitDesign | undefined> {
  const { loadPage, pageNamed } = await import('../node/pages.ts');
  try {
    const file = pageNamed(name);
    return file ? (await loadPage(file)).design : undefined;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** With a game or a page named, only that game's options are shown. */
export async function helpFor(
  { usage, notes, options, gameOptions: which, examples }: Command,
  gameName = '',
): Promise<string> {
  const named = findGame(gameName) ?? (which && (await gameOfPage(gameName)));
  const sections = [
    [`Usage: kitpress ${usage}`],
    ...notes.map((note) => [folded(note, 0)]),
    ['Options:', ...rows(options)],
    ...(which ? (named ? [named] : games).map((game) => gameSection(game, which)) : []),
    ['Examples:', ...examples.map((example) => `  ${example}`)],
  ];
  return sections.map((lines) => lines.join('\n')).join('\n\n');
}
