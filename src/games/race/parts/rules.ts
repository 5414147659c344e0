/** The rules that a page leaves out, written in plain words from its declaration. */
import type { Medium } from '../../../rulebook/facts.ts';
import { TOP } from '../../../rulebook/fault.ts';
import { rangeOf, writeAmount } from '../../../rulebook/numbers.ts';
import {
  type Block,
  outlineOf,
  type Role,
  type RulesPage,
  type Section,
  type TextRun,
} from '../../../rulebook/page.ts';
import { capitalised, counted, listed } from '../../../text/wording.ts';
import type { SignName } from '../art/signs.ts';
import { deckSize, hasEffect, hasQuestions, type Race, spacesInWords } from '../engine/declaration.ts';
import { kindOfHeading, type TableKind } from '../engine/tables.ts';
import { diceInWords, diceOf, ruleOptions } from '../options.ts';
import { diceWords, FINISH_WORDS, MEETING_WORDS, openerWords, QUESTION_WORDS, signsOn, signWords } from '../words.ts';

/** What stands between two pairs of stars is bold. None of these words is the designer's. */
function runsOf(words: string): TextRun[] {
  return words
    .split('**')
    .flatMap((text, index): TextRun[] => (text ? [{ text, at: TOP, ...(index % 2 === 1 && { bold: true }) }] : []));
}

type Line = string | false;

const paragraphs = (...lines: Line[]): Block[] =>
  lines.flatMap((words): Block[] => (words ? [{ type: 'paragraph', runs: runsOf(words), at: TOP }] : []));

function list(start: number | null, ...lines: Line[]): Block[] {
  const items = paragraphs(...lines).map((block) => ({ blocks: [block], at: TOP }));
  return items.length > 0 ? [{ type: 'list', start, items, at: TOP }] : [];
}

function throwWords(race: Race): string {
  return `On your turn, throw ${diceWords(race)} and move your token forward ${race.dice.count > 1 ? 'by their total' : 'that many spaces'}.`;
}

function meetingWords(race: Race): string {
  const { meeting } = race;
  const rule = `If your move ends on another token, ${MEETING_WORDS[meeting]}`;
  if (meeting === 'share') return rule;
  const safe = hasEffect(race, 'wait') ? 'Start or on a Wait space' : 'Start';
  const after =
    meeting === 'blocked'
      ? 'Neither space does anything more to you.'
      : `The space that they are sent to does nothing${hasEffect(race, 'miss') || race.cards.length > 0 ? ', and they miss no more turns' : ''}.`;
  return `${rule} ${after} This never happens on ${safe}.`;
}

function playing(race: Race): Block[] {
  const moves = [...race.effects, ...race.cards].some(
    (effect) => effect && !['roll', 'miss', 'wait', 'card'].includes(effect.kind),
  );
  return list(
    1,
    `${throwWords(race)}${race.openers.length > 0 ? ` When you throw from Start, ${openerWords(race)}.` : ''}`,
    hasQuestions(race.declaration) && `If your space or card asks a question: ${QUESTION_WORDS.toLowerCase()}`,
    race.effects.some(Boolean) &&
      `If you land on a sign, do what it shows.${moves ? ' If that takes you to another sign, do that one too. You never go back past Start.' : ''}`,
    race.players > 1 && meetingWords(race),
  );
}

const MOST_LISTED = 16;

function whereIs(race: Race, name: SignName, spaces: number[]): string {
  if (spaces.length > MOST_LISTED) return counted(spaces.length, 'space');
  if (name !== 'ladder' && name !== 'snake') return spacesInWords(spaces, MOST_LISTED);
  return listed(
    spaces.map((space) => `${space} to ${race.effects[space]?.amount || 'Start'}`),
    'and',
  );
}

function signs(race: Race): Block[] {
  const lines = signsOn(race).map(([name, spaces]) => {
    const { heading, words } = signWords(name, race);
    return `**${heading}** (${whereIs(race, name, spaces)}). ${words}`;
  });
  return list(null, ...lines);
}

function cards(race: Race): Block[] {
  return paragraphs(
    hasEffect(race, 'card') &&
      'Take the top card, read it out and do what it says. Then shuffle it back into the deck. You draw at most one card for each throw, even if it sends you to another card space.',
  );
}

function finishWords(race: Race): string {
  const signed =
    race.finish !== 'reach' &&
    [...race.effects, ...race.cards].some((effect) => effect?.kind === 'forward' || effect?.kind === 'again');
  return `${FINISH_WORDS[race.finish]}${signed ? ` The same goes for a sign${race.cards.length > 0 ? ' or a card' : ''} that moves you forward.` : ''}`;
}

