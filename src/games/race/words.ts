/** The words that the board, its key, the cards, the written rules and Try it share. */
import { listOf, type Message, message, type Slot, verbatim } from '../../text/message.ts';
import { numeral } from '../../text/wording.ts';
import { asksByPicture, everyDoes, hasEffect, hasQuestions, type Race, talkingShare } from './engine/declaration.ts';
import {
  type Does,
  EFFECTS,
  type Effect,
  FINISH,
  linkOf,
  movesRival,
  movesToken,
  SIGN_NAMES,
  type SignName,
  soleEffect,
} from './engine/effects.ts';
import { writeDoes, writtenChoices } from './engine/spelling.ts';
import type { Options } from './options.ts';

/** As much of a race as its effects' words need. */
type Named = { length: number; chaser: { name: string; called: string } | null };

/** "Start", "space 4", "Finish" */
export function spaceInWords({ length }: Pick<Race, 'length'>, space: number): Message {
  const end = space === 0 ? 'start' : space === length && 'finish';
  return end ? message(`race-rules.${end}`) : message('race-rules.space', { space: numeral(space) });
}

const MOST_NAMED = 8;

function numbersIn(spaces: readonly number[], most: number): { count: number; spaces: Slot } {
  const isLong = spaces.length > most + 1;
  const more = isLong ? [message('race-rules.more-spaces', { count: spaces.length - most })] : [];
  return { count: spaces.length, spaces: listOf([...(isLong ? spaces.slice(0, most) : spaces), ...more], 'and') };
}

/** "space 4", "spaces 4, 9 and 12" */
export function spacesInWords(spaces: readonly number[], most = MOST_NAMED): Message {
  return message('race-rules.spaces', numbersIn(spaces, most));
}

/** "Space 4", "Spaces 4, 9 and 12" */
export function spacesHeading(spaces: readonly number[]): Message {
  return message('race-rules.spaces.heading', numbersIn(spaces, MOST_NAMED * 2));
}

/** As a label: "Kraken". */
export function chaserName({ chaser }: Named): Message {
  return chaser?.name ? verbatim(chaser.name) : message('race-rules.chaser.name');
}

/** In the middle of a sentence: "the Kraken". */
export function chaserCalled({ chaser }: Named): Message {
  return chaser?.called ? verbatim(chaser.called) : message('race-rules.chaser.called');
}

interface Manner {
  /** Whether it stands within a sentence, and so has no capital. */
  within?: boolean;
  /** The rival who has been picked. */
  rival?: Message | undefined;
  /** Whether a link's end is left for the board to show. */
  shown?: boolean;
}

function orderOf(race: Named, effect: Effect, { within = false, rival, shown }: Manner): Message {
  const { kind, amount } = effect;
  if (kind === 'go' && shown) return message('race-rules.order.go-shown', { within });
  const { words, moves } = EFFECTS[kind];
  const end = amount === 0 ? 'start' : (amount === FINISH || amount === race.length) && 'finish';
  return message(words, {
    within,
    amount,
    to: end ? message(`race-rules.${end}`) : amount,
    ...(moves === 'chaser' && { chaser: chaserCalled(race) }),
    ...(movesRival(effect) && {
      rival: rival ?? message(`race-rules.order.${moves === 'leader' ? 'the-leader' : 'a-rival'}`),
    }),
  });
}

/** "Go forward 4 spaces and throw again" */
export function choiceInWords(race: Named, effects: readonly Effect[], manner: Manner = {}): Message {
  const aimed = effects.find(movesRival);
  const orders = effects.map((effect, index) =>
    orderOf(race, effect, {
      ...manner,
      within: index > 0 || !!manner.within,
      rival: effect === aimed ? manner.rival : undefined,
    }),
  );
  return message('race-rules.order.all', { orders: listOf(orders, 'and') });
}

/** A whole cell as an order to a player, with no full stop: "Go back 2 spaces, or miss a turn". */
export function doesInWords(race: Named, does: Does, manner: Manner = {}): Message {
  const orders = writtenChoices(does.length > 0 ? does : [[{ kind: 'stop', amount: 0 }]]).map(
    ({ effects, isRange }, index) => {
      const within = index > 0 || !!manner.within;
      if (!isRange) return choiceInWords(race, effects, { ...manner, within });
      const amount = effects[0]?.amount ?? 1;
      return message('race-rules.order.chaser-range', { within, chaser: chaserCalled(race), amount });
    },
  );
  const [first = '', second = '', third = ''] = orders;
  return message('race-rules.order.any', { count: orders.length, first, second, third });
}

