/** The pad: score sheets shared out on pages, and what gives way where they would be too tight to write in. */
import { type PageShare, padPages, pageShares, sharedPage } from '../../../components/pages.ts';
import { type Handout, LARGE_PRINT_ZOOM, NoRoom, type PrintContext } from '../../../print/part.ts';
import { message } from '../../../text/message.ts';
import { SEATS } from '../engine/rules.ts';
import { kitOptions, type Options, type RuleOptions, USUAL_ROUNDS } from '../options.ts';
import { FEWEST_ROUNDS, roundsNeeded } from './rounds.ts';
import { drawSheet, planSheet, type ScoreSheetPlan } from './score-sheet.ts';

/** The options, with the rounds worked out. */
type Wanted = Options & { rounds: number };

interface Pad extends Pick<Wanted, 'perPage' | 'rounds'> {
  /** How many of a player's rounds one sheet holds. */
  perSheet: number;
  share: PageShare;
  sheet: ScoreSheetPlan;
}

/** Type that is larger than it need be must cost neither the reminder nor room on the little track. */
function isNeedlesslyCramped(
  { zoom, terse, track }: ScoreSheetPlan,
  { marks }: RuleOptions,
  largePrint: boolean,
): boolean {
  return !largePrint && zoom > 1 && (terse || track < 4.6 * Math.max(7, marks));
}

/** One table before two, then the largest type, then the sheet whose rows are nearest to a handy shape. */
function planPad(wanted: Wanted, { areas, largePrint, say }: PrintContext, perSheet = wanted.rounds): Pad | undefined {
  const { perPage, rounds } = wanted;
  const awkwardness = ({ sheet }: Pad): number => Math.abs(Math.log((sheet.row / sheet.column) * 1.5));
  for (const tables of [1, 2]) {
    for (const zoom of largePrint ? [LARGE_PRINT_ZOOM] : [1.33, 1.11, 1]) {
      const pads = pageShares(Number(perPage), areas).flatMap((share) => {
        const sheet = planSheet(wanted, perSheet, share, zoom, tables, say);
        return sheet && !isNeedlesslyCramped(sheet, wanted, largePrint)
          ? { perPage, rounds, perSheet, share, sheet }
          : [];
      });
      const [best] = pads.sort((a, b) => awkwardness(a) - awkwardness(b));
      if (best) return best;
    }
  }
  return undefined;
}

/** With as few rounds lost as will make it fit, so long as it keeps those that a game needs. */
function withFewerRounds(wanted: Wanted, needed: number, context: PrintContext): Pad | undefined {
  for (let rounds = wanted.rounds - 1; rounds >= needed; rounds--) {
    const pad = planPad({ ...wanted, rounds }, context);
    if (pad) return pad;
  }
  return undefined;
}

/** With all its rounds, shared evenly among as few sheets a player as will hold them. */
function runningOn(wanted: Wanted, context: PrintContext): Pad | undefined {
  for (let sheets = 2; wanted.rounds / (sheets - 1) > FEWEST_ROUNDS; sheets++) {
    const pad = planPad(wanted, context, Math.ceil(wanted.rounds / sheets));
    if (pad) return pad;
  }
  return undefined;
}

/** The pad for options that are too tight. What was not chosen gives way: the sheets a page, the rounds, the pages. */
function adapted(wanted: Wanted, needed: number, isChosen: boolean, context: PrintContext): Pad {
  const { largePrint } = context;
  const roomiest = wanted.perPage === kitOptions.perPage.default ? { ...wanted, perPage: '1' as const } : wanted;
  const shorter = withFewerRounds(roomiest, isChosen ? FEWEST_ROUNDS : needed, context);
  // Four sheets a page are for saving paper, which running on would not do.
  const clash = isChosen && wanted.perPage === '4';
  const pad =
    planPad(roomiest, context) ??
    (isChosen ? undefined : shorter) ??
    (clash ? undefined : runningOn(roomiest, context));
  const tooTight = message('footsteps-parts.pad.too-tight', {
    rounds: wanted.rounds,
    perPage: wanted.perPage,
    largePrint,
  });
  if (!pad) {
    const ideas = { perPage: kitOptions.perPage.default, ...(shorter && { rounds: shorter.rounds }) };
    const isPaper = !planPad({ ...wanted, perPage: '1', rounds: FEWEST_ROUNDS }, context);
    if (isPaper) throw new NoRoom(message('components.sheet-too-tight', { largePrint }), 'paper');
    throw new NoRoom(message('footsteps-parts.pad.refused', { tooTight }), 'perPage', ideas);
  }
  const { rounds, perPage, perSheet } = pad;
  const sheets = Math.ceil(rounds / perSheet);
  context.warn(
    message(sheets > 1 ? 'footsteps-parts.pad.runs-on' : 'footsteps-parts.pad.adapted', {
      tooTight,
      rounds,
      perPage,
      sheets,
    }),
  );
  return pad;
}

export function drawPad(options: Options, context: PrintContext): Handout {
  const needed = options.rounds ?? roundsNeeded(options);
  const wanted = { ...options, rounds: options.rounds ?? Math.max(USUAL_ROUNDS, needed) };
  const pad = planPad(wanted, context) ?? adapted(wanted, needed, options.rounds !== null, context);
  const { rounds, perPage, perSheet, share } = pad;
  const game = Array.from({ length: Math.ceil(rounds / perSheet) }, (_, index) => index * perSheet).flatMap((done) =>
    SEATS.map((seat) =>
      drawSheet({ seat, first: done + 1, last: Math.min(rounds, done + perSheet) }, options, context, pad.sheet),
    ),
  );
  return {
    kind: 'handout',
    sheets: padPages(game, { perPage: Number(perPage), pages: options.pages }, share, context),
    specimen: sharedPage(
      game,
      { ...share, columns: SEATS.length },
      context.say('footsteps-parts.pad.alt', { count: game.length }),
    ),
    fitted: { rounds, perPage },
  };
}
