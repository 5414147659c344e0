import type { Game } from '../../games/game.ts';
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
}

export interface BalanceVerdict {
  balanced: boolean;
  /** The aims that the board misses. */
  misses: Message[];
  /** Why no such board can be balanced, if none can. */
  obstacle: Message | undefined;
}

function verdictOn(game: Game, options: Values, report: Report): BalanceVerdict {
  const misses = missedAims(game, options, report);
  const balanced = canBalance(game, options) && misses.length === 0;
  return { balanced, misses, obstacle: game.balancing?.obstacle(options)?.reason };
}

export const playtestTasks = {
  /** Tells the figures from the first few games at once, and better ones as it goes. */
  async playtest(board: Board, caller: Caller<Report>): Promise<{ report: Report; verdict: BalanceVerdict }> {
    // Of requests that have piled up, all but the last are cancelled by now.
    await caller.rest();
    const game = gameFrom(board);
    const judged = (report: Report) => ({ report, verdict: verdictOn(game, board.options, report) });
    const job = playtest(game, board.options);
    const start = performance.now();
    let due = start;
    for (let next = job.next(); ; next = job.next()) {
      if (next.done) return judged(next.value);
      const now = performance.now();
      if (now - start > LONGEST_RUN_MS) return judged(next.value.report());
      if (now >= due) {
        caller.tell(next.value.report());
        due = now + REPORT_EVERY_MS;
      }
      await caller.rest();
    }
  },

  /** Balances a board, or with `minutes`, finds one that lasts so long and is balanced if any can be. */
  async tune(
    { fixed, minutes, ...board }: Board & { fixed: string[]; minutes: number | null },
    caller: Caller<number>,
  ): Promise<Tuned<Values>> {
    const game = gameFrom(board);
    const balance = minutes === null || canBalance(game, board.options);
    const job = tune(game, board.options, fixed, { balance, minutes });
    for (let next = job.next(); ; next = job.next()) {
      if (next.done) return next.value;
      caller.tell(next.value.done);
      await caller.rest();
    }
  },
};
