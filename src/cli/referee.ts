import { describeOutcome, namer } from '../engine/replay.ts';
import { games } from '../games/index.ts';
import { requireSettings } from '../games/settings.ts';
import { decodeText } from '../node/decode.ts';
import { readInput } from '../node/files.ts';
import { gameNamed } from '../node/pages.ts';
import { inEnglish } from '../node/words.ts';
import { about, toggle } from '../options/declare.ts';
import { toldUnder } from '../options/retelling.ts';
import { RECORD_LIMIT, referee, verdictJson } from '../records/referee.ts';
import { refusal } from '../text/message.ts';
import { quoted } from '../text/wording.ts';
import type { Command } from './command.ts';
import { show, warn } from './terminal.ts';

const options = {
  steps: toggle({ ...about('records.option.steps') }),
  json: toggle({ ...about('records.option.json') }),
};

export const command: Command = {
  usage: 'referee <game|FILE.md> <FILE|-> [game options] [--steps] [--json]',
  options,
  gameOptions: 'rules',
  notes: [
    'Replays a record, and shows the position and result, or the first illegal move with its line and the rule that it breaks. A record is at most 1 MB of text or CSV; - reads standard input.',
    ...games.map(({ id, notation }) => `On each line for ${id}, write ${inEnglish(notation.hint)}.`),
    'For a race page, write what each die shows, such as 3 or 4 5, and then "card 2" where the card of row 2 was drawn.',
  ],
  examples: [
    `kitpress referee ${games[0]?.id} game.txt --steps`,
    `kitpress referee ${games.at(-1)?.id} - --json < game.csv`,
  ],
  async run({ words: [name, file, extra], entries }) {
    const game = gameNamed(name);
    const { options: rules, own } = requireSettings(game, options, entries);
    if (file === undefined) throw refusal('records.no-file');
    if (extra !== undefined) throw refusal('records.two-files', { extra: quoted(extra) });
    const verdict = referee(game, rules, decodeText(await readInput(file, RECORD_LIMIT)));
    const { steps, state, outcome, fault, notes } = verdict;
    const say = toldUnder(inEnglish, game, rules);
    if (own.json) {
      show(JSON.stringify(verdictJson(game, verdict, say)));
      return fault ? 1 : 0;
    }
    for (const { line, message } of notes) warn(say('records.ruling.note', { line, note: message }));
    const told = (own.steps ? steps : []).map(({ line, events }) => ({
      line,
      events: events.map((event) => say(event)).join(' '),
    }));
    const position = game.describe(rules).position(state, namer());
    const paragraphs = [
      told.map((step) => say('records.ruling.step', step)),
      [
        say('records.ruling.after', { count: steps.length, byRound: game.notation.byRound }),
        ...position.map((line) => say(line)),
      ],
      [
        fault
          ? say('records.ruling.illegal', { line: fault.line, reason: fault.reason })
          : say('records.ruling.legal', { outcome: describeOutcome(game, outcome) }),
      ],
    ];
    show(
      paragraphs
        .map((lines) => lines.join('\n'))
        .join('\n\n')
        .trimStart(),
    );
    return fault ? 1 : 0;
  },
};
