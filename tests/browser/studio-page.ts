/** The print page, as its tests use it. */
import { AFTER_PREVIEW_MS } from '../../src/site/workers/timing.ts';
import { download, visit } from '../support/browser.ts';

/** Waits until the preview, the sheet count and the playtest have all caught up with the controls. */
export async function settled(page) {
  await page.waitForFunction(
    () => !document.querySelector('[aria-busy="true"], #first-preview') && document.querySelector('.art svg'),
  );
  return page;
}

export async function studio(id, query = '', options = {}) {
  return settled(await visit(`games/${id}/print/${query}`, { locale: 'en-GB', ...options }));
}

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const box = (page, name) => page.getByRole('textbox', { name, exact: true });
export const radio = (page, name) => page.getByRole('radio', { name, exact: true });
export const keepBalanced = (page) => page.getByRole('switch', { name: 'Keep it balanced' });
export const players = (page, name) => page.getByRole('group', { name: 'Players' }).getByRole('radio', { name });
export const drawnTexts = (page) => page.locator('.art text').allTextContents();
export const problemAt = (page, key) => page.locator(`[data-key="${key}"]`).getByRole('alert').textContent();

/** From the address, which follows typing once the preview has gone first. The page's own timer is ahead of this one. */
export function settingsOf(page) {
  return page.evaluate(async (delay) => {
    await new Promise((resolve) => setTimeout(resolve, delay));
    return Object.fromEntries(new URLSearchParams(location.search));
  }, AFTER_PREVIEW_MS);
}

export async function unfold(page) {
  const shut = page.locator('details:not([open]) > summary:visible');
  while ((await shut.count()) > 0) await shut.first().click();
}

/** From the fold that it is tucked away in. */
export async function downloadSvg(page) {
  if (!(await button(page, 'Download SVG').isVisible())) await page.getByText('For a drawing program').click();
  return download(button(page, 'Download SVG'));
}

/** On a rules page, a link from under "More ways to print". */
export async function moreWays(page, name) {
  const fold = page.locator('.more-ways');
  if ((await fold.getAttribute('open')) === null) await fold.locator('summary').click();
  return fold.getByRole('link', { name });
}
