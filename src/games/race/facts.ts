/** What a race page's prose and examples are held against. */

import type { Amount, Facts, RuleNumber } from '../../rulebook/facts.ts';
import { rangeOf } from '../../rulebook/numbers.ts';
import { type Declaration, deckSize, spaceName, spaceOf } from './engine/declaration.ts';
import type { EffectKind } from './engine/effects.ts';
import type { State } from './engine/rules.ts';
import { diceOf, type Options, ruleOptions } from './options.ts';

/** Each is a pattern to try on every passage. */
const MOST_AMOUNTS = 30;

/** One rule for each amount that such an effect has on the page: prose may state any of them. */
function effectNumbers(
  { spaces, cards }: Declaration,
  kind: EffectKind,
  name: string,
  phrases: string[],
): RuleNumber<Options>[] {
  const amounts = [
    ...new Set([...spaces, ...cards].flatMap(({ effect }) => (effect?.kind === kind ? effect.amount : []))),
  ];
  if (amounts.length > MOST_AMOUNTS)
    return [{ name, phrases, anyWithin: true, value: () => [1, Math.max(...amounts)] }];
  return (amounts.length > 0 ? amounts : [0]).map((amount) => ({ name, phrases, value: () => amount }));
}

function linkNumbers({ spaces }: Declaration): RuleNumber<Options>[] {
  const links = spaces.flatMap(({ named, effect }) =>
    effect?.kind === 'go' ? named.map((from) => [from, effect.amount] as const) : [],
  );
  return links.slice(0, MOST_AMOUNTS).map(([from, to]) => ({
    name: `the end of the link from space ${from}`,
    phrases: [`space ${from} to space #`, `space ${from} to #`],
    value: ({ length }) => spaceOf(to, length),
  }));
}

function numbersOf(declaration: Declaration): RuleNumber<Options>[] {
  const { players } = declaration;
  const totals = ({ dice }: Options): Amount => [diceOf(dice).count, diceOf(dice).count * diceOf(dice).sides];
  const forward = [
    'forward # space(s)',
    '# space(s) forward',
    'ahead # space(s)',
    '# space(s) ahead',
    'move # space(s)',
    'moves # space(s)',
    'advance # space(s)',
    'on # space(s)',
  ];
  const back = ['back # space(s)', '# space(s) back', '# space(s) backwards'];
  return [
    ...(players
      ? [{ name: 'the number of players', phrases: ['# player(s)'], anyWithin: true, value: () => players }]
      : []),
    {
      name: 'the length of the track',
      phrases: [
        '# space(s)',
        '# square(s)',
        'Finish is space #',
        'Finish, space #',
        'Finish on space #',
        'Finish at space #',
        'first to space #',
        'to reach space #',
        'to reach square #',
      ],
      value: ({ length }) => length,
    },
    { name: 'the number of Start', phrases: ['Start is space #'], value: () => 0 },
    {
      name: 'the number of a space',
      phrases: ['space #', 'square #'],
      anyWithin: true,
      value: ({ length }) => [0, length],
    },
    {
      name: 'the number of dice',
      phrases: ['# dice', 'throw # die', 'roll # die'],
      value: ({ dice }) => diceOf(dice).count,
    },
    { name: 'the number of sides on a die', phrases: ['#-sided', '# sides'], value: ({ dice }) => diceOf(dice).sides },
    { name: 'a throw', phrases: ['move # space(s)', 'moves # space(s)'], anyWithin: true, value: totals },
    ...effectNumbers(declaration, 'forward', 'a move forward', forward),
    ...effectNumbers(declaration, 'back', 'a move back', back),
    ...(declaration.options.meeting === 'bump' ? [{ name: 'a bump', phrases: back, value: () => 1 }] : []),
    ...effectNumbers(declaration, 'miss', 'the turns that are missed', [
      'miss # turn(s)',
      'misses # turn(s)',
      'skip # turn(s)',
      'lose # turn(s)',
    ]),
    {
      name: 'the size of the deck',
      phrases: ['deck of # card(s)', 'the # card(s)', 'all # card(s)', 'are # card(s)', 'has # card(s)'],
      value: () => deckSize(declaration),
    },
    ...declaration.spaces
      .flatMap(({ every }) => every)
      .slice(0, MOST_AMOUNTS)
      .map((step) => ({ name: 'an "every" row', phrases: ['every # space(s)'], value: () => step })),
    ...linkNumbers(declaration),
  ];
}

export function factsOf(declaration: Declaration): Facts<Options, State> {
  const choices = (['finish', 'meeting'] as const).flatMap((key) => {
    const { control } = ruleOptions[key];
    return (control.kind === 'choice' ? control.choices : []).map(({ value }) => [
      value,
      { holds: (options: Options) => options[key] === value, sample: { [key]: value } },
    ]);
  });
  return {
    players: declaration.players ?? rangeOf(ruleOptions.players),
    numbers: numbersOf(declaration),
    conditions: Object.fromEntries(choices),
    observe: (options, { runners }) =>
      Object.fromEntries(runners.map(({ space }, seat) => [`Player ${seat + 1}`, spaceName(options, space)])),
  };
}
