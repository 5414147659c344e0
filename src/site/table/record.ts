/** A match as text. The first line is a remark that holds its settings, as the command that would referee it. */
import { requireSettings } from '../../games/settings.ts';
import { sameName, writeOptions } from '../../options/read.ts';
import { counted, quoted, Refusal } from '../../options/refusal.ts';
import { only } from '../../options/values.ts';
import { describeOutcome, type Fault, referee, writeRecord } from '../../play/referee.ts';
import { rulesInWords } from '../rules/wording.ts';
import { type Match, newMatch } from './match.ts';
import { presetInPlay } from './presets.ts';

const COMMAND = /^\s*# *kitpress referee +(\S+)(.*)/i;

export function recordOf({ game, options, moves }: Match): string {
  const flags = writeOptions(game.ruleOptions, options).map(([name, text]) => ` --${name} ${text}`);
  return `# kitpress referee ${game.id} game.txt${flags.join('')}\n${writeRecord(game.play, options, moves)}`;
}

/** The options that a record names for itself, or else the match's own. */
function optionsFor({ game, options }: Match, record: string): Match['options'] {
  const [, name, flags = ''] = COMMAND.exec(record) ?? [];
  if (name === undefined) return options;
  if (![game.id, ...game.aliases].some((id) => sameName(id, name))) {
    throw new Refusal(`This is a record of ${quoted(name)}; paste it on that game's page.`);
  }
  const entries = [...flags.matchAll(/--([\w-]+)[= ]*((?!--)\S*)/g)].map(
    ([, key = '', text = '']) => [key, text] as const,
  );
  const named = requireSettings(game, {}, entries).options;
  return { ...options, ...only(named, Object.keys(game.ruleOptions)) };
}

export interface Refereed {
  /** The game as far as it was legal. */
  match: Match;
  fault: Fault | null;
  verdict: string;
}

/** Refuses a record that is empty, too large, another game's, or headed by a bad option. */
export function refereed(current: Match, record: string): Refereed {
  const { game, players } = current;
  if (record.trim() === '') throw new Refusal(`Paste a record first. On each line, write ${game.play.notation.hint}.`);
  const options = optionsFor(current, record);
  const { steps, outcome, fault, notes } = referee(game.play, options, record);
  const played = counted(steps.length, game.play.notation.unit);
  const board = steps.length > 0 ? `The board shows the game after ${played}.` : 'The board is left as it was.';
  const rules = `Judged by ${presetInPlay(game, options)?.label ?? 'these rules'} (${rulesInWords(game, options)}).`;
  const ruling = fault
    ? `Line ${fault.line} is illegal: ${fault.reason}. ${board}`
    : `The record of ${played} is legal. ${describeOutcome(outcome)}`;
  return {
    match: { ...newMatch(game, options, players), moves: steps.flatMap(({ moves }) => moves) },
    fault,
    verdict: [ruling, ...notes.map(({ line, message }) => `Line ${line}: ${message}.`), rules].join(' '),
  };
}
