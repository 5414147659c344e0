/** This game's topics in the catalogue. */
import '../../text/topics.ts';

declare module '../../text/topics.ts' {
  interface Topics {
    'axe-man': typeof import('../../text/catalogue/en/axe-man.json');
    'here-comes-the-fox': typeof import('../../text/catalogue/en/here-comes-the-fox.json');
  }
}
