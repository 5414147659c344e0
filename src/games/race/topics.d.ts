/** This game's topics in the catalogue. */
import '../../text/topics.ts';

declare module '../../text/topics.ts' {
  interface Topics {
    race: typeof import('../../text/catalogue/en/race.json');
    'race-rules': typeof import('../../text/catalogue/en/race-rules.json');
    'race-faults': typeof import('../../text/catalogue/en/race-faults.json');
  }
}
