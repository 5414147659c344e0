import type { Values } from '../../options/declare.ts';
import { playtest } from '../../playtest/playtest.ts';
import type { Report } from '../../playtest/report.ts';
import { type Tuned, type Tuning, tune } from '../../playtest/tune.ts';
import { gameFrom, type PlainGame } from './plain.ts';
import type { Caller } from './remote.ts';

const REPORT_EVERY_MS = 300;
/** A long game gets fewer plays and wider margins, to spare a phone's battery. */
const LONGEST_RUN_MS = 4000;

interface Board extends PlainGame {
  options: Values;
}

export const playtestTasks = {
  /** Tells the figures from the first few games at once, and better ones as it goes. */
  async playtest(board: Board, caller: Caller<Report>): Promise<Report> {
    // Of requests that have piled up, all but the last are cancelled by now.
    await caller.rest();
    const job = playtest(gameFrom(board), board.options);
    const start = performance.now();
    let due = start;
    for (let next = job.next(); ; next = job.next()) {
      if (next.done) return next.value;
      const now = performance.now();
      if (now - start > LONGEST_RUN_MS) return next.value.report();
      if (now >= due) {
        caller.tell(next.value.report());
        due = now + REPORT_EVERY_MS;
      }
      await caller.rest();
    }
  },

  async tune(
    { fixed, tuning, ...board }: Board & { fixed: string[]; tuning: Tuning },
    caller: Caller<number>,
  ): Promise<Tuned<Values>> {
    const job = tune(gameFrom(board), board.options, fixed, tuning);
    for (let next = job.next(); ; next = job.next()) {
      if (next.done) return next.value;
      caller.tell(next.value.done);
      await caller.rest();
    }
  },
};
