/** The Design pane's fields, declared as options. */
import { MOST_NAME } from '../../../games/race/engine/keys.ts';
import { MOST } from '../../../games/race/engine/tables.ts';
import { chaserOptions, kitOptions, LANE, ruleOptions } from '../../../games/race/options.ts';
import {
  type About,
  about,
  choice,
  complain,
  integer,
  labelled,
  type Option,
  type Parsed,
} from '../../../options/declare.ts';
import { printedWords } from '../../../print/options.ts';
import { faultyItem } from '../../../rulebook/parse/front-schema.ts';

/** A text of the front matter, which may be left empty. */
function frontField(key: 'summary' | 'designer' | 'year' | 'source' | 'players' | 'time' | 'age', most: number) {
  const option = printedWords(about(`design.about.${key}`), most);
  const parse = (text: string): Parsed<string> => {
    const parsed = option.parse(text);
    const isFaulty = 'value' in parsed && parsed.value && faultyItem(key, parsed.value) !== undefined;
    return isFaulty ? complain('design.about.unread', { help: option.help }) : parsed;
  };
  return { ...option, parse };
}

export function neededWords(labels: About, most: number): Option<string> {
  const option = printedWords(labels, most);
  return { ...option, parse: (text) => (text.trim() ? option.parse(text) : complain('options.must-be-given')) };
}

export const ABOUT_FIELDS = {
  title: neededWords(about('design.about.title'), 100),
  summary: frontField('summary', 500),
  designer: frontField('designer', 200),
  year: frontField('year', 40),
  source: frontField('source', 500),
  players: frontField('players', 60),
  time: frontField('time', 60),
  age: frontField('age', 60),
};

const { length, dice, finish, meeting } = ruleOptions;
const { theme, layout, links } = kitOptions;
export const RACE_FIELDS = { length, theme, layout, links, dice, finish, meeting };

export const COPIES = integer({ ...about('design.cards.copies'), min: 1, max: MOST.cards, default: 1 });

/** The page's own key takes any effect. Here that is one button, and the effect is chosen below it. */
export const WRONG = choice({
  ...about('design.wrong'),
  choices: labelled('design.wrong', ['retry', 'return', 'effect']),
  default: 'retry',
});

export function chaserFields(trackLength: number) {
  const { start } = chaserOptions;
  return {
    name: printedWords(about('design.chaser.name'), MOST_NAME),
    ...chaserOptions,
    start: {
      ...start,
      control: { kind: 'integer', min: LANE, max: trackLength - 1, step: 1 },
    } satisfies Option<number>,
  };
}
