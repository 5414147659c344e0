/** This game's topics in the catalogue. */
import '../../text/topics.ts';

declare module '../../text/topics.ts' {
  interface Topics {
    'walk-like-an-egyptian': typeof import('../../text/catalogue/en/walk-like-an-egyptian.json');
    'walk-like-an-egyptian-parts': typeof import('../../text/catalogue/en/walk-like-an-egyptian-parts.json');
  }
}
