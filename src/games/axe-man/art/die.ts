import { blankFace, dieNet, pipsOf } from '../../../components/dice.ts';
import { use } from '../../../drawing/draw.ts';
import { tint } from '../../../drawing/palette.ts';
import type { Drawing, Point, Shape } from '../../../drawing/shapes.ts';
import type { Say } from '../../../text/say.ts';
import { SIX } from '../engine/rules.ts';
import type { ThemeArt } from './index.ts';

/** The pips of a face `side` across. The six is in the danger colour, with the chaser's head if there is room. */
function pips(roll: number, centre: Point, side: number, { theme, danger, head }: ThemeArt): Shape[] {
  if (roll !== SIX || side < 12) return pipsOf(roll, centre, side, roll === SIX ? danger : theme.ink);
  return [...pipsOf(roll, centre, side, danger, 0.32), use(head, { ...centre, scale: side * 0.42 })];
}

export function dieFace(roll: number, centre: Point, side: number, art: ThemeArt): Shape[] {
  return [blankFace(centre, side, art.theme.ink), ...pips(roll, centre, side, art)];
}

export function foldUpDie(art: ThemeArt, say: Say): Drawing {
  return dieNet(
    (roll, centre, side) => ({
      fill: roll === SIX ? tint(art.danger, 0.15) : tint(art.glow, 0.5),
      pips: pips(roll, centre, side, art),
    }),
    say('axe-man.pieces.die-alt'),
    say,
  );
}
