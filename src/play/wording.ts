import { counted } from '../options/refusal.ts';

/** A share of games as people say it: "4 games out of 10". */
export function howOften(share: number): string {
  if (share === 0 || share === 1) return share === 0 ? 'no game' : 'every game';
  if (share < 0.005) return 'hardly any game';
  if (share >= 0.95) return 'nearly every game';
  const outOf = share < 0.095 ? 100 : 10;
  const games = Math.round(share * outOf);
  return `${counted(games, 'game')} out of ${outOf}`;
}

/** A time no finer than a guess at people's pace deserves: "9 minutes", "45 minutes", "3 hours". */
export function aboutMinutes(minutes: number): string {
  if (minutes >= 117.5) return counted(Math.round(minutes / 60), 'hour');
  return counted(minutes > 30 ? Math.round(minutes / 5) * 5 : Math.max(1, Math.round(minutes)), 'minute');
}

export function percent(share: number, decimals = 0): string {
  return `${(share * 100).toFixed(decimals)}%`;
}
