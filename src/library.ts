/** The package's exports. All that is here is kept in every later release. */

import { playtestGame, trialOptions } from './games/playtest.ts';
import { requireSettings } from './games/settings.ts';
import { type GameListing, listGames as listing } from './kit/catalogue.ts';
import { documentOf, drawParts, makeKit, soleDrawing } from './kit/kit.ts';
import { checkPage as check, type PageReport } from './node/check-pages.ts';
import { decodeText } from './node/decode.ts';
import { requireOrder, wordedFor } from './node/orders.ts';
import { gameNamed, loadPage, pageFrom, playableNamed } from './node/pages.ts';
import { pdfFile, svgFile } from './node/render.ts';
import { rootOptions } from './node/root.ts';
import { inEnglish, refusingInEnglish } from './node/words.ts';
import type { Entry } from './options/read.ts';
import { requireOptions } from './options/read.ts';
import { toldUnder } from './options/retelling.ts';
import type { PlaytestJson } from './playtest/playtest.ts';
import { namesText } from './print/names.ts';
import { leavesOf } from './print/sheets.ts';
import { referee as replay, type VerdictJson, verdictJson } from './records/referee.ts';
import { scopeJson } from './rulebook/check/scope.ts';
import { flagName } from './text/wording.ts';

export { Refusal } from './text/message.ts';
export type { GameListing, PageReport, VerdictJson as Ruling };

export type Figures = PlaytestJson & Pick<PageReport, 'scope'>;

/** The command line's flags in camelCase, with the same values: `{ length: 40, paper: 'letter', names: ['Ada'] }`. */
export type Settings = Readonly<Record<string, string | number | boolean | readonly string[] | null | undefined>>;

export interface Pdf {
  bytes: Uint8Array<ArrayBuffer>;
  /** Of paper, over all copies. */
  sheets: number;
  warnings: string[];
}

export interface Svg {
  text: string;
  warnings: string[];
}

function entriesOf(settings: Settings): Entry[] {
  return Object.entries(settings).flatMap(([key, value]): Entry[] => {
    if (value === undefined || value === null) return [];
    return [[flagName(key), key === 'names' && Array.isArray(value) ? namesText(value) : String(value)]];
  });
}

/** A kit, or just the named `parts` of it. `game` is a game's id, or the path of a rules page. */
export function makePdf(game: string, { parts, ...settings }: Settings = {}): Promise<Pdf> {
  return refusingInEnglish(async () => {
    const { order, notes } = await requireOrder(game, [String(parts ?? '')].filter(Boolean), entriesOf(settings), {});
    const kit = makeKit(order);
    const document = documentOf(kit, order);
    return {
      bytes: await pdfFile(document, order.print, (note) => kit.warnings.push(note)),
      sheets: leavesOf(document.sheets),
      warnings: [...notes, ...wordedFor(order, kit.warnings)],
    };
  });
}

/** One part, whole and at true size. */
export function makeSvg(game: string, part: string, settings: Settings = {}): Promise<Svg> {
  return refusingInEnglish(async () => {
    const { order, notes } = await requireOrder(game, [part], entriesOf(settings), {});
    const drawn = drawParts(order);
    return {
      text: await svgFile(soleDrawing(drawn, order), drawn.credits, order.print, (note) => drawn.warnings.push(note)),
      warnings: [...notes, ...wordedFor(order, drawn.warnings)],
    };
  });
}

/** Replays a record, given as text or as a file's bytes. `game` is a game's id, or the path of a race page. */
export function referee(game: string, record: string | Uint8Array, settings: Settings = {}): VerdictJson {
  return refusingInEnglish(() => {
    const found = gameNamed(game);
    const { options } = requireSettings(found, {}, entriesOf(settings));
    return verdictJson(found, replay(found, options, decodeText(record)), toldUnder(inEnglish, found, options));
  });
}

/** Checks the rules page at `file`. Given its `text` too, only its links and pictures are looked for on disk. The one setting is `root`. */
export function checkPage(file: string, text?: string | Uint8Array, settings: Settings = {}): Promise<PageReport> {
  return refusingInEnglish(async () => {
    const { root } = requireOptions(rootOptions, entriesOf(settings)).values;
    return check(text === undefined ? await loadPage(file, root) : pageFrom(text, file, root));
  });
}

/** Simulates games of a game, or of a race page. The settings may include `games`, `seed`, `bots`, `balance` and `minutes`. */
export function playtest(game: string, settings: Settings = {}): Figures {
  return refusingInEnglish(() => {
    const { game: found, scope } = playableNamed(game);
    const trial = requireSettings(found, trialOptions, entriesOf(settings));
    const say = toldUnder(inEnglish, found, trial.options);
    return { ...playtestGame(found, trial, say).json, ...scopeJson(scope, say) };
  });
}

/** The games, with their parts, options and presets. */
export function listGames(): GameListing[] {
  return listing(inEnglish);
}
