import { games } from '../games/index.ts';
import { documentOf, drawParts, makeKit, sheetCount, sidesOf, soleDrawing } from '../kit/kit.ts';
import { fileNameOf, type Order } from '../kit/order.ts';
import { writeOutput, writeStdout } from '../node/files.ts';
import { orderOptions, requireOrder, wordedFor } from '../node/orders.ts';
import { pdfFile, svgFile } from '../node/render.ts';
import { inEnglish } from '../node/words.ts';
import { about, mustBe, type Option } from '../options/declare.ts';
import { message, refusal } from '../text/message.ts';
import type { Command } from './command.ts';
import { withProgress } from './progress.ts';
import { show, warn } from './terminal.ts';

const FILES = message('cli.print.output.allowed');

const output: Option<string> = {
  ...about('cli.print.output'),
  default: '',
  automatic: message('cli.print.output.automatic'),
  allowed: FILES,
  control: { kind: 'text', suggestions: [] },
  format: String,
  parse: (value) => (/^-$|^\/dev\/\w|\.(pdf|svg)$/i.test(value) ? { value } : mustBe(FILES, value)),
};

const options = { output, ...orderOptions };

async function printSvg(order: Order, file: string): Promise<void> {
  const drawn = drawParts(order);
  const drawing = soleDrawing(drawn, order);
  writeOutput(file, await svgFile(drawing, drawn.credits, order.print, (note) => drawn.warnings.push(note)));
  for (const note of wordedFor(order, drawn.warnings)) warn(note);
  show(
    inEnglish('cli.print.wrote-svg', { file, width: Math.round(drawing.width), height: Math.round(drawing.height) }),
  );
}

async function printPdf(order: Order, file: string): Promise<void> {
  const piped = file === '-' || file === '/dev/stdout';
  if (piped && process.stdout.isTTY) throw refusal('cli.print.to-terminal');
  const kit = makeKit(order);
  const count = `${kit.title}: ${inEnglish(sheetCount(kit, order))}.`;
  (piped ? warn : show)(count);
  const bytes = await pdfFile(documentOf(kit, order), order.print, (note) => kit.warnings.push(note));
  if (!piped) writeOutput(file, bytes);
  for (const note of wordedFor(order, kit.warnings)) warn(note);
  if (piped) writeStdout(bytes);
  else show(inEnglish('cli.print.wrote', { file, sides: sidesOf(kit) }));
}

export const command: Command = {
  usage: 'print <game|FILE.md> [<part>...] [game options] [print options] [-o FILE.pdf|FILE.svg|-]',
  options,
  gameOptions: 'all',
  notes: [
    'Makes the named parts of a game, or the whole kit. Given a rules page of your own, it typesets that; a race page is a whole game, and a page with "kit" in its front matter has the cards, tokens, dice, pads and grids that it lists. Name the page before --help to see its parts and options.',
    'An SVG file holds one part at true size, whole and untiled. A job is at most 2,000 sheets. With SITE_URL set, the rules carry a link and a QR code to the rules of these settings on that site.',
  ],
  examples: [
    ...games.map(({ id, presets }) => `kitpress print ${id} --preset ${presets[0]?.id}`),
    `kitpress print ${games[0]?.id} --preset ${games[0]?.presets[0]?.id} --kit one-sheet --group 30`,
    `kitpress print ${games[0]?.id} ${games[0]?.parts[0]?.id} --paper letter --ink saver -o part.pdf`,
    'kitpress print my-game.md --backs duplex',
    'kitpress print my-game.md --large-print --copies 30',
  ],
  async run({ words: [subject, ...parts], entries }) {
    const { order, own, notes } = await requireOrder(subject, parts, entries, { output }, (job) =>
      withProgress('Searching', job),
    );
    const file = own.output || fileNameOf(order, 'pdf');
    for (const note of notes) warn(note);
    await (/\.svg$/i.test(file) ? printSvg : printPdf)(order, file);
    return 0;
  },
};
