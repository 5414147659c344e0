const MM_PER_UNIT: readonly [RegExp, number][] = [
  [/^(mm|millimet(re|er)s?)?$/, 1],
  [/^(cm|centimet(re|er)s?)$/, 10],
  [/^(in|ins|inch|inches|"|''|′′|’’|”|“)$/, 25.4],
];

const QUANTITY = /^(?:(?:(\d+)[ -])?(\d+) ?\/ ?(\d+)|(\d+(?:[.,]\d*)?|[.,]\d+)) ?(\D*)$/;

/** Millimetres from a length as people type it: `57`, `5.7 cm`, `2,25 in`, `2 1/4"`, `2¼in`. */
export function parseLength(typed: string): number | undefined {
  if (typed.length > 40) return undefined;
  // The space keeps "2¼" from reading as 21/4 once NFKC has spelt the fraction out.
  const text = typed
    .replace(/[¼-¾⅐-⅞]/g, ' $&')
    .normalize('NFKC')
    .replace('⁄', '/');
  const match = QUANTITY.exec(text.toLowerCase().replace(/\s+/g, ' ').trim().replace(/\.$/, ''));
  if (!match) return undefined;
  const [, whole = '0', top, bottom, decimal, unit = ''] = match;
  const scale = MM_PER_UNIT.find(([pattern]) => pattern.test(unit))?.[1];
  const amount = decimal ? Number(decimal.replace(',', '.')) : Number(whole) + Number(top) / Number(bottom);
  return scale && Number.isFinite(amount) ? Math.round(amount * scale * 1000) / 1000 : undefined;
}
