/** What a race's written rules say on each topic, from its declaration. */
import { COMPONENTS } from '../../../components/index.ts';
import { fedItem } from '../../../rulebook/kit/feed.ts';
import { PLAIN_ACCENT, plainText, type Role } from '../../../rulebook/page.ts';
import { listOf, type Message, message, type Slots } from '../../../text/message.ts';
import type { Code } from '../../../text/topics.ts';
import {
  asksByPicture,
  deckSize,
  everyDoes,
  hasEffect,
  hasQuestions,
  isQuestion,
  type Race,
  talkingShare,
} from '../engine/declaration.ts';
import { EFFECTS, has, linkOf, movesRival, movesToken, type SignName } from '../engine/effects.ts';
import { writeDoes } from '../engine/spelling.ts';
import { diceInWords, diceOf, type Options, ruleOptions } from '../options.ts';
import {
  chaserCalled,
  chaseWords,
  finishWords,
  hasQuietMoves,
  openerWords,
  orderSentence,
  type SpaceGroup,
  spaceGroups,
  spaceInWords,
  spacesInWords,
  throwLines,
  wrongWords,
} from '../words.ts';

type KeyOf<Each> = Each extends `race-rules.rules.${infer Key}` ? Key : never;

export const rule = (key: KeyOf<Code>, values?: Slots): Message => message(`race-rules.rules.${key}`, values);

/** A sentence where it applies. A paragraph is one of these, or several. */
type Sentence = Message | false;
export type Paragraph = Sentence | readonly Sentence[];

/** What a section says, before it is put into words. */
export type RulePassage = { list: 'numbered' | 'bullets'; items: readonly Paragraph[] } | { text: Paragraph };

function meetingRule(race: Race): Sentence[] {
  const { meeting } = race;
  const what = message(`race-rules.meeting.${meeting}`);
  if (meeting === 'share') return [what];
  return [
    what,
    meeting === 'blocked' ? rule('blocked') : rule('moved', { misses: hasEffect(race, 'miss') }),
    rule('safe', { waits: hasEffect(race, 'wait') }),
  ];
}

function questionRule(race: Race): Sentence[] {
  if (!hasQuestions(race.declaration)) return [];
  const cards = race.cards.length > 0;
  return [
    rule('question', { cards }),
    asksByPicture(race.declaration) && rule('name-picture'),
    wrongWords(race),
    typeof race.wrong !== 'string' && rule('wrong-ends', { cards }),
  ];
}

function signRule(race: Race): Sentence[] {
  if (!race.does.some(({ length }) => length > 0)) return [];
  const moves = everyDoes(race)
    .flat()
    .filter((effects) => effects.some(movesToken));
  const chains = moves.some(({ length }) => length === 1);
  const goesBack =
    race.first < 0 ? hasEffect(race, 'back') && rule('back-to-lane') : moves.length > 0 && rule('back-to-start');
  return [rule('sign'), chains && rule('chain'), goesBack];
}

/** What "and", "or" and an effect on a rival mean, in a game that has them. */
function finePrint(race: Race): Paragraph[] {
  const cells = everyDoes(race);
  const onRivals = race.players > 1 ? cells.flat(2).filter(movesRival) : [];
  const entries = onRivals.map(({ kind }) => EFFECTS[kind]);
  return [
    hasQuietMoves(race) && rule('both'),
    cells.some(({ length }) => length > 1) && rule('either'),
    [
      entries.some(({ moves }) => moves === 'rival') && rule('rival'),
      entries.some(({ moves }) => moves === 'leader') && rule('leader'),
      entries.length > 0 && rule('rival-moved', { swaps: entries.some(({ swaps }) => swaps) }),
      !!race.chaser &&
        entries.some(({ sendsBack }) => sendsBack) &&
        rule('rival-ahead', { chaser: chaserCalled(race) }),
    ],
  ];
}

