/** The whole game on one sheet: the board with its key and the designer's own rules, and counters, cards and answers to cut off. */

import { EDGE } from '../../../components/cutting.ts';
import { placed, rect, tagged } from '../../../drawing/draw.ts';
import type { Drawing } from '../../../drawing/shapes.ts';
import { pt } from '../../../drawing/units.ts';
import { SMALLEST } from '../../../layout/fitting.ts';
import { paragraph } from '../../../layout/paragraph.ts';
import { type Run, respelt } from '../../../layout/runs.ts';
import type { Stack } from '../../../layout/stack.ts';
import { CUT_LINE, type Handout, type PrintContext } from '../../../print/part.ts';
import { type RulesPage, statesRules } from '../../../rulebook/page.ts';
import { rulesPanel } from '../../../rulebook/typeset/panel.ts';
import { listOf, message, settingNamed } from '../../../text/message.ts';
import type { Say } from '../../../text/say.ts';
import { keyOf } from '../../../track/key.ts';
import { trackSheet } from '../../../track/one-sheet.ts';
import { ART } from '../art/index.ts';
import { hasQuestions, type Race } from '../engine/declaration.ts';
import { diceInWords, type Options } from '../options.ts';
import { chaserCalled, spaceInWords } from '../words.ts';
import { questionsOf } from './answers.ts';
import { artOf, trackOf } from './board.ts';
import { slipsOf } from './cards.ts';
import { diceNote, foldsUp, spinnerFor } from './dice.ts';
import { keyEntries } from './key.ts';
import { countersOf } from './pieces.ts';

const PADDING = 1.5;
/** Against the full kit's spinner. */
const SPINNER_SCALE = 0.72;

/** Upside down, as in a puzzle book, so that nobody reads them by chance. */
function answerStrip(race: Race, width: number, size: number, context: PrintContext): Drawing {
  const { say } = context;
  const answers = questionsOf(race, context).flatMap(({ place, answer }, index): Run[] => [
    {
      text: `${index ? '\u00a0· ' : ' '}${say('race.one-sheet.answer', { place }).replaceAll(' ', '\u00a0')}\u00a0`,
    },
    // The strip is one paragraph, so a line of an answer ends in a slash.
    ...respelt(answer, (words) => words.replaceAll('\n', ' / ')),
  ]);
  const column = { x: PADDING, y: PADDING, width: width - 2 * PADDING };
  const words = paragraph([{ text: say('race.one-sheet.answers'), bold: true }, ...answers], column, { size }, 1.17);
  const height = words.height + 2 * PADDING;
  const shapes = [
    placed([tagged({ role: 'P' }, words.shapes)], { x: width, y: height, rotate: 180 }),
    rect({ x: EDGE, y: EDGE, width: width - 2 * EDGE, height: height - 2 * EDGE }, CUT_LINE),
  ];
  return { width, height, shapes, alt: say('race.answers.alt', { title: context.title }) };
}

/** The key has every rule of the declaration. Whatever rules the designer has written follow it. */
function rulesFor(race: Race, options: Options, page: RulesPage, context: PrintContext) {
  const { warn, say } = context;
  const entries = keyEntries(race, options, context);
  const sections = page.sections.filter(statesRules);
  return (width: number, size: number): Stack => {
    const scale = size / SMALLEST;
    const key = keyOf(entries, width / scale, false);
    const [shapes, height] = [[placed(key.shapes, { scale })], key.height * scale];
    if (sections.length + page.intro.length === 0) return { shapes, height };
    const own = rulesPanel({ ...page, sections }, width, { size, accent: ART[options.theme].theme.ink, warn, say });
    return { shapes: [...shapes, placed(own.shapes, { y: height - size })], height: height - size + own.height };
  };
}

/** What to cut off, and all that there is to fetch. */
function noteOf(race: Race, { front }: RulesPage, say: Say): string {
  const { dice, cards, chaser, declaration } = race;
  const needs = [...(foldsUp(dice) ? [diceInWords(dice)] : []), ...front.components];
  return [
    say('race.one-sheet.tokens'),
    ...(chaser
      ? [say('race.one-sheet.chaser', { chaser: chaserCalled(race), space: spaceInWords(race, chaser.start) })]
      : []),
    ...(needs.length > 0 ? [say('race.one-sheet.needs', { needs: listOf(needs, 'and') })] : []),
    ...(foldsUp(dice) ? [] : [say(diceNote(dice))]),
    ...(cards.length > 0 ? [say('race.one-sheet.cards')] : []),
    ...(hasQuestions(declaration) ? [say('race.one-sheet.hide-answers')] : []),
  ].join(' ');
}

export function drawOneSheet(
  race: Race,
  options: Options,
  context: PrintContext,
  page: RulesPage,
): Handout | undefined {
  const { width } = context.areas.upright;
  const size = context.largePrint ? pt(16) : SMALLEST;
  const cutOff = [
    ...(race.cards.length > 0 ? [slipsOf(race, width, size, context)] : []),
    ...(hasQuestions(race.declaration) ? [answerStrip(race, width, size, context)] : []),
  ];
  const spinner = foldsUp(race.dice) ? undefined : spinnerFor(race, options, context, SPINNER_SCALE);
  const note = noteOf(race, page, context.say);
  const sheetIn = (layout: Options['layout']): Handout | undefined =>
    trackSheet(
      {
        track: trackOf(race, { ...options, layout }, context),
        art: artOf(race, { ...options, layout }, context),
        counters: countersOf(race, options, context),
        spinner,
        note,
        cutOff,
        rules: rulesFor(race, options, page, context),
      },
      context,
    );
  const { layout } = options;
  const sheet = sheetIn(layout);
  // A grid holds the most, so the page's own layout gives way to it.
  if (sheet || layout === 'grid' || layout !== race.declaration.options.layout) return sheet;
  const grid = sheetIn('grid');
  if (grid) context.warn(message('race.one-sheet.is-a-grid', { layout, full: settingNamed('kit', 'full') }));
  return grid;
}
