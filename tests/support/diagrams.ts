import { requireGame } from '../../src/games/index.ts';
import { toldUnder } from '../../src/options/retelling.ts';

/** A game's diagrams, each drawn in one language and in the words of its options' theme. */
export function diagramsIn(say, id) {
  const game = requireGame(id);
  const { named, position } = game.diagrams;
  const told = (options) => toldUnder(say, game, options);
  const drawer = ({ draw }) => ({ draw: (options, names = []) => draw(options, names, told(options)) });
  return {
    named: Object.fromEntries(Object.entries(named).map(([name, diagram]) => [name, drawer(diagram)])),
    position: (options, state, before, names = []) => position(options, state, before, names, told(options)),
  };
}