function playing(race: Race): RulePassage[] {
  const { dice, openers, players, declaration } = race;
  const items = [
    [
      rule('throw', { count: dice.count, except: declaration.throws.length > 0 }),
      openers.length > 0 && openerWords(race, 'rules'),
    ],
    talkingShare(race) > 0 && rule('talk', { cards: race.cards.length > 0 }),
    questionRule(race),
    signRule(race),
    players > 1 && meetingRule(race),
  ];
  return [
    { list: 'numbered', items },
    { list: 'bullets', items: finePrint(race) },
  ];
}

function chase(race: Race): RulePassage[] {
  const { chaser } = race;
  if (!chaser) return [];
  const values = { chaser: chaserCalled(race), behind: -chaser.start, place: spaceInWords(race, chaser.start) };
  const start = rule(chaser.start < 0 ? 'chaser-behind' : 'chaser-on-track', values);
  const words = chaseWords(race);
  const [moving, catching] = [words.slice(0, Number(chaser.pace > 0)), words.slice(Number(chaser.pace > 0))];
  return [{ text: [start, ...moving, rule('chaser-stops', values)] }, { text: catching }];
}

const LINKS: readonly SignName[] = ['ladder', 'snake', 'path'];
const MOST_LISTED = 16;
/** In characters: any longer, and a space's words are no name. */
const LONGEST_NAME = 24;

function whereIs(race: Race, { sign, spaces }: SpaceGroup): Message {
  if (spaces.length > MOST_LISTED) return rule('many-spaces', { count: spaces.length });
  if (!LINKS.includes(sign)) return spacesInWords(spaces, MOST_LISTED);
  const links = spaces.map((from) =>
    rule('link', { from, to: linkOf(race.does[from] ?? []) || message('race-rules.start') }),
  );
  return rule('links', { links: listOf(links, 'and') });
}

/** The name that some spaces share, if it is plain enough to stand in a sentence. */
function nameOf({ rows }: Race, spaces: number[]): string {
  const names = spaces.map((space) => {
    const row = rows[space];
    // A run with no marks has only its text and its place.
    const isPlain = row && !isQuestion(row) && row.says.every((run) => Object.keys(run).length === 2);
    return isPlain ? plainText(row.says).replace(/[.!]+$/, '') : '';
  });
  const [name = ''] = names;
  return name.length <= LONGEST_NAME && !name.includes('\n') && names.every((each) => each === name) ? name : '';
}

function spaces(race: Race, { links }: Options): RulePassage[] {
  const items = spaceGroups(race, links).map((group) => {
    const { heading, bySign } = group;
    const cells = group.spaces.map((space) => race.does[space] ?? []);
    // Away from the board, "that many" points at nothing; and cards have a section of their own.
    const isSpelt = ['forward', 'back', 'card'].includes(group.sign) && new Set(cells.map(writeDoes)).size === 1;
    const words = bySign && isSpelt ? orderSentence(race, cells[0] ?? []) : group.words;
    // A link's words call it "it", and other rules speak of a Wait space, so these keep their signs' names.
    const name = bySign && [...LINKS, 'wait'].includes(group.sign) ? '' : nameOf(race, group.spaces);
    if (!bySign && !name) return [rule('entry', { heading }), words];
    return [
      rule('entry-with-place', {
        heading: name || heading,
        where: whereIs(race, name ? { ...group, sign: 'stop' } : group),
      }),
      words,
    ];
  });
  return [{ list: 'bullets', items }];
}

function throws(race: Race): RulePassage[] {
  const items = throwLines(race).map(({ heading, words }) => [rule('entry', { heading }), words]);
  return items.length > 0 ? [{ text: rule('throws') }, { list: 'bullets', items }] : [];
}

function finishRule(race: Race): Sentence[] {
  const signed = race.finish !== 'reach' && hasEffect(race, 'forward', 'again');
  return [finishWords(race), signed && rule('finish-too', { cards: race.cards.length > 0 })];
}