export function orderSentence(race: Named, does: Does, manner?: Manner): Message {
  return message('race-rules.order.sentence', { order: doesInWords(race, does, manner) });
}

type Links = Options['links'];

/** The one sign that marks a cell. `from` is its space. A card has none, and its link is shown by the way that it usually leads. */
export function signOf(does: Does, links: Links, from = 1): SignName {
  const [effects = []] = does;
  if (does.length > 1) return 'choice';
  const { kind, amount } = effects.find((each) => each.kind !== 'go' && each.kind !== 'stop') ??
    effects[0] ?? { kind: 'stop', amount: 0 };
  if (kind !== 'go' || links === 'paths') return EFFECTS[kind].sign;
  return amount > from ? 'ladder' : 'snake';
}

/** What stands beside a space's sign: "to 14", "3", or nothing. */
export function legendOf(does: Does): Message {
  const [link, effect] = [linkOf(does), soleEffect(does)];
  if (link !== undefined) return message('race-rules.legend.link', { to: link || message('race-rules.start') });
  return verbatim(effect && effect.amount > Number(effect.kind === 'miss') ? String(effect.amount) : '');
}

/** Whether a sign and its legend say all that a cell does. Any other needs its words. */
export function signSuffices(does: Does): boolean {
  const effect = soleEffect(does);
  return !!effect && (movesToken(effect) || !EFFECTS[effect.kind].moves);
}

/** Spaces that one line of the key or the rules explains. */
export interface SpaceGroup {
  sign: SignName;
  spaces: number[];
  /** Whether the line is about its sign, and not about these spaces by number. */
  bySign: boolean;
  heading: Message;
  words: Message;
}

/** A sign's name, as on the board and in the editor. */
export function signHeading(sign: SignName): Message {
  return message(`race-rules.sign.${sign}`);
}

function signGroup(race: Race, sign: SignName, spaces: number[]): SpaceGroup {
  const longer = spaces.some((space) => (soleEffect(race.does[space] ?? [])?.amount ?? 0) > 1);
  const words = message(`race-rules.sign.${sign}.words`, { longer, bounces: race.finish === 'bounce' });
  return { sign, spaces, bySign: true, heading: signHeading(sign), words };
}

function speltGroup(race: Race, sign: SignName, spaces: number[]): SpaceGroup {
  const cells = spaces.map((space) => race.does[space] ?? []);
  const words = orderSentence(race, cells[0] ?? [], { shown: new Set(cells.map(linkOf)).size > 1 });
  return { sign, spaces, bySign: false, heading: spacesHeading(spaces), words };
}

/** Those that a sign explains come first, in the signs' order. Spaces that differ only in where their link ends share a line. */
export function spaceGroups(race: Race, links: Links): SpaceGroup[] {
  const groups = new Map<string, number[]>(SIGN_NAMES.map((sign) => [sign, []]));
  for (const [space, does] of race.does.entries()) {
    if (does.length === 0) continue;
    const spelt = writeDoes(does);
    const shared = linkOf(does) === undefined ? spelt : spelt.replace(/go to \w+/, 'go to');
    const key = signSuffices(does) ? signOf(does, links, space) : `${shared}.`;
    groups.set(key, [...(groups.get(key) ?? []), space]);
  }
  return [...groups.values()].flatMap((spaces) => {
    const does = race.does[spaces[0] ?? -1];
    return does ? (signSuffices(does) ? signGroup : speltGroup)(race, signOf(does, links, spaces[0]), spaces) : [];
  });
}

export const finishWords = ({ finish }: Race): Message => message(`race-rules.finish.${finish}`);

export function wrongWords(race: Race): Message {
  const { wrong } = race;
  if (typeof wrong === 'string') return message(`race-rules.wrong.${wrong}`);
  return message('race-rules.wrong.effect', { order: doesInWords(race, wrong, { within: true }) });
}

/** "When you throw from Start, 3+6 goes to space 26." */
export function openerWords(race: Pick<Race, 'length' | 'openers'>, medium: 'key' | 'rules'): Message {
  const openers = race.openers.map(({ faces, space }) =>
    message('race-rules.opener', { faces: faces.join('+'), place: spaceInWords(race, space) }),
  );
  return message(`race-rules.${medium}.openers`, { openers: listOf(openers, 'and') });
}

