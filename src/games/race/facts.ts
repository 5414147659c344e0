/** What a race page's prose and examples are held against. */

import type { Amount, Facts, RuleNumber } from '../../rulebook/facts.ts';
import { rangeOf } from '../../rulebook/numbers.ts';
import { type Message, message } from '../../text/message.ts';
import { type Declaration, deckSize, rowsIn, spaceOf } from './engine/declaration.ts';
import { type EffectKind, linkOf } from './engine/effects.ts';
import { readDoes } from './engine/spelling.ts';
import type { State } from './engine/state.ts';
import { diceOf, type Options, ruleOptions } from './options.ts';

/** Each is a pattern to try on every passage. */
const MOST_AMOUNTS = 30;

/** One rule for each amount that such an effect has on the page: prose may state any of them. */
function effectNumbers(
  declaration: Declaration,
  kinds: EffectKind[],
  name: Message,
  phrases: string[],
): RuleNumber<Options>[] {
  const { options, chaser } = declaration;
  const cells = [...rowsIn(declaration).map(({ does }) => does), readDoes(options.wrong) ?? [], chaser?.outDoes ?? []];
  const amounts = [...new Set(cells.flat(2).flatMap(({ kind, amount }) => (kinds.includes(kind) ? amount : [])))];
  if (amounts.length > MOST_AMOUNTS)
    return [{ name, phrases, anyWithin: true, value: () => [1, Math.max(...amounts)] }];
  return (amounts.length > 0 ? amounts : [0]).map((amount) => ({ name, phrases, value: () => amount }));
}

function linkNumbers({ spaces }: Declaration): RuleNumber<Options>[] {
  const links = spaces.flatMap(({ named, does }) => {
    const to = linkOf(does);
    return to === undefined ? [] : named.map((from) => [from, to] as const);
  });
  return links.slice(0, MOST_AMOUNTS).map(([from, to]) => ({
    name: message('race-faults.number.link', { from }),
    phrases: [`space ${from} to space #`, `space ${from} to #`],
    value: ({ length }) => spaceOf(to, length),
  }));
}

function numbersOf(declaration: Declaration): RuleNumber<Options>[] {
  const { players, chaser } = declaration;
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
      ? [
          {
            name: message('race-faults.number.players'),
            phrases: ['# player(s)'],
            anyWithin: true,
            value: () => players,
          },
        ]
      : []),
    {
      name: message('race-faults.number.length'),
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
    { name: message('race-faults.number.start'), phrases: ['Start is space #'], value: () => 0 },
    {
      name: message('race-faults.number.space'),
      phrases: ['space #', 'square #'],
      anyWithin: true,
      value: ({ length }) => [0, length],
    },
    {
      name: message('race-faults.number.dice'),
      phrases: ['# dice', 'throw # die', 'roll # die'],
      value: ({ dice }) => diceOf(dice).count,
    },
    {
      name: message('race-faults.number.sides'),
      phrases: ['#-sided', '# sides'],
      value: ({ dice }) => diceOf(dice).sides,
    },
    {
      name: message('race-faults.number.throw'),
      phrases: ['move # space(s)', 'moves # space(s)'],
      anyWithin: true,
      value: totals,
    },
    ...effectNumbers(
      declaration,
      ['forward', 'rival-forward', 'leader-forward', 'chaser-forward'],
      message('race-faults.number.forward'),
      forward,
    ),
    ...effectNumbers(
      declaration,
      ['back', 'rival-back', 'leader-back', 'chaser-back'],
      message('race-faults.number.back'),
      back,
    ),
    ...(declaration.options.meeting === 'bump'
      ? [{ name: message('race-faults.number.bump'), phrases: back, value: () => 1 }]
      : []),
    ...effectNumbers(declaration, ['miss'], message('race-faults.number.miss'), [
      'miss # turn(s)',
      'misses # turn(s)',
      'skip # turn(s)',
      'lose # turn(s)',
    ]),
    {
      name: message('race-faults.number.deck'),
      phrases: ['deck of # card(s)', 'the # card(s)', 'all # card(s)', 'are # card(s)', 'has # card(s)'],
      value: () => deckSize(declaration),
    },
    ...declaration.spaces
      .flatMap(({ every }) => every)
      .slice(0, MOST_AMOUNTS)
      .map((step) => ({ name: message('race-faults.number.every'), phrases: ['every # space(s)'], value: () => step })),
    ...linkNumbers(declaration),
    ...(chaser
      ? [
          { name: message('race-faults.number.pace'), phrases: forward, value: () => chaser.pace },
          {
            name: message('race-faults.number.head-start'),
            phrases: ['# space(s) behind'],
            value: () => -chaser.start,
          },
        ]
      : []),
  ];
}

/** As an example claims it, in typed keywords. */
function spaceName({ length }: Options, space: number): string {
  return space === 0 ? 'Start' : space === length ? 'Finish' : `space ${space}`;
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
    observe(options, { runners, chaser }) {
      const names = declaration.chaser ? ['Chaser', declaration.chaser.name].filter(Boolean) : [];
      return Object.fromEntries([
        ...runners.map(({ space, out }, seat) => [`Player ${seat + 1}`, out ? 'out' : spaceName(options, space)]),
        ...names.map((name) => [name, spaceName(options, chaser)]),
      ]);
    },
  };
}
