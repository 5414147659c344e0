/** A playtest from start to finish, as the command line and the library run it. */
import type { Values, ValuesOf } from '../options/declare.ts';
import { type Figures, figuresOf } from '../play/figures.ts';
import { complete, type Job } from '../play/job.ts';
import { playtest, playtestOptions } from '../play/playtest.ts';
import type { Report } from '../play/report.ts';
import { tune, tuningOptions } from '../play/tune.ts';
import type { Game } from './game.ts';
import type { Settings } from './settings.ts';

export const trialOptions = { ...playtestOptions, ...tuningOptions };

export interface Playtested {
  report: Report;
  figures: Figures;
  /** What balancing chose. */
  messages: string[];
}

/** `run` takes each stage to its end, and may show its progress. */
export function playtestGame(
  game: Game,
  { options, given, own }: Settings<ValuesOf<typeof trialOptions>>,
  run: <Result>(stage: string, job: Job<Result>) => Result = (_stage, job) => complete(job),
): Playtested {
  const tuned = run('Searching', tune(game.play, options, given, own));
  const report = run('Playing', playtest(game.play, tuned.options, own));
  const rules: Values = Object.fromEntries(Object.keys(game.ruleOptions).map((key) => [key, tuned.options[key]]));
  const balance = own.balance ? { balanced: tuned.misses.length === 0, missedAims: tuned.misses } : {};
  return { report, figures: { ...figuresOf(rules, own, report), ...balance }, messages: tuned.messages };
}
