/** Shares and times as people say them. */
import { type Message, message } from './message.ts';

/** "4 games out of 10" */
export function howOften(share: number): Message {
  if (share === 0 || share === 1) return message(share === 0 ? 'common.no-game' : 'common.every-game');
  if (share < 0.005) return message('common.hardly-any-game');
  if (share >= 0.95) return message('common.nearly-every-game');
  const of = share < 0.095 ? 100 : 10;
  return message('common.games-out-of', { games: Math.round(share * of), of });
}

/** A time no finer than a guess at people's pace deserves: "9 minutes", "45 minutes", "3 hours". */
export function aboutMinutes(minutes: number): Message {
  const rough = minutes > 30 ? Math.round(minutes / 5) * 5 : Math.max(1, Math.round(minutes));
  if (rough < 120) return message('common.minutes', { count: rough });
  return message('common.hours', { count: Math.round(minutes / 60) });
}

/** "8 to 14 minutes", "40 minutes to 2 hours", or one time where both ends round to it. */
export function minutesBetween(least: number, most: number): Message {
  const from = aboutMinutes(least);
  const to = aboutMinutes(most);
  if (from.code !== to.code) return message('common.range', { from, to });
  return from.values.count === to.values.count ? to : message('common.range', { from: Number(from.values.count), to });
}

/** "42%" */
export function percent(share: number): Message {
  return message('common.percent', { share });
}

/** "42.5%" */
export function finePercent(share: number): Message {
  return message('common.percent-finely', { share });
}
