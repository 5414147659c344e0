/** A share of games as people say it: "4 games out of 10". */
export function howOften(share: number): string {
  if (share === 0 || share === 1) return share === 0 ? 'no game' : 'every game';
  if (share < 0.005) return 'hardly any game';
  if (share >= 0.95) return 'nearly every game';
  const outOf = share < 0.095 ? 100 : 10;
  const games = Math.round(share * outOf);
  return `${games} ${games === 1 ? 'game' : 'games'} out of ${outOf}`;
}
