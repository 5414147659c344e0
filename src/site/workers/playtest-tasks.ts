import type { Game } from '../../games/game.ts';
import { seatGroup } from '../../kit/group.ts';
import type { Values } from '../../options/declare.ts';
import { canBalance, missedAims } from '../../playtest/balance.ts';
import { playtest } from '../../playtest/playtest.ts';
import type { Report } from '../../playtest/report.ts';
import { type Tuned, tune } from '../../playtest/tune.ts';
import type { Message } from '../../text/message.ts';
import { gameFrom, type PlainGame } from './plain.ts';
import type { Caller } from './remote.ts';

const REPORT_EVERY_MS = 300;
/** A long game gets fewer plays and wider margins, to spare a phone's battery. */
const LONGEST_RUN_MS = 4000;

interface Board extends PlainGame {
  options: Values;
  /** How many people a class set is for. */
  group: number | null;
}

/** The figures for one size of table. `seats` is 0 where there is no class, and so only one. */
export interface TableReport {
  seats: number;
  report: Report;
}

export interface BalanceVerdict {
  balanced: boolean;
  /** The aims that the board misses. */
  misses: Message[];
  /** Why no such board can be balanced, if none can. */
  obstacle: Message | undefined;
}

/** The tables that are printed, the larger first. A class may sit at smaller ones than the options name. */
function tablesOf(game: Game, { options, group }: Board): { seats: number; options: Values }[] {
  return group ? seatGroup(game, options, group).sizes : [{ seats: 0, options }];
}

/** Tells the figures from the first few games at once, and better ones as it goes. */
async function played(game: Game, options: Values, { tell, rest }: Omit<Caller<Report>, 'say'>): Promise<Report> {
  const job = playtest(game, options);
  const start = performance.now();
  let due = start;
  for (let next = job.next(); ; next = job.next()) {
    if (next.done) return next.value;
    const now = performance.now();
    if (now - start > LONGEST_RUN_MS) return next.value.report();
    if (now >= due) {
      tell(next.value.report());
      due = now + REPORT_EVERY_MS;
    }
    await rest();
  }
}

export const playtestTasks = {
  /** A board is balanced only if it is so at every size of table. */
  async playtest(
    board: Board,
    caller: Caller<TableReport[]>,
  ): Promise<{ tables: TableReport[]; verdict: BalanceVerdict }> {
    // Of requests that have piled up, all but the last are cancelled by now.
    await caller.rest();
    const game = await gameFrom(board);
    const tables: TableReport[] = [];
    const misses: Message[] = [];
    for (const { seats, options } of tablesOf(game, board)) {
      const tell = (report: Report): void => caller.tell([...tables, { seats, report }]);
      const report = await played(game, options, { ...caller, tell });
      tables.push({ seats, report });
      misses.push(...missedAims(game, options, report, seats));
    }
    const balanced = canBalance(game, board.options) && misses.length === 0;
    return { tables, verdict: { balanced, misses, obstacle: game.balancing?.obstacle(board.options)?.reason } };
  },

  /** Balances a board, or with `minutes`, finds one that lasts so long and is balanced if any can be. */
  async tune(
    { fixed, minutes, ...board }: Board & { fixed: string[]; minutes: number | null },
    caller: Caller<number>,
  ): Promise<Tuned<Values>> {
    const game = await gameFrom(board);
    const balance = minutes === null || canBalance(game, board.options);
    const seats = board.group ? tablesOf(game, board).map((table) => table.seats) : [];
    const job = tune(game, board.options, fixed, { balance, minutes }, seats);
    for (let next = job.next(); ; next = job.next()) {
      if (next.done) return next.value;
      caller.tell(next.value.done);
      await caller.rest();
    }
  },
};
