/** A walk round the site in one language at a phone's width, which finds English, overflow and ways out of the language. */
import { readdirSync, readFileSync } from 'node:fs';
import { games } from '../../src/games/index.ts';
import { topicFile } from '../../src/node/words.ts';
import { sidewaysScroll, visit } from '../support/browser.ts';
import { englishIn, PSEUDO_LANGUAGE } from '../support/words.ts';
import * as play from './play-page.ts';
import { settled } from './studio-page.ts';

const PAGES = ['content/games', 'content/starters'].flatMap((folder) =>
  readdirSync(folder).map((name) => readFileSync(`${folder}/${name}`, 'utf8')),
);
/** A retelling's terms, which a page may put in the plural. */
const RETOLD = games
  .flatMap(({ retellings = [] }) => retellings.flatMap(({ terms }) => Object.entries(terms).flat()))
  .map((term) => `${term} ${term}s`)
  .join(' ');
/** The walk misspells a link's key, and the studio quotes it with the key that was meant. */
const LINK_KEYS = /\b(lenght|length)\b/g;
/** Names, and what is typed the same in any language. */
const ANYWHERE = [
  ...PAGES.flatMap((text) => [...text.matchAll(/^(?:title|designer| +- \w+): (.*)/gm)].map(([, name]) => name)),
  'Here Comes the Fox Kitpress Letter Legal Tabloid in auto',
].join(' ');
/** Where a page's own words stand. */
const THEIRS =
  '.prose, .contents li, .contents .here, .summary, .facts, .shelf p, .needs dd, svg, .news, .story, .starters, .design-pane';
const OURS_AMONG_THEM = '.try-it :is(button, label, legend, summary, .hint, .title, .advice), .controls, .checked';
/** Code, typed values, and what is there for readers of other languages. */
const UNREAD = 'script, style, noscript, textarea, code, code *, .cm-editor *, [hreflang], .offer *';

/** Every piece of text, for the eye or for a screen reader, folded away or not. */
function textsOn(page) {
  return page.evaluate(
    ([theirs, ours, unread]) =>
      [...document.querySelectorAll(`title, body *:not(${unread})`)].map((node) => ({
        isTheirs: !!node.closest(theirs) && !node.closest(ours),
        text: [
          ...[...node.childNodes].map((child) => (child.nodeType === Node.TEXT_NODE ? child.data : '')),
          ...['aria-label', 'alt', 'title', 'placeholder'].map((name) => node.getAttribute(name) ?? ''),
        ].join(' '),
      })),
    [THEIRS, OURS_AMONG_THEM, UNREAD],
  );
}

/** The pseudo-language disguises every word of ours, and leaves a page's own. */
function undisguised(texts) {
  const joined = (wanted) => texts.flatMap(({ isTheirs, text }) => (isTheirs === wanted ? text : [])).join(' ');
  return [
    ...englishIn(joined(false).replace(LINK_KEYS, ''), ANYWHERE),
    ...englishIn(joined(true), `${ANYWHERE} ${PAGES.join(' ')} ${RETOLD}`),
  ];
}

/** Runs of four words or more from the English catalogue and pages, but for those that the language keeps, such as titles. */
function englishPhrases(language) {
  const topics = readdirSync('src/text/catalogue/en').map((file) => file.replace('.json', ''));
  const messagesIn = (each) => topics.flatMap((topic) => Object.values(topicFile(each, topic) ?? {}));
  const kept = [...messagesIn(language), ANYWHERE, ...PAGES.flatMap((text) => text.match(/^source: .*/m) ?? [])].join(
    ' ',
  );
  const phrases = [...messagesIn('en'), ...PAGES].flatMap((text) => text.match(/\b[a-z]+( [a-z]+){3,}\b/g) ?? []);
  return [...new Set(phrases)].filter((phrase) => !kept.includes(phrase));
}

function englishFinder(language) {
  if (language === PSEUDO_LANGUAGE) return undisguised;
  const phrases = englishPhrases(language);
  return (texts) => {
    const all = texts.map(({ text }) => text).join('\n');
    return phrases.filter((phrase) => all.includes(phrase));
  };
}

/** What is wrong with the home page, each game's rules, Try it and studio, the lesser pages and the workshop. */
export async function faultsIn(language, site) {
  const top = `${site}${language}/`;
  const englishAmong = englishFinder(language);
  const viewport = { width: 360, height: 740 };
  const page = await visit(top, { site, viewport, locale: language, reducedMotion: 'reduce' });
  const hrefs = (selector) => page.locator(selector).evaluateAll((links) => links.map(({ href }) => href));
  const faults = new Set();

  async function look() {
    const english = englishAmong(await textsOn(page));
    const astray = (await hrefs('a[href]:not([hreflang], [href$="licences.txt"])')).filter(
      (href) => href.startsWith(site) && !href.startsWith(top),
    );
    const lang = await page.locator('html').getAttribute('lang');
    await page.evaluate(() => {
      for (const fold of document.querySelectorAll('details:not(.contents *)')) fold.open = true;
    });
    const overflow = await sidewaysScroll(page);
    const found = [
      english.length > 0 && `English: ${english.join(', ')}`,
      astray.length > 0 && `leads to ${astray.join(', ')}`,
      lang !== language && `marked as ${lang}`,
      overflow > 0 && `${overflow} px too wide`,
    ];
    for (const fault of found.filter(Boolean)) faults.add(`${page.url().slice(site.length)}: ${fault}`);
    await page.evaluate(() => document.getElementById('languages').removeAttribute('open'));
  }

  await look();
  for (const address of await hrefs('.shelf h3 a')) {
    await page.goto(address);
    await look();
    const invitation = page.locator('.invitation [value="computer"]');
    if ((await invitation.count()) > 0) {
      await invitation.click();
      await play.settled(page);
      await look();
    }
    await page.goto(`${address}print/?group=7&lenght=3`);
    await settled(page);
    await look();
  }
  for (const path of ['404/', 'offline/', 'games/axe-man/epic/', 'games/axe-man/rules/?length=47', 'make/']) {
    await page.goto(top + path, { waitUntil: 'networkidle' });
    await look();
  }
  for (const starter of await hrefs('.starters a')) {
    await page.goto(starter);
    // An empty deck has no preview until it has a card.
    if (starter.endsWith('blank-deck')) {
      await page.locator('[data-key="rows"] button').first().click();
      await page.locator('[data-key="name"] [role="textbox"]').fill('Ω');
    }
    await settled(page);
    for (const tab of await page.locator('.tabs').first().getByRole('radio').all()) {
      await tab.check();
      await settled(page);
      await look();
    }
  }
  return [...faults];
}