/** Each row of the Throws table, as "If you throw 5 or 6" and what to do then. */
export function throwLines(race: Race): { totals: number[]; heading: Message; words: Message }[] {
  return race.declaration.throws.map(({ totals }) => ({
    totals,
    heading: message('race-rules.key.throw-row', { totals: listOf(totals, 'or') }),
    words: orderSentence(race, race.throws[totals[0] ?? 0] ?? []),
  }));
}

/** How the chaser moves and catches, and what becomes of those whom it catches. */
export function chaseWords(race: Race): Message[] {
  const { chaser, players } = race;
  if (!chaser) return [];
  const values = { chaser: chaserCalled(race), pace: chaser.pace, alone: players === 1 };
  const order = doesInWords(race, chaser.outDoes, { within: true });
  return [
    ...(chaser.pace > 0 ? [message('race-rules.chase.pace', values)] : []),
    message(`race-rules.chase.${chaser.catches}`, values),
    message(`race-rules.chase.${chaser.caught}`, { ...values, lane: chaser.start < 0 }),
    ...(chaser.outDoes.length > 0 && players > 1 ? [message('race-rules.chase.then', { order })] : []),
  ];
}

/** Whether some cell has "and" after a move, so that the space where the move ends does nothing. */
export function hasQuietMoves(race: Race): boolean {
  return everyDoes(race).some((does) => does.some((effects) => effects.length > 1 && effects.some(movesToken)));
}

/** A line of a board's key. Its icon is a sign, or stands for a rule that has none. */
export interface KeyLine {
  icon: SignName | 'die' | 'opener' | 'question' | 'meeting' | 'finish';
  /** For a row of the Throws table: the total to show on its die. */
  total?: number;
  heading: Message;
  words: Message[];
}

function questionLine(race: Race): KeyLine | false {
  const { declaration, wrong } = race;
  const asks = hasQuestions(declaration) && (wrong !== 'retry' || !declaration.explained);
  const talks = talkingShare(race) > 0 && !declaration.explained;
  const words = [
    ...(talks ? [message('race-rules.key.talk')] : []),
    ...(asks && asksByPicture(declaration) ? [message('race-rules.rules.name-picture')] : []),
    ...(asks ? [message('race-rules.key.answer'), wrongWords(race)] : []),
  ];
  return words.length > 0 && { icon: 'question', heading: message('race-rules.key.questions', { asks }), words };
}

/** The whole of a race's rules in brief. */
export function keyLines(race: Race, links: Links): KeyLine[] {
  const { players, meeting, openers, dice, chaser } = race;
  const throws = throwLines(race);
  const lines: (KeyLine | false)[] = [
    {
      icon: 'die',
      heading: message('race-rules.key.throw', { count: dice.count }),
      words: [
        message('race-rules.key.move', { count: dice.count, except: throws.length > 0 }),
        ...(hasEffect(race, 'go', 'forward', 'back', 'again', 'card') && race.does.some(({ length }) => length > 0)
          ? [message('race-rules.key.obey', { quiet: hasQuietMoves(race) })]
          : []),
      ],
    },
    ...throws.map(
      ({ totals, heading, words }): KeyLine => ({ icon: 'die', total: totals[0], heading, words: [words] }),
    ),
    openers.length > 0 && {
      icon: 'opener',
      heading: message('race-rules.key.from-start'),
      words: [openerWords(race, 'key')],
    },
    ...spaceGroups(race, links).map(({ sign, heading, words }) => ({ icon: sign, heading, words: [words] })),
    questionLine(race),
    players > 1 &&
      meeting !== 'share' && {
        icon: 'meeting',
        heading: message('race-rules.key.meeting'),
        words: [
          message(`race-rules.meeting.${meeting}`),
          message('race-rules.key.safe', { waits: hasEffect(race, 'wait') }),
        ],
      },
    !!chaser && { icon: 'chaser', heading: chaserName(race), words: chaseWords(race) },
    {
      icon: 'finish',
      heading: message('race-rules.finish'),
      words: [message('race-rules.key.win', { alone: players === 1 }), finishWords(race)],
    },
  ];
  return lines.filter((line) => line !== false);
}
