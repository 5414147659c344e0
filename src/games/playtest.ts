/** A playtest from start to finish, as the command line and the library run it. */

import type { Values, ValuesOf } from '../options/declare.ts';
import { complete, type Job } from '../playtest/job.ts';
import { type PlaytestJson, playtest, playtestJson, playtestOptions } from '../playtest/playtest.ts';
import type { Report } from '../playtest/report.ts';
import { tune, tuningOptions } from '../playtest/tune.ts';
import { type Message, worded } from '../text/message.ts';
import type { Game } from './game.ts';
import type { GameSettings } from './settings.ts';

export const trialOptions = { ...playtestOptions, ...tuningOptions };

export interface Playtested {
  report: Report;
  json: PlaytestJson;
  /** What balancing chose. */
  messages: Message[];
}

/** `run` takes each stage to its end, and may show its progress. */
export function playtestGame(
  game: Game,
  { options, given, own }: GameSettings<ValuesOf<typeof trialOptions>>,
  run: <Result>(stage: string, job: Job<Result>) => Result = (_stage, job) => complete(job),
): Playtested {
  const tuned = run('Searching', tune(game, options, given, own));
  const report = run('Playing', playtest(game, tuned.options, own));
  const rules: Values = Object.fromEntries(Object.keys(game.ruleOptions).map((key) => [key, tuned.options[key]]));
  const balance = own.balance
    ? { balanced: tuned.misses.length === 0, missedAims: tuned.misses.map((each) => worded(each)) }
    : {};
  return { report, json: { ...playtestJson(rules, own, report), ...balance }, messages: tuned.messages };
}
