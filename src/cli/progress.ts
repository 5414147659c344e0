import { complete, type Job } from '../playtest/job.ts';

const WIDTH = 30;

/** Quick work shows no bar at all. */
const QUIET_MS = 300;
const REDRAW_MS = 100;

/** Runs a job to its end, with a progress bar if standard error is a terminal. */
export function withProgress<Result>(label: string, job: Job<Result>): Result {
  if (!process.stderr.isTTY) return complete(job);
  let due = performance.now() + QUIET_MS;
  try {
    return complete(job, ({ done }) => {
      if (performance.now() < due) return;
      due = performance.now() + REDRAW_MS;
      const bar = '#'.repeat(Math.round(done * WIDTH)).padEnd(WIDTH, '.');
      process.stderr.write(`\r${label} [${bar}] ${Math.floor(done * 100)}%`);
    });
  } finally {
    process.stderr.write('\r\x1b[K');
  }
}
