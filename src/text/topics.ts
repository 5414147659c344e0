/** The catalogue's topics, each a file in every language's folder. The English files give the keys their types. */

/** A game adds its own topics, with `declare module`. */
export interface Topics {
  common: typeof import('./catalogue/en/common.json');
  options: typeof import('./catalogue/en/options.json');
  'print-options': typeof import('./catalogue/en/print-options.json');
  cli: typeof import('./catalogue/en/cli.json');
  files: typeof import('./catalogue/en/files.json');
  faults: typeof import('./catalogue/en/faults.json');
  rules: typeof import('./catalogue/en/rules.json');
  print: typeof import('./catalogue/en/print.json');
  kit: typeof import('./catalogue/en/kit.json');
  components: typeof import('./catalogue/en/components.json');
  track: typeof import('./catalogue/en/track.json');
  records: typeof import('./catalogue/en/records.json');
  playtest: typeof import('./catalogue/en/playtest.json');
  site: typeof import('./catalogue/en/site.json');
  studio: typeof import('./catalogue/en/studio.json');
  play: typeof import('./catalogue/en/play.json');
  workshop: typeof import('./catalogue/en/workshop.json');
  design: typeof import('./catalogue/en/design.json');
  offline: typeof import('./catalogue/en/offline.json');
}

export type Topic = keyof Topics;

/** A message's topic and its key there: `print.too-many-sheets`. */
export type Code = { [Name in Topic]: `${Name}.${keyof Topics[Name] & string}` }[Topic];
