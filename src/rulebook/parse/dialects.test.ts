import { describe, expect, test } from 'vitest';
import { blocksOf, outlineOf, picturesIn, titleOf } from '../page.ts';
import { parsePage } from './index.ts';

const MARKS = { bold: 'b', italic: 'i', code: 'c', struck: 's', underlined: 'u', marked: 'm' };

function shownRuns(runs) {
  const shown = runs.map((run) => {
    const marks = [
      ...Object.keys(MARKS).flatMap((key) => (run[key] ? MARKS[key] : [])),
      run.script,
      run.href,
      run.picture?.src,
    ];
    return marks.some(Boolean) ? `«${marks.filter(Boolean).join()} ${run.text}»` : run.text;
  });
  return shown.join('').replace(/ +/g, ' ');
}

/** Blocks in a few characters, with each style or address before its words in « ». */
function shown(blocks) {
  const one = (block) => {
    if (block.type === 'paragraph') return shownRuns(block.runs);
    if (block.type === 'aside') return `${block.tone}(${shown(block.blocks)})`;
    if (block.type === 'list')
      return block.items.map((item) => `${item.number ?? '-'}(${shown(item.blocks)})`).join('');
    if (block.type === 'table')
      return [block.head, ...block.rows.map(({ cells }) => cells)]
        .map((cells) => cells.map(shownRuns).join('|'))
        .join(' / ');
    return [block.type, block.src, block.text, block.runs && shownRuns(block.runs)].filter(Boolean).join(' ');
  };
  return blocks.map(one).join(' ¶ ');
}

const read = (markdown) => parsePage(`# Ducks\n## Goal\n${markdown}`);
const codes = ({ faults }) => faults.map(({ code, line }) => `${code} ${line}`);

test.each([
  ['Score 5~10 or 15~20, ~~not 9~~', 'Score 5~10 or 15~20, «s not 9»'],
  ['2*3*4, d6*2*x and *so* on', '2*3*4, d6*2*x and «i so» on'],
  ['(____) by ____/____', '(____) by ____/____'],
  ['a\n\n---\n\nb', 'a ¶ rule ¶ b'],
  ['2. a\n4. b\n6. c', '2(a)4(b)6(c)'],
  ['1. a\n1. b', '-(a)-(b)'],
  ['Roll :game_die: at 1:100:2 or :nothing:', 'Roll 🎲 at 1:100:2 or :nothing:'],
  ['See https://a.example/b.', 'See «https://a.example/b https://a.example/b».'],
  ['###Old style', 'heading Old style'],
  ['###\u00a0Typed\n### ', 'heading Typed'],
  ['#1 and #tag', '#1 and #tag'],

  ['a %%b%% ==c==\n\n%%\nd\n\n## e\n%%\n\n`%%f%%` ^ab12cd', 'a «m c» ¶ «c %%f%%»'],
  ['Take 10%% or 20%%', 'Take 10%% or 20%%'],
  ['[[Goal]] [[#Goal|it]] [[Other note#A b]]', '«#goal Goal» «#goal it» «Other note.md#a-b Other note › A b»'],
  ['![[my pond.png]]', 'image my%20pond.png'],
  ['> [!NOTE]\n> a', 'callout(«b Note» ¶ a)'],
  ['> [!danger]- Deep *water*\n> a\n>\n> b', 'warning(«b Danger: »«b Deep »«b,i water» ¶ a ¶ b)'],
  [':::tip[Go first]\na\n:::\nb', 'callout(«b Tip: »«b Go first» ¶ a) ¶ b'],
  ['!!! warning\n    a\n\n    b\nc', 'warning(«b Warning» ¶ a ¶ b) ¶ c'],
  [
    'a[^z] b^[c] d[^z]\n\n### H\n\n[^z]: e\n[^y]: f',
    'a«sup,#note:1 [1]» b«sup,#note:2 [2]» d«sup,#note:1 [1]» ¶ 1(e)2(c) ¶ heading H ¶ 3(f)',
  ],
  ['a\n{: .wide }', 'a'],

  [
    '2<sup>nd</sup> <span style="color:red">H<sub>2</sub></span> <u>a</u> <kbd>b</kbd>',
    '2«sup nd» H«sub 2» «u a» «c b»',
  ],
  [
    '<p align="center">\n  <img src="a.png" alt="A"><br>\n  <b>Hop</b> &amp; *swim*\n</p>',
    'image a.png ¶ «b Hop» & «i swim»',
  ],
  ['<div markdown="1">\n### H\n- a\n</div>', 'heading H ¶ -(a)'],
  ['<details><summary>S</summary>\n\na</details>\n\nb', 'note(«b S» ¶ a) ¶ b'],
  ['<ul><li>a<ol><li>b</ol><li><p>c</ul>', '-(a ¶ -(b))-(c)'],
  ['<table><tr><th>a<th>b<tr><td>*<td>*<ul><li>c</ul></table>', 'a|b / *|*\n• c'],
  ['<table><tr><th>a\n\n    <th>b</tr>\n\n    <tr><td>c</table>', 'a|b / c|'],
  ['<pre>a &lt;\n\n *b*</pre>', 'code a <\n\n *b*'],
  ['Pay ![a coin](c.png) now\n![A map](my map.png)\nThen', 'Pay «c.png a coin» now ¶ image my map.png ¶ Then'],
  ['| ![A](a.png) |\n|-|', '«a.png A»'],
  ...[
    '<div style="page-break-after: always"></div>',
    '<p class="page-break"/>',
    '<hr style="break-before:page">',
    '\\newpage',
    '\\pagebreak',
    '<!-- pagebreak -->',
  ].map((mark) => [`a\n${mark}\n\nb`, 'a ¶ break ¶ b']),
])('%j is read with no fault', (markdown, expected) => {
  const parsed = read(markdown);
  expect([shown(parsed.page.sections[0].blocks), codes(parsed)]).toEqual([expected, []]);
});