function otherEndings(race: Race): Paragraph[] {
  const { chaser, players } = race;
  const waits = race.does.filter((does) => has(does, 'wait')).length;
  const fewest = Math.min(players, race.declaration.players?.[0] ?? 1);
  return [
    chaser?.caught === 'out' && rule('all-caught', { chaser: chaserCalled(race), alone: players === 1 }),
    waits >= (chaser?.caught === 'out' ? 1 : fewest) && rule('stuck'),
  ];
}

/** The declared rules that a designer's own How to Play may not mention, or that an option has changed. */
function playingNotes(race: Race): Paragraph[] {
  const { dice, meeting } = race.declaration.options;
  const isUsual = (dice: string): boolean => String(Object.values(diceOf(dice))) === String(Object.values(race.dice));
  const isMet = race.players > 1 && (race.meeting !== meeting || meeting !== ruleOptions.meeting.default);
  return [
    !(isUsual(dice) && isUsual(ruleOptions.dice.default)) && rule('note-dice', { dice: diceInWords(race.dice) }),
    race.openers.length > 0 && openerWords(race, 'rules'),
    race.wrong !== 'retry' && questionRule(race),
    isMet && [rule('note-meeting', { differs: race.meeting !== meeting }), ...meetingRule(race)],
    ...finePrint(race),
  ];
}

function winningNotes(race: Race): Paragraph[] {
  const { finish } = race.declaration.options;
  const isSpecial = race.finish !== finish || finish !== ruleOptions.finish.default;
  return [
    isSpecial && [rule('note-finish', { differs: race.finish !== finish }), ...finishRule(race)],
    ...otherEndings(race),
  ];
}

export interface RuleTopic {
  id: 'goal' | 'components' | 'setup' | 'playing' | 'throws' | 'spaces' | 'cards' | 'chaser' | 'winning';
  write(race: Race, options: Options): RulePassage[];
  /** For one that the designer can write in our place: its role, and what is printed after theirs all the same. */
  role?: Role;
  notes?(race: Race): Paragraph[];
}

/** In the order of a page. */
export const TOPICS: readonly RuleTopic[] = [
  {
    id: 'goal',
    role: 'goal',
    write: (race) => [
      {
        text: [
          rule('goal', { alone: race.players === 1, length: race.length }),
          !!race.chaser && rule('goal-chased', { chaser: chaserCalled(race) }),
        ],
      },
    ],
  },
  {
    id: 'components',
    role: 'components',
    write: (race) => [
      {
        list: 'bullets',
        items: [
          rule('the-board'),
          rule('the-tokens'),
          !!race.chaser && rule('the-chaser', { chaser: chaserCalled(race) }),
          rule('the-dice', { ...race.dice }),
          race.cards.length > 0 && rule('the-deck', { count: deckSize(race.declaration) }),
          hasQuestions(race.declaration) && rule('the-answers'),
          ...(race.declaration.items ?? []).map((item) => COMPONENTS[item.kind].gives(fedItem(item, PLAIN_ACCENT))),
        ],
      },
    ],
  },
  {
    id: 'setup',
    role: 'setup',
    write: (race) => [
      {
        list: 'numbered',
        items: [
          rule('set-tokens'),
          !!race.chaser &&
            rule('set-chaser', { chaser: chaserCalled(race), place: spaceInWords(race, race.chaser.start) }),
          race.cards.length > 0 && rule('set-cards'),
          hasQuestions(race.declaration) && rule('set-answers'),
          race.players > 1 && rule('set-order'),
        ],
      },
    ],
  },
  { id: 'playing', role: 'playing', write: playing, notes: playingNotes },
  { id: 'throws', write: throws },
  { id: 'spaces', write: spaces },
  { id: 'cards', write: (race) => [{ text: hasEffect(race, 'card') && rule('cards') }] },
  { id: 'chaser', write: chase },
  {
    id: 'winning',
    role: 'winning',
    write: (race) =>
      [[rule('winning', { alone: race.players === 1 }), ...finishRule(race)], ...otherEndings(race)].map((text) => ({
        text,
      })),
    notes: winningNotes,
  },
];
