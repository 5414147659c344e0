/**
 * Long work in short slices. Between slices it yields its progress, so that the caller can draw a bar, post early
 * figures or stop asking for more.
 */
export type Job<Result, Progress = { done: number }> = Generator<Progress, Result>;

/** Runs a job to its end. `done` goes from 0 to 1. */
export function complete<Result, Progress>(job: Job<Result, Progress>, watch?: (progress: Progress) => void): Result {
  for (;;) {
    const next = job.next();
    if (next.done) return next.value;
    watch?.(next.value);
  }
}
