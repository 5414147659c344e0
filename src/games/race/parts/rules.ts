/** The rules that a page leaves out, written in plain words from its declaration. */
import { COMPONENTS } from '../../../components/index.ts';
import type { Medium } from '../../../rulebook/facts.ts';
import { TOP } from '../../../rulebook/fault.ts';
import { fedItem } from '../../../rulebook/kit/feed.ts';
import {
  type Block,
  outlineOf,
  PLAIN_ACCENT,
  plainText,
  type Role,
  type RulesPage,
  type Section,
  type TextRun,
} from '../../../rulebook/page.ts';
import { listOf, type Message, message, type Slots } from '../../../text/message.ts';
import type { Say } from '../../../text/say.ts';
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
import { EFFECTS, has, linkOf, movesRival, movesToken } from '../engine/effects.ts';
import { plainWords, writeDoes } from '../engine/spelling.ts';
import { kindOfHeading, TABLE_NAMES, type TableKind } from '../engine/tables.ts';
import { diceInWords, diceOf, type Options, ruleOptions } from '../options.ts';
import {
  chaserCalled,
  chaserName,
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

const rule = (key: KeyOf<Code>, values?: Slots): Message => message(`race-rules.rules.${key}`, values);

/** A sentence where it applies. A paragraph is one of these, or several. */
type Sentence = Message | false;
type Paragraph = Sentence | readonly Sentence[];

/** What a section says, before it is put into words. */
type Passage = { list: 'numbered' | 'bullets'; items: readonly Paragraph[] } | { text: Paragraph };

function runsOf(sentence: Message, say: Say): TextRun[] {
  const b = (inside: (string | TextRun)[]): TextRun => ({ text: inside.join(''), at: TOP, bold: true });
  return say.parts<TextRun>(sentence, { b }).map((part) => (typeof part === 'string' ? { text: part, at: TOP } : part));
}

function paragraphOf(paragraph: Paragraph, say: Say): Block[] {
  const sentences = [paragraph].flat().filter((sentence) => sentence !== false);
  const runs = sentences.flatMap((sentence, index) => [
    ...(index > 0 ? [{ text: ' ', at: TOP }] : []),
    ...runsOf(sentence, say),
  ]);
  return runs.length > 0 ? [{ type: 'paragraph', runs, at: TOP }] : [];
}

function blocksOf(passages: readonly Passage[], say: Say): Block[] {
  return passages.flatMap((passage): Block[] => {
    if ('text' in passage) return paragraphOf(passage.text, say);
    const items = passage.items
      .flatMap((item) => paragraphOf(item, say))
      .map((block) => ({ blocks: [block], at: TOP }));
    return items.length > 0 ? [{ type: 'list', start: passage.list === 'numbered' ? 1 : null, items, at: TOP }] : [];
  });
}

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
  return [
    rule('question'),
    asksByPicture(race.declaration) && rule('name-picture'),
    wrongWords(race),
    typeof race.wrong !== 'string' && rule('wrong-ends'),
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

function playing(race: Race): Passage[] {
  const { dice, openers, players, declaration } = race;
  const items = [
    [
      rule('throw', { count: dice.count, except: declaration.throws.length > 0 }),
      openers.length > 0 && openerWords(race, 'rules'),
    ],
    talkingShare(race) > 0 && rule('talk'),
    questionRule(race),
    signRule(race),
    players > 1 && meetingRule(race),
  ];
  return [
    { list: 'numbered', items },
    { list: 'bullets', items: finePrint(race) },
  ];
}

function chase(race: Race): Passage[] {
  const { chaser } = race;
  if (!chaser) return [];
  const values = { chaser: chaserCalled(race), behind: -chaser.start, place: spaceInWords(race, chaser.start) };
  const start = rule(chaser.start < 0 ? 'chaser-behind' : 'chaser-on-track', values);
  const words = chaseWords(race);
  const [moving, catching] = [words.slice(0, Number(chaser.pace > 0)), words.slice(Number(chaser.pace > 0))];
  return [{ text: [start, ...moving, rule('chaser-stops', values)] }, { text: catching }];
}

const MOST_LISTED = 16;
/** In characters: any longer, and a space's words are no name. */
const LONGEST_NAME = 24;

function whereIs(race: Race, { sign, spaces }: SpaceGroup): Message {
  if (spaces.length > MOST_LISTED) return rule('many-spaces', { count: spaces.length });
  if (!['ladder', 'snake', 'path'].includes(sign)) return spacesInWords(spaces, MOST_LISTED);
  const links = spaces.map((from) =>
    rule('link', { from, to: linkOf(race.does[from] ?? []) || message('race-rules.start') }),
  );
  return rule('links', { links: listOf(links, 'and') });
}

/** The name that some spaces share, if it is plain enough to stand in a sentence. */
function nameOf({ rows }: Race, spaces: number[]): string {
  const names = spaces.map((space) => {
    const row = rows[space];
    const isPlain = row && !isQuestion(row) && row.says.every((run) => Object.keys(run).length === 2);
    return isPlain ? plainText(row.says).replace(/[.!]+$/, '') : '';
  });
  const [name = ''] = names;
  return name.length <= LONGEST_NAME && !name.includes('\n') && names.every((each) => each === name) ? name : '';
}

function spaces(race: Race, { links }: Options): Passage[] {
  const items = spaceGroups(race, links).map((group) => {
    const { heading, bySign } = group;
    const cells = group.spaces.map((space) => race.does[space] ?? []);
    // Away from the board, "that many" points at nothing.
    const isCounted = bySign && ['forward', 'back'].includes(group.sign) && new Set(cells.map(writeDoes)).size === 1;
    const words = isCounted ? orderSentence(race, cells[0] ?? []) : group.words;
    const name = bySign && !isCounted ? '' : nameOf(race, group.spaces);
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

function throws(race: Race): Passage[] {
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

interface Topic {
  id: 'goal' | 'components' | 'setup' | 'playing' | 'throws' | 'spaces' | 'cards' | 'chaser' | 'winning';
  write(race: Race, options: Options): Passage[];
  /** For one that the designer can write in our place: its role, and what is printed after theirs all the same. */
  role?: Role;
  notes?(race: Race): Paragraph[];
}

/** In the order of a page. */
const TOPICS: readonly Topic[] = [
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

const AFTER_RULES: readonly Role[] = ['rulings', 'example', 'variants', 'tips', 'credits'];

function rankOf({ role, runs }: Section, { chaser }: Race): number {
  const bare = (words: string): string => plainWords(words).replace(/^the /, '');
  const isChaser = !!chaser && ['chaser', bare(chaser.name)].includes(bare(plainText(runs)));
  const id: TableKind | 'chaser' | undefined = isChaser ? 'chaser' : kindOfHeading(runs);
  if (!id && AFTER_RULES.includes(role)) return TOPICS.length;
  return TOPICS.findIndex((topic) => (id ? topic.id === id : topic.role === role));
}

/** A table's heading is a keyword, and so in English. With no prose under it, it gives way to a section of ours. */
function isBareTable({ runs, blocks, depth }: Section, next: Section | undefined): boolean {
  return !!kindOfHeading(runs) && blocks.length === 0 && (next?.depth ?? 0) <= depth;
}

/** The designer's sections are kept as they are, and each table is put into words. */
export function withWrittenRules(page: RulesPage, race: Race, options: Options, medium: Medium, say: Say): RulesPage {
  // On one sheet, the board's key says it all.
  const isKeyed = medium === 'one-sheet';
  const write = (topic: Topic): Block[] => (isKeyed ? [] : blocksOf(topic.write(race, options), say));
  const notesOn = (topic: Topic): Block[] => {
    const blocks = (isKeyed ? [] : (topic.notes?.(race) ?? [])).flatMap((note) => paragraphOf(note, say));
    return blocks.length > 0 ? [{ type: 'aside', tone: 'note', blocks, at: TOP }] : [];
  };
  const sections = page.sections.filter((section, index, all) => !isBareTable(section, all[index + 1]));
  const ids = outlineOf({ ...page, sections }).map(({ id }) => id);
  for (const [rank, topic] of TOPICS.entries()) {
    const place = sections.findIndex((section) => rankOf(section, race) === rank);
    const own = sections[place];
    const titled = (): Pick<Section, 'title' | 'runs'> => {
      const title = say(topic.id === 'chaser' ? chaserName(race) : rule(`title.${topic.id}`));
      return { title, runs: [{ text: title, at: own?.at ?? TOP }] };
    };
    if (own) {
      const blocks = [...own.blocks, ...(topic.role && own.blocks.length > 0 ? notesOn(topic) : write(topic))];
      const isKeyword = Object.values(TABLE_NAMES).includes(own.title);
      sections.splice(place, 1, ...(blocks.length > 0 ? [{ ...own, ...(isKeyword && titled()), blocks }] : []));
      continue;
    }
    const blocks = write(topic);
    if (blocks.length === 0) continue;
    const id = ids.includes(topic.id) ? `${topic.id}:written` : topic.id;
    const isLater = (section: Section): boolean => section.at !== TOP && rankOf(section, race) > rank;
    const next = sections.findIndex(isLater);
    const section = { id, level: 2, depth: 2, at: TOP, ...titled(), role: topic.role ?? 'other', blocks };
    sections.splice(next < 0 ? sections.length : next, 0, section);
  }
  const { summary, players } = page.front;
  const front = {
    ...page.front,
    summary: summary || say(rule('summary', { length: race.length, dice: diceInWords(race.dice) })),
    players: players || say(rule('players', { most: race.players })),
  };
  return { ...page, front, sections };
}
