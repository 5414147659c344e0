/** From options to PDF, beside the other ways of getting there. */
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import type { Browser } from 'playwright-core';
import sharp from 'sharp';
import { svgOf } from '../../src/node/svg.ts';
import { library } from './library.ts';
import { sampleBoard } from './sample.ts';
import { alone, beside, kB, ms } from './table.ts';
import { installed, type Line, race, run } from './timing.ts';

export interface Bench {
  folder: string;
  chrome: string | undefined;
  browser: Browser | undefined;
}

const ROUNDS = 5;
const PROGRAM = 'lib/cli.js';

export const print = (words: string, file: string): Line => [
  process.execPath,
  PROGRAM,
  'print',
  ...words.split(' '),
  '--paper',
  'a4',
  '-o',
  file,
];

/** The peers that start from SVG are given the very sheets, ready made. */
async function readySheets(length: number, folder: string): Promise<{ files: string[]; page: string }> {
  const sheets = (await sampleBoard(length)).sheets.map((sheet) => svgOf(sheet));
  const files = sheets.map((svg, index) => {
    const file = join(folder, `sheet-${index}.svg`);
    writeFileSync(file, svg);
    return file;
  });
  const page = join(folder, 'sheets.html');
  const style = '<style>@page{size:A4;margin:0}body{margin:0}img{display:block;height:296.9mm}</style>';
  writeFileSync(page, `<!doctype html>${style}${files.map((file) => `<img src="${pathToFileURL(file)}">`).join('')}`);
  return { files, page };
}

export function chromePrint(chrome: string, folder: string, page: string): Line {
  const quiet = [
    '--disable-gpu',
    '--disable-quic',
    '--no-first-run',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
  ];
  // Chromium will not start as root with its sandbox on.
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const output = [
    `--user-data-dir=${join(folder, 'profile')}`,
    '--no-pdf-header-footer',
    `--print-to-pdf=${join(folder, 'chrome.pdf')}`,
  ];
  return [chrome, '--headless', ...quiet, ...asRoot, ...output, pathToFileURL(page).href];
}

export async function boards({ folder, chrome, browser }: Bench): Promise<void> {
  const usualRoute = join(folder, 'usual-route.mjs');
  // Our own code is bundled for the peer too; its libraries load from node_modules, as they usually do.
  buildSync({
    entryPoints: ['scripts/bench/usual-route.ts'],
    outfile: usualRoute,
    bundle: true,
    format: 'esm',
    platform: 'node',
    external: ['pdfkit', 'svg-to-pdfkit', 'svgdom', '@svgdotjs/svg.js', 'fontkit'],
  });
  for (const length of [30, 200]) {
    const { files, page } = await readySheets(length, folder);
    const out = join(folder, 'out.pdf');
    const cold = await race(
      {
        ours: () => run(print(`axe-man board --length ${length}`, out)),
        chrome: chrome ? () => run(chromePrint(chrome, folder, page)) : undefined,
        usual: () => run([process.execPath, usualRoute, String(length), out]),
        rsvg: installed('rsvg-convert') ? () => run(['rsvg-convert', '-f', 'pdf', '-o', out, ...files]) : undefined,
        floor: () => run([process.execPath, '-e', '0']),
      },
      ROUNDS,
    );
    const work = `${length} spaces, whole process`;
    beside(work, cold.ours, 'Chromium --print-to-pdf', cold.chrome);
    beside(work, cold.ours, 'svg.js with svg-to-pdfkit', cold.usual);
    beside(work, cold.ours, 'rsvg-convert', cold.rsvg);
    beside(work, cold.ours, 'node -e 0', cold.floor);

    const tab = await browser?.newPage();
    await tab?.goto(pathToFileURL(page).href);
    const ours = (): Promise<unknown> => library.makePdf('axe-man', { parts: 'board', length, paper: 'a4' });
    const contestants = { ours, chrome: tab && (() => tab.pdf({ preferCSSPageSize: true })) };
    // V8 is still compiling through the first few dozen boards.
    await race(contestants, 5 * ROUNDS);
    const warm = await race(contestants, 5 * ROUNDS);
    beside(`${length} spaces, warm`, warm.ours, 'Chromium page.pdf()', warm.chrome);
    await tab?.close();
  }
}