test.each([
  ['Roll  Move\n----  ----\n1     Hop', 'code Roll  Move\n----  ----\n1     Hop', 'dialect-unread'],
  ['+---+\n| a |\n+===+', 'code +---+\n| a |\n+===+', 'dialect-unread'],
  ['| a | b |\n|---|', 'code | a | b |\n|---|', 'dialect-unread'],
  ['{% include a.html %}', '{% include a.html %}', 'dialect-unread'],
  ['Take $$n^2$$', 'Take $$n^2$$', 'dialect-unread'],
  ['<!-- a\n\nb', '<!-- a b', 'dialect-unread'],
  ['<table><tr><td rowspan=2>a<td>b<tr><td>c</table>', '| / a|b / |c', 'dialect-unread'],
  ['Say <your name>', 'Say <your name>', 'raw-html'],
  ['Say <time> aloud', 'Say aloud', 'raw-html'],
  ['<style>\n\np {}\n</style>\na', 'a', 'raw-html'],
  ['[Note]: important\n\n[//]: # (unseen)', '', 'content-lost'],
  ['![[Other note]]', '«Other note.md Other note»', 'content-lost'],
])('%j has a warning at its line', (markdown, expected, code) => {
  const parsed = read(markdown);
  expect([shown(parsed.page.sections[0].blocks), codes(parsed)]).toEqual([expected, [`${code} 3`]]);
});

test.each([
  ['<img src="a.png" alt="A" width="40%">', { width: { amount: 40, unit: '%' } }],
  ['<img src="a.png" alt="A" width="9" style="max-width:5px; width: 2in">', { width: { amount: 50.8, unit: 'mm' } }],
  ['<img src="a.png" alt="A" height=32> up', { height: { amount: 32, unit: 'px' } }],
  ['![A](a.png){width=18cm}', { width: { amount: 180, unit: 'mm' } }],
  ['![A|300](a.png)', { width: { amount: 300, unit: 'px' }, alt: 'A' }],
  ['![[a.png|300]]', { width: { amount: 300, unit: 'px' } }],
])('%s has its size', (markdown, size) => expect(picturesIn(read(markdown).page)).toMatchObject([size]));

