/** A match as text. The first line is a remark that holds its settings, as the command that would referee it. */

import { describeOutcome } from '../../engine/replay.ts';
import { requireSettings } from '../../games/settings.ts';
import type { Values } from '../../options/declare.ts';
import { agree, asFlags, type Entry, only, sameName, writeOptions } from '../../options/read.ts';
import { retellingFor, retoldEntries } from '../../options/retelling.ts';
import { notationUnder, writeRecord } from '../../records/notation.ts';
import { type RecordFault, referee } from '../../records/referee.ts';
import { refusal } from '../../text/message.ts';
import { counted } from '../../text/wording.ts';
import { rulesInWords } from '../rules/wording.ts';
import { type Match, newMatch, presetInPlay, sayFor } from './match.ts';

const COMMAND = /# *kitpress +referee +([^\s";,]+)(.*)/gi;
/** A phone's keyboard turns two hyphens into a dash, and a spreadsheet ends the line with quotes and empty cells. */
const FLAG = /(?:--|[–—])([a-z][\w-]*)[= ]*((?!--|[–—])[^\s";,]*(?:,\d+)?)/gi;

export function recordOf({ game, options, moves }: Match): string {
  const retelling = retellingFor(game, options);
  const flags = asFlags(retoldEntries(writeOptions(game.ruleOptions, options), retelling));
  const command = `kitpress referee ${(retelling ?? game).id} game.txt ${flags}`.trim();
  return `# ${command}\n${writeRecord(game, options, moves)}`;
}

/** The options that a record names for itself, on any line, or else the match's own. */
function optionsFor({ game, options }: Match, record: string): Values {
  const keys = Object.keys(game.ruleOptions);
  const ids = [game.id, ...game.aliases, ...(game.retellings ?? []).map(({ id }) => id)];
  let named: Values | undefined;
  for (const [, name = '', flags = ''] of record.replace(/[^\S\r\n]/g, ' ').matchAll(COMMAND)) {
    if (!ids.some((id) => sameName(id, name))) throw refusal('record-of-other-game', { name });
    const entries = [...flags.matchAll(FLAG)].map(([, key = '', text = '']): Entry => [key, text]);
    const rules = only(requireSettings(game, {}, entries).options, keys);
    if (named && !agree(named, rules, keys)) throw refusal('record-of-two-games', {});
    named = rules;
  }
  return { ...options, ...named };
}

interface Refereed {
  /** The game as far as it was legal. */
  match: Match;
  fault: RecordFault | null;
  verdict: string;
}

/** Refuses a record that is empty, too large, another game's, or headed by a bad option. */
export function refereed(current: Match, record: string): Refereed {
  const { game, players } = current;
  const say = sayFor(current);
  if (record.trim() === '') throw refusal('record-missing', { hint: say(notationUnder(game, current.options).hint) });
  const options = optionsFor(current, record);
  const { steps, outcome, fault, notes } = referee(game, options, record);
  const moves = steps.flatMap((step) => step.moves);
  const match = { ...newMatch(game, options, players), moves, pasted: moves.length };
  const played = counted(steps.length, game.notation.byRound ? 'round' : 'turn');
  const board = steps.length > 0 ? `The board shows the game after ${played}.` : 'The board is left as it was.';
  const rules = `Judged by ${presetInPlay(match)?.label ?? 'these rules'} (${rulesInWords(game, options)}).`;
  const ruling = fault
    ? `Line ${fault.line} is illegal: ${say(fault.reason)}. ${board}`
    : `The record of ${played} is legal. ${say(describeOutcome(game, outcome))}`;
  const remarks = notes.map(({ line, message }) => `Line ${line}: ${say(message)}.`);
  return { match, fault, verdict: [ruling, ...remarks, rules].join(' ') };
}
