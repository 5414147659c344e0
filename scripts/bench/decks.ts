/** A deck of words and emoji, from its spreadsheet to a PDF, beside Chromium printing the same cards from ready HTML. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { emojiFile } from '../../src/drawing/emoji.ts';
import { emojiFolder } from '../../src/node/picture-tools.ts';
import { type Bench, chromePrint, print } from './printing.ts';
import { beside } from './table.ts';
import { race, run } from './timing.ts';

const ROUNDS = 5;
const EMOJI = [...'🐟🦀🐙🦐🐳🐬🦈🐡🐚🌊🚤🛶🧭🔱💎🪙🍋🦜'];
const NAMES = ['Herring', 'Smuggler', 'Lighthouse', 'Old Salt', 'Squall', 'Mermaid', 'Ferry'];
const COLOURS = ['steelblue', 'seagreen', 'firebrick', 'goldenrod'];
const RULES = [
  'Take a coin from a rival, and then discard a card.',
  'Draw until you hold five cards. If you already do, the player on your left discards one.',
  'Counts double at the harbour.',
];

const STYLE = `@page{size:A4;margin:16mm 10mm}body{margin:0;display:grid;grid-template-columns:repeat(3,63mm);font:10pt sans-serif}
article{box-sizing:border-box;height:88mm;border:3mm solid;outline:.2mm solid #000;break-inside:avoid;text-align:center}
h1{margin:0;padding:2mm;font:bold 13pt serif}h1 b{float:left}figure{margin:4mm;font-size:24mm}p{margin:2mm;color:#000}
img{height:1em}`;

type Card = Record<'name' | 'cost' | 'picture' | 'colour' | 'text', string>;

/** No two are alike, so that none is drawn once and reused. */
function cardsOf(count: number): Card[] {
  const nth = (list: string[], index: number): string => list[index % list.length] ?? '';
  return Array.from({ length: count }, (_, index) => ({
    name: `${nth(NAMES, index)} ${index + 1}`,
    cost: String(index % 9),
    picture: nth(EMOJI, index),
    colour: nth(COLOURS, index),
    text: `Gain ${index + 1} ${nth(EMOJI, index + 5)}. ${nth(RULES, index)}`,
  }));
}

function writePage(count: number, folder: string): string {
  const rows = cardsOf(count).map((card) => Object.values(card).join('\t'));
  writeFileSync(join(folder, `deck-${count}.tsv`), ['Name\tCost\tPicture\tColour\tText', ...rows].join('\n'));
  const page = join(folder, `deck-${count}.md`);
  writeFileSync(page, `---\ntitle: Harbour\nkit:\n  - cards: Boats\n    from: deck-${count}.tsv\n---\n`);
  return page;
}

/** The art that Kitpress prints. As text, a machine with no emoji font would print empty boxes. */
function withEmojiArt(html: string): string {
  return html.replace(
    /\p{Extended_Pictographic}/gu,
    (emoji) => `<img src="${pathToFileURL(join(emojiFolder(), emojiFile(emoji)))}">`,
  );
}

function writeHtml(count: number, folder: string): string {
  const cards = cardsOf(count).map(
    ({ name, cost, picture, colour, text }) =>
      `<article style="color:${colour}"><h1><b>${cost}</b>${name}</h1><figure>${picture}</figure><p>${text}</p></article>`,
  );
  const page = join(folder, 'deck.html');
  writeFileSync(page, `<!doctype html><meta charset="utf-8"><style>${STYLE}</style>${withEmojiArt(cards.join(''))}`);
  return page;
}

export async function decks({ folder, chrome }: Bench): Promise<void> {
  const out = join(folder, 'out.pdf');
  const [small, large, html] = [writePage(54, folder), writePage(540, folder), writeHtml(54, folder)];
  const times = await race(
    {
      small: () => run(print(small, out)),
      large: () => run(print(large, out)),
      chrome: chrome ? () => run(chromePrint(chrome, folder, html)) : undefined,
    },
    ROUNDS,
  );
  beside('54 cards, whole process', times.small, 'Chromium --print-to-pdf', times.chrome);
  beside('540 cards, whole process', times.large, '54 cards', times.small);
}
