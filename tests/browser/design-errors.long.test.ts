/** In the Design pane nothing half typed is printed, and a fault is told and mended in the pane's own terms. */
import { describe, expect } from 'vitest';
import { browserTest } from '../support/browser.ts';
import { faultsIn, isFocused, markdownOf, menu, openSpace, section } from './design-page.ts';
import { box, button, isHeld, radio, settled } from './studio-page.ts';
import { choose, file, PHONE_390, printedText, saved, starter, verdictOf, workshop } from './workshop-page.ts';

const tab = (page, name) => page.getByRole('radiogroup', { name: 'Work on' }).getByRole('radio', { name });

async function retype(field, text) {
  await field.click();
  await field.press('Control+a');
  await field.pressSequentially(text);
}

describe('a field in error', () => {
  browserTest.each([
    ['Length', '1200', '30'],
    ['Title', 'Zoë '.repeat(26), 'My Race Game'],
  ])('%s holds the user and the printing, and no part of it is kept', async (name, typed, before) => {
    const page = await starter('blank');
    await retype(box(page, name), typed);
    await expect.poll(() => isHeld(page)).toBe(true);
    for (const way of [tab(page, 'Print'), button(page, 'Change a space')]) {
      await way.click();
      expect([await isFocused(box(page, name)), await box(page, name).inputValue()]).toEqual([true, typed]);
    }
    expect(await tab(page, 'Design').isChecked()).toBe(true);
    await saved(page);
    await page.reload();
    expect(await box(page, name).inputValue()).toBe(before);
  });

  browserTest.each(['Words', 'Answer'])('too long for %s stays open and whole, even through a reload', async (name) => {
    const page = await starter('blank', PHONE_390);
    const long = 'Très long. '.repeat(13).trim();
    await openSpace(page, 3);
    await box(page, 'Words').fill('Quoi ?');
    await box(page, name).fill(long);
    for (const way of ['Done', 'Next space']) await button(page, way).click();
    await menu(page, 'Which space').selectOption('9');
    expect([await menu(page, 'Which space').inputValue(), await isFocused(box(page, name))]).toEqual(['3', true]);
    await page.getByRole('alert').getByText('and this has 142').waitFor();
    await saved(page);

    await page.reload();
    await button(page, 'Show me').click();
    expect([await box(page, name).innerText(), await isHeld(page)]).toEqual([long, true]);
    await box(page, name).fill('Court');
    await button(page, 'Done').click();
    expect(await printedText(await settled(page))).toContain('Court');
  });

  browserTest('an amount that is too large is not cut down to one that fits', async () => {
    const page = await starter('blank');
    await openSpace(page, 3);
    await radio(page, 'Ladder or snake').check();
    await retype(box(page, 'To space'), '255');
    await button(page, 'Done').click();
    expect(await isFocused(box(page, 'To space'))).toBe(true);
    await page.keyboard.press('Backspace');
    await button(page, 'Done').click();
    expect(await markdownOf(page)).toContain('| 3 | | go to 25 |');
  });
});

browserTest('there is never a card that the user did not write', async () => {
  const page = await starter('blank');
  await openSpace(page, 3);
  await radio(page, 'Draw a card').check();
  await button(page, 'Write the first card').waitFor();
  await radio(page, 'Back to Start').check();
  await button(page, 'Done').click();
  await button(page, 'Add a card').click();
  await box(page, 'Words').fill('Oups');
  await box(page, 'Words').fill('');
  await button(page, 'Done').click();
  expect(await markdownOf(page)).toMatch(/\| 3 \| \| go to Start \|.*Copies[^\n]*\n[-|]+\n$/s);
  expect(await verdictOf(page)).toBe('No faults');
});

browserTest('a fault is told by the form’s labels, and Show me goes to its field', async () => {
  const page = await starter('blank');
  await box(page, 'Length').fill('70');
  await menu(page, 'Dice').selectOption('Two dice');
  await radio(page, 'Stays put').check();
  await expect.poll(async () => (await faultsIn(page)).join()).toMatch(/space 69/);
  expect((await faultsIn(page)).join()).not.toMatch(/finish: (reach|exact)|--finish/);
  await openSpace(page, 3);
  await button(page, 'Show me').click();
  await expect.poll(() => isFocused(radio(page, 'Stays put'))).toBe(true);
  await button(page, 'Let too high a throw win').click();
  await expect.poll(() => verdictOf(page)).toBe('No faults');
});

browserTest.each([
  ['Go back to start', 'Back', 'go to Start'],
  ['Mud! Go back 3.', 'Ladder or snake', 'back 3'],
  ['Miss a turn', 'Nothing', 'miss 1 turn'],
])('“%s” beside %s is mended in one press', async (words, effect, mended) => {
  const page = await starter('blank', PHONE_390);
  await openSpace(page, 9);
  await box(page, 'Words').fill(words);
  await radio(page, effect).check();
  await (await settled(page)).getByRole('button', { name: /^Make it/ }).click();
  await expect.poll(() => page.locator('.fault').count()).toBe(0);
  expect(await markdownOf(page)).toContain(`| 9 | ${words} | ${mended} |`);
});

browserTest('every section and the credit are shown, to change or remove', async () => {
  const page = await workshop();
  const text = `---\ntitle: Étang\ndesigner: Traditional\nyear: 1650\nrace: { length: 20 }\n---\n
An old tale.\n\n## Tips\n\nKeep out of the well.\n\n## Credits\n\nFrom a Dutch board.\n`;
  await choose(page, file('pond.md', text));
  const sheet = section(await settled(page), 'The rules sheet');
  expect(await sheet.innerText()).toMatch(/An old tale.*out of the well.*a Dutch board.*Goal, Components/s);
  await button(page, 'Remove Tips').dblclick();
  await sheet.getByRole('button', { name: /^Credits/ }).click();
  await box(page, 'What it says').fill('Drawn by Léa.');
  await button(page, 'Done').click();
  await sheet.getByText('Written for you').click();
  await button(page, 'Goal').click();
  await box(page, 'What it says').fill('Reach the lily.');
  await button(page, 'Done').click();
  await box(page, 'Made by').fill('Zoë');
  await page.getByText('Year and source').click();
  await box(page, 'Year').fill('');
  const printed = await printedText(await settled(page));
  expect(printed).toMatch(/An old tale.*Reach the lily.*Drawn by Léa/s);
  expect(printed).not.toMatch(/the well|Dutch|traditional|1650/i);
});
