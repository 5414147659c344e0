/** A walk round a site that was built in the pseudo-language. */
import { readdirSync, readFileSync } from 'node:fs';
import { games } from '../../src/games/index.ts';
import { sidewaysScroll, visit } from '../support/browser.ts';
import { englishIn } from '../support/words.ts';
import * as play from './play-page.ts';
import { settled } from './studio-page.ts';

const PAGES = ['content/games', 'content/starters'].flatMap((folder) =>
  readdirSync(folder).map((name) => readFileSync(`${folder}/${name}`, 'utf8')),
);
const RETOLD = JSON.stringify(games.map(({ retellings = [] }) => retellings.map(({ title, terms }) => [title, terms])));
/** Names, the words of `Intl`'s lists, and what is typed the same in any language. */
const ANYWHERE = [
  ...PAGES.map((text) =>
    text
      .match(/^(title|designer): .*/gm)
      ?.join(' ')
      .replace(/^title:|designer:/g, ''),
  ),
  'Here Comes the Fox Kitpress Letter Legal Tabloid and or in auto',
].join(' ');
/** Where a page's own words stand. */
const THEIRS =
  '.prose, .contents li, .contents .here, .summary, .facts, .shelf p, .needs dd, svg, .news, .story, .starters, .design';
const OURS_AMONG_THEM = '.try-it :is(button, label, legend, summary, .hint, .title, .advice), .controls, .checked';

/** Every piece of text, for the eye or for a screen reader, folded away or not. Code and typed values are left out. */
function textsOn(page) {
  return page.evaluate(
    ([theirs, ours]) =>
      [...document.querySelectorAll('body *:not(script, style, noscript, textarea, code, code *, .cm-editor *)')].map(
        (node) => ({
          isTheirs: !!node.closest(theirs) && !node.closest(ours),
          text: [
            ...[...node.childNodes].map((child) => (child.nodeType === Node.TEXT_NODE ? child.data : '')),
            ...['aria-label', 'alt', 'title', 'placeholder'].map((name) => node.getAttribute(name) ?? ''),
          ].join(' '),
        }),
      ),
    [THEIRS, OURS_AMONG_THEM],
  );
}

async function faultsOn(page) {
  const texts = await textsOn(page);
  const joined = (wanted) => texts.flatMap(({ isTheirs, text }) => (isTheirs === wanted ? text : [])).join(' ');
  const english = [
    ...englishIn(`${await page.title()} ${joined(false)}`, ANYWHERE),
    ...englishIn(joined(true), `${ANYWHERE} ${PAGES.join(' ')} ${RETOLD}`),
  ];
  await page.evaluate(() => {
    for (const fold of document.querySelectorAll('details:not(.contents *)')) fold.open = true;
  });
  const overflow = await sidewaysScroll(page);
  const { pathname, search } = new URL(page.url());
  return [english.length > 0 && `English: ${english.join(' ')}`, overflow > 0 && `${overflow} px too wide`]
    .filter(Boolean)
    .map((fault) => `${pathname}${search}: ${fault}`);
}

/** What is wrong with the home page, each game's rules, Try it and studio, and the workshop, at 390 px. */
export async function untranslatedAt(site) {
  const page = await visit('', {
    site,
    viewport: { width: 390, height: 844 },
    locale: 'en-GB',
    reducedMotion: 'reduce',
  });
  const faults = await faultsOn(page);
  const look = async () => faults.push(...(await faultsOn(page)));
  const shelf = await page.locator('.shelf h3 a').evaluateAll((links) => links.map(({ href }) => href));
  for (const address of shelf) {
    await page.goto(address);
    await look();
    const invitation = page.locator('.invitation [value="computer"]');
    if ((await invitation.count()) > 0) {
      await invitation.click();
      await play.settled(page);
      await look();
    }
    await page.goto(`${address}print/?preset=recommended&group=7&lenght=3`);
    await settled(page);
    await look();
  }
  for (const path of ['404.html', 'games/axe-man/rules/?length=47', 'make/']) {
    await page.goto(path, { waitUntil: 'networkidle' });
    await look();
  }
  await page.goto('make/?start=times-tables');
  await settled(page);
  for (const tab of await page.locator('.tabs').first().getByRole('radio').all()) {
    await tab.check();
    await settled(page);
    await look();
  }
  return [...new Set(faults)];
}
