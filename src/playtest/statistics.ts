/** Standard errors either side of an estimate that hold the true value 95 times in 100. */
const Z = 1.96;

/** A share of games from 0 to 1, and its 95% margin of error. */
export interface Estimate {
  share: number;
  margin: number;
}

/** The margin reaches the far end of Wilson's interval, so it is not 0 for something that never happened. */
export function estimate(count: number, games: number): Estimate {
  const share = count / games;
  const prior = (Z * Z) / games;
  const centre = (share + prior / 2) / (1 + prior);
  const spread = Math.sqrt(prior * share * (1 - share) + (prior * prior) / 4) / (1 + prior);
  return { share, margin: Math.abs(centre - share) + spread };
}

/** The mean of values given as a count of each, with its 95% margin. One value alone is taken to be wholly in doubt. */
export function meanOf(counts: readonly number[], total: number): { mean: number; margin: number } {
  const mean = counts.reduce((sum, count, value) => sum + count * value, 0) / total;
  const squares = counts.reduce((sum, count, value) => sum + count * (value - mean) ** 2, 0);
  return { mean, margin: total < 2 ? mean : Z * Math.sqrt(squares / (total - 1) / total) };
}

/** The least value that has this share of all values at or below it. */
export function quantileOf(counts: readonly number[], total: number, share: number): number {
  let seen = 0;
  return counts.findIndex((count) => {
    seen += count;
    return seen >= total * share;
  });
}

/** The share of games that took from `from` to `to` turns, both included. */
export interface Bar {
  from: number;
  to: number;
  share: number;
}

const MOST_BARS = 16;

/** Bars of one round width. The last is stretched to take in the longest one game in 200. */
export function histogramOf(counts: readonly number[], total: number): Bar[] {
  const least = counts.findIndex((count) => count > 0);
  const most = quantileOf(counts, total, 0.995);
  const rough = (most - least + 1) / (MOST_BARS - 1);
  const power = 10 ** Math.max(0, Math.floor(Math.log10(rough)));
  const width = power * ([1, 2, 5].find((step) => step * power >= rough) ?? 10);
  const bars: Bar[] = [];
  for (let from = least - (least % width); from <= most; from += width) {
    const to =
      from + width > most
        ? Math.max(
            from + width - 1,
            counts.findLastIndex((count) => count > 0),
          )
        : from + width - 1;
    bars.push({ from, to, share: counts.slice(from, to + 1).reduce((sum, count) => sum + count, 0) / total });
  }
  return bars;
}
