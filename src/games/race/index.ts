/** Makes a whole game of what a race page declares. */
import type { Declared, Values } from '../../options/declare.ts';
import { withDefaults, writeOptions } from '../../options/read.ts';
import { type Fault, isError } from '../../rulebook/fault.ts';
import { listOf, message, type Refusal, refusal, settingNamed } from '../../text/message.ts';
import type { Game } from '../game.ts';
import { ART } from './art/index.ts';
import { positionDiagram } from './diagrams/index.ts';
import { keen } from './engine/bots.ts';
import { type Declaration, hasChoices, hasQuestions, type Race, raceOf } from './engine/declaration.ts';
import { describe } from './engine/news.ts';
import { notationOf } from './engine/notation.ts';
import { type Proof, proofOf } from './engine/proof.ts';
import { engine } from './engine/rules.ts';
import { sampledFaults } from './engine/sampled.ts';
import type { State } from './engine/state.ts';
import { secondsPerTurn, studyOf, turnLimit } from './engine/study.ts';
import { factsOf } from './facts.ts';
import {
  answerOptions,
  diceInWords,
  diceOf,
  kitOptions,
  type Options,
  presets,
  type RuleOptions,
  ruleOptions,
} from './options.ts';
import { raceParts } from './parts/index.ts';
import { drawOneSheet } from './parts/one-sheet.ts';
import { withWrittenRules } from './parts/rules.ts';
import { viewOf } from './view.ts';
import { chaserCalled } from './words.ts';

export function raceGame(declaration: Declaration): Game<Options, State> {
  const declared: Declared<Values> = { ...ruleOptions, ...(hasQuestions(declaration) && answerOptions) };
  const rules = withDefaults(declared, declaration.options);
  const asWritten = raceOf(declaration, declaration.options);

  // A game is asked about the same options many times over, and seldom about more than one set at once.
  let last: (Proof & { race: Race; key: string }) | undefined;
  function proved(options: RuleOptions): Proof & { race: Race } {
    const key = String(writeOptions(rules, options));
    if (last?.key !== key) {
      const race = raceOf(declaration, options);
      last = { ...proofOf(race), race, key };
    }
    return last;
  }

  function refused(options: RuleOptions, fault: Fault): Refusal {
    // The number of players is the least likely cause.
    const changed = writeOptions(rules, options).sort(([a], [b]) => Number(a === 'players') - Number(b === 'players'));
    const settings = listOf(
      changed.map(([key, text]) => settingNamed(key, text)),
      'and',
    );
    const values = { changes: changed.length, settings, line: fault.line, why: fault.message, fix: fault.fix };
    return refusal('race-faults.spoilt', values, changed[0]?.[0]);
  }

  /** A race that can be played, though it may have errors that would spoil it in print. */
  function race(options: RuleOptions): Race {
    return proved(options).playable ? proved(options).race : printable(options);
  }

  function printable(options: RuleOptions): Race {
    const error = proved(options).faults.find(isError);
    if (error) throw refused(options, error);
    return proved(options).race;
  }

  const game: Game<Options, State> = {
    id: declaration.id,
    aliases: [],
    declaration,
    title: declaration.title,
    credit: declaration.credit,
    accent: declaration.colour ?? ART[declaration.options.theme].accent,
    ruleOptions: rules,
    kitOptions: withDefaults(kitOptions, declaration.options),
    presets,
    engine: (options) => engine(race(options)),
    notation: notationOf(asWritten),
    notationFor: (options) => notationOf(raceOf(declaration, options)),
    describe: (options) => describe(race(options)),
    bots: hasChoices(asWritten) ? [{ name: 'keen', create: (options) => keen(race(options)) }] : [],
    ...(declaration.chaser && {
      loss: {
        code: 'all-caught',
        claim: 'Everyone is caught',
        sentence: message('race-rules.news.lost', { chaser: chaserCalled(asWritten) }),
      },
    }),
    secondsPerTurn: secondsPerTurn(asWritten),
    turnLimit: (options) => turnLimit(race(options)),
    study: studyOf(declaration, proved),
    facts: {
      ...factsOf(declaration),
      declared: {
        prove: proved,
        sample: () => sampledFaults(game, race(declaration.options)),
        complete: (page, options, medium, say) => withWrittenRules(page, race(options), options, medium, say),
      },
    },
    parts: raceParts(declaration, printable),
    oneSheet: {
      needs: ({ dice }) => [diceInWords(diceOf(dice))],
      size: 'length',
      draw: (options, context, page) => drawOneSheet(printable(options), options, context, page),
    },
    diagrams: {
      named: {},
      position: (options, state, before = state, names, say) =>
        positionDiagram(race(options), options, state, before, names, say),
    },
    view: viewOf(race),
  };
  return game;
}
