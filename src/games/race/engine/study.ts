/** What a playtest notes of a race, and how it puts that in words. */
import {
  ALL_CAUGHT,
  ANY_CAUGHT,
  CATCH_MEASURES,
  catchFindings,
  FIRST_ROUND_CATCH,
  LAST_SPACE_CATCH,
} from '../../../playtest/catches.ts';
import type { ChoiceFigures, GeneralFindings, Measure, Notes, Study, Watcher } from '../../../playtest/study.ts';
import { howOften, percent } from '../../../text/amounts.ts';
import { type Message, message } from '../../../text/message.ts';
import type { Options } from '../options.ts';
import { spacesInWords } from '../words.ts';
import { choiceFigures, choiceFindings } from './choices.ts';
import { type Declaration, hasChoices, hasQuestions, type Race, talkingShare } from './declaration.ts';
import type { Proof } from './proof.ts';
import type { State } from './state.ts';

/** Many times what a plain track takes, with room for long snakes on a short one. */
export function turnLimit({ players, length, dice }: Race): number {
  return players * Math.round(1000 + (20 * length) / (dice.count * (dice.sides + 1)));
}

/** A throw and its move, the same with a question to answer, and what a space adds that sets a player talking. */
const SECONDS = { plain: 10, quiz: 20, talk: 35 };

export function secondsPerTurn(race: Race): number {
  return (
    (hasQuestions(race.declaration) ? SECONDS.quiz : SECONDS.plain) + Math.round(SECONDS.talk * talkingShare(race))
  );
}

const CHASE_MEASURES: readonly Measure[] = [
  ...CATCH_MEASURES,
  { key: 'earlyCatch', label: message('race-rules.playtest.early-catch') },
];
const EARLY_CATCH = CATCH_MEASURES.length;

/** A chaser can catch on Start and in its lane. With none, only the spaces between Start and Finish are counted. */
const firstSpot = ({ chaser, first }: Race): number => (chaser ? first : 1);

function watch(race: Race, notes: Notes): Watcher<State> {
  const { length } = race;
  const first = firstSpot(race);
  let isFirstRound = !!race.chaser;
  return {
    step({ trail, catches, turn, thrower, throwsAgain }) {
      for (let index = 0; index < trail.length; index++) {
        const space = trail[index] as number;
        if (space >= first && space < length) notes.landed(space - first);
      }
      if (isFirstRound && catches.length > 0) notes.held(FIRST_ROUND_CATCH);
      isFirstRound &&= turn > thrower || throwsAgain;
      return true;
    },
    end({ catches, outcome }) {
      isFirstRound = !!race.chaser;
      if (outcome?.result === 'loss') notes.held(ALL_CAUGHT);
      for (const { space, early } of catches) {
        notes.held(ANY_CAUGHT);
        notes.caught(space - first);
        if (early) notes.held(EARLY_CATCH);
        if (space === length - 1) notes.held(LAST_SPACE_CATCH);
      }
    },
  };
}

function landingFindings(race: Race, landings: GeneralFindings['landings']): Message[] {
  const special = Object.entries(landings).filter(([space]) => race.does[Number(space)]?.length);
  const [most, least] = [1, -1].map((way) => special.toSorted(([, a], [, b]) => way * (b.share - a.share))[0]);
  if (!most || !least || most === least) return [];
  const often = { mostOften: howOften(most[1].share), leastOften: howOften(least[1].share) };
  return [message('race-rules.playtest.landings', { most: most[0], least: least[0], ...often })];
}

function answerFindings({ declaration, wrong, right }: Race): Message[] {
  if (!hasQuestions(declaration) || (wrong === 'retry' && right === 100)) return [];
  const values = { right: percent(right / 100) };
  return [message(`race-rules.playtest.${wrong === 'retry' ? 'answers-retried' : 'answers'}`, values)];
}

export function studyOf(
  { chaser }: Declaration,
  proved: (options: Options) => Proof & { race: Race },
): Study<Options, State> {
  // A playtest reports as it goes, and these figures have games of their own.
  const studied = new WeakMap<Race, ChoiceFigures>();
  function choices(options: Options): ChoiceFigures | undefined {
    const { race } = proved(options);
    if (!hasChoices(race)) return undefined;
    const figures = studied.get(race) ?? choiceFigures(race, turnLimit(race));
    studied.set(race, figures);
    return figures;
  }

  return {
    measures: chaser ? CHASE_MEASURES : [],
    spotFigures: chaser ? ['danger', 'landings'] : ['landings'],
    drawLabel: message('race-rules.playtest.stuck-label'),
    spots(options) {
      const { race } = proved(options);
      return Array.from({ length: race.length - firstSpot(race) }, (_, index) => String(firstSpot(race) + index));
    },
    watch: (options, notes) => watch(proved(options).race, notes),
    choices,
    lead(shares, { seats, draws, landings }, options) {
      const { race, traps } = proved(options);
      const weighed = choices(options);
      return [
        ...(chaser ? catchFindings(shares) : []),
        ...seats,
        ...(draws > 0 ? [message('race-rules.playtest.stuck', { often: howOften(draws) })] : []),
        ...(traps.length > 0 ? [message('race-rules.playtest.traps', { spaces: spacesInWords(traps) })] : []),
        ...(weighed ? choiceFindings(race, weighed) : []),
        ...(chaser ? [] : landingFindings(race, landings)),
        ...answerFindings(race),
      ];
    },
  };
}