test("a table's cells know their places", () => {
  const [{ rows }] = blocksOf(read('> | a | b |\n> |-|-|\n> |  | **7** 7 |').page).filter(({ rows }) => rows);
  expect(rows[0].cells[1].map(({ at }) => at)).toEqual([
    { line: 5, column: 10 },
    { line: 5, column: 13 },
  ]);
});

describe('the outline', () => {
  const outline = (text) => {
    const { page } = parsePage(text, 'file');
    return [
      page.front.title,
      ...outlineOf(page).map((each) => `${each.level}/${each.depth} ${titleOf(each)} #${each.id}`),
    ];
  };

  test.each([
    ['# Ducks\n## How to play', ['Ducks', '2/2 How to play #how-to-play']],
    ['<h1>Ducks</h1>\n\n# Setup', ['Ducks', '2/2 Setup #setup']],
    ['## Setup\n## Play', ['file', '2/2 Setup #setup', '2/2 Play #play']],
    ['---\ntitle: Ducks\n---\n# DUCKS!\n## Goal', ['Ducks', '2/2 Goal #goal']],
    ['---\ntitle: Ducks\n---\n# For experts\n## Goal', ['Ducks', '1/2 For experts #for-experts', '2/3 Goal #goal']],
    ['## Goal\n# Advanced\n## Falls', ['file', '2/2 Goal #goal', '1/2 Advanced #advanced', '2/3 Falls #falls']],
    [
      '## A\n### Goal\n##### x\n## B\n### Goal',
      ['file', '2/2 A #a', '3/3 Goal #goal', '4/4 x #x', '2/2 B #b', '3/3 Goal #goal-1'],
    ],
    ['## **Goal** {#Aim-(1)}\n## Set-up', ['file', '2/2 Goal #Aim-(1)', '2/2 Set-up #set-up']],
  ])('of %j', (text, expected) => expect(outline(text)).toEqual(expected));

  test('takes links to any name that a heading goes by', () => {
    const { references } = parsePage(
      '# Ducks\n[a](#Goal) [b](#aim) [c](#old) [d](#ducks)\n\n## Goal {#aim}\n\nx\n\n\n<a name="old"></a>\n## End',
    );
    expect(references.map(({ target }) => target)).toEqual(['#aim', '#aim', '#end', '#']);
  });
});

test.each([
  ['---\ntitle: &Co Race\nsummary: !Bang you lose\n---', { title: '&Co Race', summary: '!Bang you lose' }, []],
  [
    '---\ntitle: Duck: Race\ncomponents:\n  - a: b\n  - c\n---',
    { title: 'Duck: Race', components: ['a: b', 'c'] },
    ['front-syntax 2'],
  ],
  ['+++\ntitle = "Ducks"\nauthors = ["A", "B"]\n+++', { title: 'Ducks', designer: 'A, B' }, []],
  ['---\ndescription: Swim.\nlang: pt_br\nage: 8+\n---', { summary: 'Swim.', language: 'pt-BR', age: '8+' }, []],
  ['---\nlanguage: Deutsch\nplayers: zwei\n---', { language: 'de', players: 'zwei' }, []],
  ['---\nlanguage: not one\n---', { title: 'Rules' }, ['front-value 2']],
  ['---\n\n# Ducks\n\nSwim.\n\n---\n', { title: 'Ducks' }, []],
  ['---\ntitle: Geese\n\n# Ducks\n\nSwim.\n\n---\n', { title: 'Ducks' }, ['front-missing 1']],
])('the front matter of %j', (text, front, faults) => {
  const parsed = parsePage(text);
  expect([parsed.page.front, codes(parsed)]).toMatchObject([front, faults]);
});
