/** A match as text. The first line is a remark that holds its settings, as the command that would referee it. */

import { describeOutcome } from '../../engine/replay.ts';
import { requireSettings } from '../../games/settings.ts';
import { only, sameName, writeOptions } from '../../options/read.ts';
import { writeRecord } from '../../records/notation.ts';
import { type RecordFault, referee } from '../../records/referee.ts';
import { Refusal } from '../../text/message.ts';
import { counted, quoted } from '../../text/wording.ts';
import { rulesInWords } from '../rules/wording.ts';
import { type Match, newMatch } from './match.ts';
import { presetInPlay } from './presets.ts';

const COMMAND = /^\s*# *kitpress referee +(\S+)(.*)/i;

export function recordOf({ game, options, moves }: Match): string {
  const flags = writeOptions(game.ruleOptions, options).map(([name, text]) => ` --${name} ${text}`);
  return `# kitpress referee ${game.id} game.txt${flags.join('')}\n${writeRecord(game, options, moves)}`;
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
  fault: RecordFault | null;
  verdict: string;
}

/** Refuses a record that is empty, too large, another game's, or headed by a bad option. */
export function refereed(current: Match, record: string): Refereed {
  const { game, players } = current;
  if (record.trim() === '') throw new Refusal(`Paste a record first. On each line, write ${game.notation.hint}.`);
  const options = optionsFor(current, record);
  const { steps, outcome, fault, notes } = referee(game, options, record);
  const played = counted(steps.length, game.notation.unit);
  const board = steps.length > 0 ? `The board shows the game after ${played}.` : 'The board is left as it was.';
  const rules = `Judged by ${presetInPlay(game, options)?.label ?? 'these rules'} (${rulesInWords(game, options)}).`;
  const ruling = fault
    ? `Line ${fault.line} is illegal: ${fault.reason}. ${board}`
    : `The record of ${played} is legal. ${describeOutcome(game, outcome)}`;
  return {
    match: { ...newMatch(game, options, players), moves: steps.flatMap(({ moves }) => moves) },
    fault,
    verdict: [ruling, ...notes.map(({ line, message }) => `Line ${line}: ${message}.`), rules].join(' '),
  };
}
