/** This game's topics in the catalogue. */
import '../../text/topics.ts';

declare module '../../text/topics.ts' {
  interface Topics {
    footsteps: typeof import('../../text/catalogue/en/footsteps.json');
    'footsteps-parts': typeof import('../../text/catalogue/en/footsteps-parts.json');
  }
}
