/** A kit for a class or a tournament: the organiser's sheets, and the game's own parts as often as they are needed. */
import { type KitDesign, playable, seatsUnder } from '../../games/game.ts';
import type { DrawnPart } from '../../print/layout.ts';
import type { Artwork, PrintContext } from '../../print/part.ts';
import { type Message, message, optionNamed } from '../../text/message.ts';
import { type Seating, seatGroup, seatingMessage, tableCount } from '../group.ts';
import { type Order, RESULT_SLIPS, RESULTS, RULES, SCHEDULE, SEATING, STANDINGS } from '../order.ts';
import { drawGameSheets, resultSlips } from './game-sheets.ts';
import { drawResults } from './results.ts';
import { rollOf } from './roll.ts';
import { drawSchedule } from './schedule.ts';
import { drawSeatingPlan } from './seating-plan.ts';
import { drawStandings } from './standings.ts';
import { planTournament, timeMessage, tournamentMessage } from './tournament.ts';

export interface Gathering {
  seating: Seating;
  /** What the organiser is told. */
  notes: Message[];
  /** The part for the whole room, where it is not one for each table. */
  draw(id: string, context: PrintContext): Artwork | undefined;
}

function classSet(game: KitDesign, { options, print, say }: Order): Gathering {
  const { names, notes } = rollOf(print, say);
  const seating = seatGroup(game, options, names.length);
  const isFull = seating.people === tableCount(seating) * seatsUnder(game, options);
  const played = playable(game);
  return {
    seating,
    notes: [...(isFull ? [] : [seatingMessage(seating)]), ...notes],
    draw(id, context) {
      if (id === SEATING.id) return drawSeatingPlan(seating, names, game.accent, context);
      return played && id === RESULTS.id ? drawResults(played, seating, context) : undefined;
    },
  };
}

function tournamentSet(game: KitDesign, { options, print, say }: Order): Gathering {
  const { names, notes } = rollOf(print, say);
  const tournament = planTournament(names, print.tournament ?? 'all');
  const time = timeMessage(game, options, tournament);
  const { accent } = game;
  return {
    seating: seatGroup(game, options, 2 * tournament.tables),
    notes: [tournamentMessage(tournament), ...(time ? [time] : []), ...notes],
    draw(id, context) {
      if (id === SCHEDULE.id) return drawSchedule(tournament, time, accent, context);
      if (id === STANDINGS.id) return drawStandings(tournament, accent, context);
      if (id === RESULT_SLIPS.id)
        return drawGameSheets(tournament, (room) => resultSlips(accent, context, room), context);
      const perGame = game.parts.find((part) => part.id === id)?.perGame;
      if (!perGame) return undefined;
      for (const key of ['perPage', 'pages']) {
        if (options[key] === game.kitOptions[key]?.default) continue;
        context.warn(message('print.no-effect', { option: optionNamed(key), setting: optionNamed('tournament') }));
      }
      return drawGameSheets(tournament, (room) => perGame(options, context, room), context);
    },
  };
}

/** Nothing, for an order of one table. Throws a Refusal where the people cannot be seated as it asks. */
export function gatheringOf(order: Order): Gathering | undefined {
  const { game, print } = order;
  if (game && print.tournament) return tournamentSet(game, order);
  return game && print.group ? classSet(game, order) : undefined;
}

/** A part for each size of table, unless one serves the room, as the rules do. */
export function drawForGathering(
  { id, label }: Pick<DrawnPart, 'id' | 'label'>,
  { seating, draw }: Gathering,
  context: PrintContext,
  drawForTable: (options: Order['options']) => Artwork,
): DrawnPart[] {
  const artwork = draw(id, context);
  if (artwork) return [{ id, label, artwork }];
  const sizes = seating.sizes.slice(0, id === RULES.id ? 1 : undefined);
  const isNumbered = id !== RULES.id && tableCount(seating) > 1;
  return sizes.map(({ count, seats, options }, size) => ({
    id,
    label: sizes.length === 1 ? label : context.say('kit.part.for-table', { part: label, seats }),
    artwork: drawForTable(options),
    count: id === RULES.id ? 1 : count,
    firstTable: isNumbered ? 1 + tableCount({ ...seating, sizes: sizes.slice(0, size) }) : undefined,
  }));
}
