/** Who plays whom, at which table, in each round. */
import { textWidth } from '../../drawing/measure.ts';
import { tint } from '../../drawing/palette.ts';
import type { Colour } from '../../drawing/shapes.ts';
import { paragraphBoxes } from '../../layout/paragraph.ts';
import { kept, spaced, within } from '../../layout/stack.ts';
import { tableParts } from '../../layout/table.ts';
import type { Handout, PrintContext } from '../../print/part.ts';
import type { Message } from '../../text/message.ts';
import { blockSheets, type NoticeBlock, nameWidth } from './notice.ts';
import { nameOf, type Tournament, tournamentMessage } from './tournament.ts';

export function drawSchedule(
  tournament: Tournament,
  time: Message | undefined,
  accent: Colour,
  context: PrintContext,
): Handout {
  const { say, title } = context;
  const names = tournament.names.map((_, player) => nameOf(player, tournament, say));
  const [table = '', ...seats] = (['table', 'first', 'second'] as const).map((key) => say(`kit.schedule.${key}`));
  const tableEms = textWidth(table, { size: 1, face: 'bold' }) + 0.9;
  const blocks = tournament.rounds.map(
    ({ games, bye }, round): NoticeBlock => ({
      heading: say('kit.schedule.round', { round: round + 1 }),
      boxes(frame, size) {
        const name = { width: (frame.width - tableEms * size) / 2 };
        const content = {
          columns: [{ width: tableEms * size, anchor: 'middle', face: 'bold', heads: true } as const, name, name],
          head: [table, ...seats],
          rows: games.map((game, index) => [String(index + 1), ...game.map((player) => names[player] ?? '')]),
        };
        const rowLook = (row: number) => (row % 2 ? { wash: tint(accent, 0.05) } : undefined);
        const rows = tableParts(content, frame, { size, leading: 1.2, accent, rowLook }).flat();
        if (bye === undefined) return rows;
        const resting = say('kit.schedule.bye', { name: names[bye] ?? '' });
        const note = paragraphBoxes(resting, within(frame, { role: 'P' }), { size, face: 'italic' });
        return [...rows.slice(0, -1), ...kept(rows.slice(-1)), ...spaced(note, size * 0.2)];
      },
    }),
  );
  const paragraphs = [
    say(tournamentMessage(tournament)),
    ...(time ? [say(time)] : []),
    say(tournament.names.every(Boolean) ? 'kit.schedule.advice' : 'kit.schedule.advice-by-number'),
  ];
  const notice = { title, name: say('kit.part.schedule'), accent };
  const ems = tableEms + 2 * nameWidth([...names, ...seats]);
  return { kind: 'handout', sheets: blockSheets(notice, paragraphs, { blocks, ems }, context) };
}
