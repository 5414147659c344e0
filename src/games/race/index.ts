/** Makes a whole game of what a race page declares. */
import { defaultsOf, withDefaults, writeOptions } from '../../options/read.ts';
import type { Fault } from '../../rulebook/fault.ts';
import { type Refusal, refusal, worded } from '../../text/message.ts';
import type { Game } from '../game.ts';
import { ART } from './art/index.ts';
import { positionDiagram } from './diagrams/index.ts';
import { type Declaration, hasQuestions, type Race, raceOf } from './engine/declaration.ts';
import { describe, notationOf } from './engine/notation.ts';
import { type Proof, proofOf } from './engine/proof.ts';
import { engine, type State } from './engine/rules.ts';
import { sampledFaults, studyOf, turnLimit } from './engine/study.ts';
import { factsOf } from './facts.ts';
import { diceInWords, diceOf, kitOptions, type Options, presets, type RuleOptions, ruleOptions } from './options.ts';
import { raceParts } from './parts/index.ts';
import { drawOneSheet } from './parts/one-sheet.ts';
import { withWrittenRules } from './parts/rules.ts';
import { viewOf } from './view.ts';

/** A throw and its move, and the same with a question to answer. */
const SECONDS = { plain: 10, quiz: 20 };

export function raceGame(declaration: Declaration): Game<Options, State> {
  const rules = withDefaults(ruleOptions, declaration.options);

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

  function refused(options: RuleOptions, { line, message, fix }: Fault): Refusal {
    // The number of players is the least likely cause.
    const changed = writeOptions(rules, options).sort(([a], [b]) => Number(a === 'players') - Number(b === 'players'));
    return refusal('race-spoilt', { changed, line, message: worded(message), fix: worded(fix) }, changed[0]?.[0]);
  }

  /** A race that can be run: for print, one with no error at all. */
  const sound =
    (strictly: boolean) =>
    (options: RuleOptions): Race => {
      const { race, faults, playable } = proved(options);
      const error = faults.find(({ severity }) => severity === 'error');
      if (error && (strictly || !playable)) throw refused(options, error);
      return race;
    };
  const [race, printable] = [sound(false), sound(true)];
  const notationFor = ({ dice }: RuleOptions) => notationOf(diceOf(dice), declaration.cards.length);

  const game: Game<Options, State> = {
    id: declaration.id,
    aliases: [],
    declaration,
    title: declaration.title,
    credit: declaration.credit,
    accent: ART[declaration.options.theme].accent,
    ruleOptions: rules,
    kitOptions: withDefaults(kitOptions, declaration.options),
    presets,
    engine: (options) => engine(race(options)),
    notation: notationFor(declaration.options),
    notationFor,
    describe: (options) => describe(race(options)),
    bots: [],
    secondsPerTurn: hasQuestions(declaration) ? SECONDS.quiz : SECONDS.plain,
    turnLimit: (options) => turnLimit(race(options)),
    study: studyOf(proved),
    facts: {
      ...factsOf(declaration),
      declared: {
        prove: proved,
        sample: () => sampledFaults(game, race(defaultsOf(rules))),
        complete: (page, options, medium) => withWrittenRules(page, race(options), medium),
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
      position: (options, state, before = state, names = []) =>
        positionDiagram(race(options), options, state, before, names),
    },
    view: viewOf(race),
  };
  return game;
}