interface Topic {
  title: string;
  role: Role;
  /** The table that it puts into words. */
  table?: TableKind;
  write(race: Race): Block[];
}

/** In the order of a page. */
const TOPICS: readonly Topic[] = [
  {
    title: 'Goal',
    role: 'goal',
    write: ({ length, players }) =>
      paragraphs(
        `${players > 1 ? 'Be the first to get' : 'Get'} your token from Start to Finish, which is space ${length}.`,
      ),
  },
  {
    title: 'Components',
    role: 'components',
    write: ({ dice, declaration }) =>
      list(
        null,
        'The board',
        'A token for each player',
        capitalised(diceInWords(dice)),
        declaration.cards.length > 0 && `A deck of ${counted(deckSize(declaration), 'card')}`,
        hasQuestions(declaration) && 'The answers',
      ),
  },
  {
    title: 'Setup',
    role: 'setup',
    write: ({ declaration, players }) =>
      list(
        1,
        'Put every token on Start.',
        declaration.cards.length > 0 && 'Shuffle the cards, and put them face down beside the board.',
        hasQuestions(declaration) && 'Give the answers to someone who will check them, or lay them face down.',
        players > 1 && 'Choose who goes first. The rest follow round the table.',
      ),
  },
  { title: 'Playing', role: 'playing', write: playing },
  { title: 'Spaces', role: 'other', table: 'spaces', write: signs },
  { title: 'Cards', role: 'other', table: 'cards', write: cards },
  {
    title: 'Winning',
    role: 'winning',
    write: (race) =>
      paragraphs(
        `${race.players > 1 ? 'The first player to reach Finish wins' : 'Reach Finish to win'}. ${finishWords(race)}`,
        hasEffect(race, 'wait') && 'If everyone is waiting, the game is stuck, and nobody wins.',
      ),
  },
];

/** What a designer's own section cannot know: that an option has changed its rule. */
function changes({ role }: Topic, race: Race): Block[] {
  const { dice, finish, meeting } = race.declaration.options;
  const { count, sides } = diceOf(dice);
  const blocks = paragraphs(
    role === 'playing' &&
      (race.dice.count !== count || race.dice.sides !== sides) &&
      `**On this board,** you play with ${diceInWords(race.dice)}.`,
    role === 'playing' &&
      race.meeting !== meeting &&
      `**On this board, the rule for rivals is different.** ${meetingWords(race)}`,
    role === 'winning' &&
      race.finish !== finish &&
      `**On this board, the rule for Finish is different.** ${finishWords(race)}`,
  );
  return blocks.length > 0 ? [{ type: 'aside', tone: 'note', blocks, at: TOP }] : [];
}

const AFTER_RULES: readonly Role[] = ['rulings', 'example', 'variants', 'tips', 'credits'];

function rankOf({ role, runs }: Section): number {
  const table = kindOfHeading(runs);
  if (!table && AFTER_RULES.includes(role)) return TOPICS.length;
  return TOPICS.findIndex((topic) => (table ? topic.table === table : !topic.table && topic.role === role));
}

/** The designer's sections are kept as they are. The heading of each table stays, over that table in words. */
export function withWrittenRules(page: RulesPage, race: Race, medium: Medium): RulesPage {
  // On one sheet, the board's key says it all.
  const write = (topic: Topic): Block[] => (medium === 'one-sheet' ? [] : topic.write(race));
  const sections = [...page.sections];
  const ids = outlineOf(page).map(({ id }) => id);
  for (const [rank, topic] of TOPICS.entries()) {
    const { title, role } = topic;
    const place = sections.findIndex((section) => rankOf(section) === rank);
    const own = sections[place];
    if (own) {
      const blocks = [...own.blocks, ...(topic.table || own.blocks.length === 0 ? write(topic) : changes(topic, race))];
      sections.splice(place, 1, ...(blocks.length > 0 ? [{ ...own, blocks }] : []));
      continue;
    }
    const blocks = write(topic);
    const id = ids.includes(title.toLowerCase()) ? `${title.toLowerCase()}:written` : title.toLowerCase();
    const next = sections.findIndex((section) => rankOf(section) > rank);
    const written = { title, role, blocks, id, level: 2, depth: 2, runs: runsOf(title), at: TOP };
    if (blocks.length > 0) sections.splice(next < 0 ? sections.length : next, 0, written);
  }
  const { summary, players } = page.front;
  const front = {
    ...page.front,
    summary: summary || `A race over ${counted(race.length, 'space')}, with ${diceInWords(race.dice)}.`,
    players: players || writeAmount(rangeOf(ruleOptions.players)),
  };
  return { ...page, front, sections };
}
