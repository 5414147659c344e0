/** A playtest from start to finish, as the command line and the library run it. */

import { botNames } from '../engine/bots.ts';
import type { ValuesOf } from '../options/declare.ts';
import { only } from '../options/read.ts';
import { complete, type Job } from '../playtest/job.ts';
import { EXPERT_GAMES, type PlaytestJson, playtest, playtestJson, playtestOptions } from '../playtest/playtest.ts';
import type { Report } from '../playtest/report.ts';
import { tune, tuningOptions } from '../playtest/tune.ts';
import { listOf, type Message, refusal, settingNamed } from '../text/message.ts';
import type { Say } from '../text/say.ts';
import type { Game } from './game.ts';
import type { GameSettings } from './settings.ts';

export const trialOptions = { ...playtestOptions, ...tuningOptions };

interface Playtested {
  report: Report;
  json: PlaytestJson;
  /** What balancing chose. */
  messages: Message[];
}

/** `run` takes each stage to its end, and may show its progress. */
export function playtestGame(
  game: Game,
  { options, given, own }: GameSettings<ValuesOf<typeof trialOptions>>,
  say: Say,
  run: <Result>(stage: string, job: Job<Result>) => Result = (_stage, job) => complete(job),
): Playtested {
  const known = botNames(game);
  if (!known.includes(own.bots)) {
    const settings = known.toReversed().map((name) => settingNamed('bots', name));
    throw refusal('playtest.no-such-bot', { name: own.bots, known: listOf(settings, 'or') }, 'bots');
  }
  const trial = own.bots === 'expert' && !given.includes('games') ? { ...own, games: EXPERT_GAMES } : own;
  const tuned = run(say('playtest.searching'), tune(game, options, given, own));
  const report = run(say('playtest.playing'), playtest(game, tuned.options, trial));
  const rules = only(tuned.options, Object.keys(game.ruleOptions));
  const balance = own.balance
    ? {
        balanced: tuned.misses.length === 0,
        missedAims: tuned.misses.map((each) => say(each)),
        missedPreference: tuned.missedPreference && say(tuned.missedPreference),
      }
    : {};
  return { report, json: { ...playtestJson(rules, trial, report, say), ...balance }, messages: tuned.messages };
}