export async function chessboard({ folder }: Bench): Promise<void> {
  const [svg, whole, ours, theirs] = ['board.svg', 'whole.pdf', 'ours.pdf', 'theirs.pdf'].map((name) =>
    join(folder, name),
  ) as [string, string, string, string];
  writeFileSync(svg, (await library.makeSvg('egyptian', 'overlay', { square: '57.15mm', paper: 'a4' })).text);
  const poster = (): void => {
    run(['rsvg-convert', '-f', 'pdf', '-o', whole, svg]);
    run(['plakativ', '--factor', '1', '--pagesize', 'A4', '--border', '6.35:6.35:12.7', '-o', theirs, whole]);
  };
  const peer = installed('rsvg-convert') && installed('plakativ');
  const times = await race(
    { ours: () => run(print('egyptian overlay --square 57.15mm', ours)), peer: peer ? poster : undefined },
    ROUNDS,
  );
  beside('Tournament chessboard, tiled', times.ours, 'rsvg-convert then plakativ', times.peer);
  if (!peer) return;
  const [mine = 0, other = 0] = [ours, theirs].map(
    (file) => readFileSync(file, 'latin1').match(/\/Type ?\/Page\b/g)?.length,
  );
  beside('The same, sheets', mine, 'plakativ', other, String);
}

function peakMegabytes([node, , ...words]: Line): number {
  const report = "process.on('exit', () => console.log(process.resourceUsage().maxRSS))";
  // A child starts with its parent's peak, so a small shell stands between.
  const shell = ['sh', '-c', '"$@"; exit', 'sh'] as const;
  const said = run([...shell, node, '-e', `${report}; import('./${PROGRAM}')`, 'kitpress', ...words]);
  return Number(/(\d+)\s*$/.exec(said)?.[1]) / 1024;
}

export async function scaling({ folder }: Bench): Promise<void> {
  const jobs = [
    ['axe-man board --length', 1000, 'spaces'],
    ['footsteps score-sheet --pages', 500, 'pad pages'],
  ] as const;
  for (const [words, count, noun] of jobs) {
    const job = (size: number): Line => print(`${words} ${size}`, join(folder, 'out.pdf'));
    const { large, small } = await race({ large: () => run(job(count)), small: () => run(job(count / 10)) }, ROUNDS);
    beside(`${count} ${noun}, whole process`, large, `${count / 10} ${noun}`, small);
    const peak = peakMegabytes(job(count));
    alone(`${count} ${noun}, peak memory`, `${Math.round(peak)} MB`);
  }
}

const PHOTOS = { few: 4, many: 24 };

/** Twelve megapixels, on its side and in Display P3, as from a phone. Its grain makes it about as large, at 4 MB. */
async function writePhoto(file: string): Promise<void> {
  const noise = { type: 'gaussian', mean: 128, sigma: 30 } as const;
  await sharp({ create: { width: 1600, height: 1200, channels: 3, background: 'grey', noise } })
    .resize(4000, 3000)
    .withMetadata({ orientation: 6 })
    .withIccProfile('p3')
    .jpeg({ quality: 92 })
    .toFile(file);
}

export async function photos({ folder }: Bench): Promise<void> {
  const names = Array.from({ length: PHOTOS.many }, (_, index) => `photo-${index}.jpg`);
  for (const name of names) await writePhoto(join(folder, name));
  const out = join(folder, 'out.pdf');
  const job = (count: number, width: number): Line => {
    const page = join(folder, `photos-${count}-${width}.md`);
    const pictures = names.slice(0, count).map((name) => `![A photo](${name}){width=${width}mm}`);
    writeFileSync(page, `# Photos\n\nThe first wins.\n\n${pictures.join('\n\n')}\n`);
    return [process.execPath, PROGRAM, 'print', page, '--paper', 'a4', '-o', out];
  };
  for (const width of [30, 180]) {
    const { time = 0 } = await race({ time: () => run(job(PHOTOS.few, width)) }, ROUNDS);
    alone(`Each of ${PHOTOS.few} photos at ${width} mm, whole process`, ms(time / PHOTOS.few));
    alone('The same, the PDF', kB(statSync(out).size / 1000));
  }
  const [many, few] = [PHOTOS.many, PHOTOS.few].map((count) => peakMegabytes(job(count, 30)));
  beside(`${PHOTOS.many} photos, peak memory`, many, `${PHOTOS.few} photos`, few, (size) => `${Math.round(size)} MB`);
}
