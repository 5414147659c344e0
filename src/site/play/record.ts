/** A match as text. The first line is a remark that holds its settings, as the command that would referee it. */

import { describeOutcome } from '../../engine/replay.ts';
import { requireSettings } from '../../games/settings.ts';
import type { Values } from '../../options/declare.ts';
import { agree, asFlags, type Entry, only, sameName, writeOptions } from '../../options/read.ts';
import { retellingFor, retoldEntries } from '../../options/retelling.ts';
import { notationUnder, writeRecord } from '../../records/notation.ts';
import { type RecordFault, referee } from '../../records/referee.ts';
import { message, refusal } from '../../text/message.ts';
import type { Say } from '../../text/say.ts';
import { quoted } from '../../text/wording.ts';
import { rulesInWords } from '../rules/wording.ts';
import { inSentences } from './commentary.ts';
import { type Match, newMatch, presetInPlay } from './match.ts';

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
    if (!ids.some((id) => sameName(id, name))) throw refusal('play.record.other-game', { name: quoted(name) });
    const entries = [...flags.matchAll(FLAG)].map(([, key = '', text = '']): Entry => [key, text]);
    const rules = only(requireSettings(game, {}, entries).options, keys);
    if (named && !agree(named, rules, keys)) throw refusal('play.record.two-games');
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
export function refereed(current: Match, record: string, say: Say): Refereed {
  const { game, players } = current;
  if (record.trim() === '') throw refusal('play.record.missing', { hint: notationUnder(game, current.options).hint });
  const options = optionsFor(current, record);
  const { steps, outcome, fault, notes } = referee(game, options, record);
  const moves = steps.flatMap((step) => step.moves);
  const match = { ...newMatch(game, options, players), moves, pasted: moves.length };
  const played = { count: steps.length, byRound: game.notation.byRound };
  const ruling = fault
    ? [
        message('records.ruling.illegal', { line: fault.line, reason: fault.reason }),
        message(steps.length > 0 ? 'play.record.board-after' : 'play.record.board-unchanged', played),
      ]
    : steps.length > 0
      ? [message('play.record.legal', played), describeOutcome(game, outcome)]
      : [message('play.record.no-moves', played)];
  const remarks = notes.map(({ line, message: note }) => message('records.ruling.note', { line, note }));
  const preset = presetInPlay(match)?.label;
  const rules = rulesInWords(game, options, say);
  const judged = preset
    ? message('play.record.by-preset', { preset, rules })
    : message('play.record.by-rules', { rules });
  return { match, fault, verdict: inSentences(say, [...ruling, ...remarks, judged]) };
}
