/** The dice or the spinner. Where one die is thrown, each face that has a row of the Throws table shows it. */
import { colourAt, dieNet, numberSpinner, pipsOf, spinner, wedgeBox } from '../../../components/dice.ts';
import { tint, WHITE } from '../../../drawing/palette.ts';
import type { Colour, Drawing, Shape } from '../../../drawing/shapes.ts';
import { label } from '../../../drawing/text.ts';
import { pt } from '../../../drawing/units.ts';
import { SMALLEST, setWithin, shrunk, type TextRoom } from '../../../layout/fitting.ts';
import { wordsOf } from '../../../layout/words.ts';
import type { PrintContext } from '../../../print/part.ts';
import { type Message, message } from '../../../text/message.ts';
import { chaserArtOf } from '../art/chaser.ts';
import { ART } from '../art/index.ts';
import { shownRow } from '../art/pictures.ts';
import { SIGNS, signMarks } from '../art/signs.ts';
import type { Race, ThrowRow } from '../engine/declaration.ts';
import { movesChaser } from '../engine/effects.ts';
import type { Dice, Options } from '../options.ts';
import { doesInWords, legendOf, signOf } from '../words.ts';

export const foldsUp = ({ sides }: Dice): boolean => sides === 6;

/** How to make the dice, or to use the spinner. */
export function diceNote({ count, sides }: Dice): Message {
  return foldsUp({ count, sides })
    ? message('components.dice-note', { count })
    : message('components.spinner-note', { count, sides });
}

/** The key spells every row out, so a face's words may be smaller than what a player must read. */
const SMALLEST_WORDS = pt(7);

/** Where a face has its picture or sign, and its words beneath. */
interface FaceRoom {
  sign: { x: number; y: number; size: number };
  words: TextRoom;
}

interface RowFace {
  colour: Colour;
  marksIn(room: FaceRoom): Shape[];
}

function rowFace(race: Race, row: ThrowRow, options: Options, context: PrintContext): RowFace {
  const { say } = context;
  const does = race.throws[row.totals[0] ?? 0] ?? [];
  const { picture, says } = shownRow(row, context.pictures);
  const chaser = does.flat().some(movesChaser) ? chaserArtOf(race, options, context.pictures) : undefined;
  const sign = SIGNS[signOf(does, 'paths')];
  const colour = chaser?.danger ?? sign.colour;
  // The designer's own words come first, and the order stands in if they are too long or there are none.
  const captions = [...(says.length > 0 ? [says] : []), say(doesInWords(race, does))].map((text) =>
    wordsOf(text, 'bold'),
  );

  function marksIn({ sign: { x, y, size }, words }: FaceRoom): Shape[] {
    const fitting = captions.map((caption) =>
      shrunk(SMALLEST * 1.2, SMALLEST_WORDS, (each) => setWithin(caption, words, { size: each, face: 'bold' })),
    );
    const caption = fitting.find(Boolean);
    // With no words, the sign moves down into their room.
    const centre = { x, y: caption ? y : (y + (words.top + words.bottom) / 2) / 2 };
    const side = caption ? size : size * 1.2;
    const legend = caption && caption === fitting.at(-1) ? '' : say(legendOf(does));
    const box = { x: x - side / 2, y: centre.y - side / 2, width: side, height: side };
    const height = legend.length > 2 ? side * 0.5 : legend ? side * 0.8 : side;
    const shown = picture?.draw(box, 'contain') ?? signMarks(chaser?.head ?? sign.icon, legend, centre, height, colour);
    return [...shown, ...(caption ?? [])];
  }
  return { colour, marksIn };
}

/** A row is about the total, so several dice keep their plain faces. */
function faceFor(race: Race, number: number, options: Options, context: PrintContext): RowFace | undefined {
  const row = race.dice.count === 1 && race.declaration.throws.find(({ totals }) => totals.includes(number));
  return row ? rowFace(race, row, options, context) : undefined;
}

function foldUpDie(race: Race, options: Options, context: PrintContext): Drawing {
  const { squares, ink } = ART[options.theme].theme;
  return dieNet(
    (roll, centre, side) => {
      const face = faceFor(race, roll, options, context);
      if (!face) return { fill: squares[roll % squares.length] ?? WHITE, pips: pipsOf(roll, centre, side, ink) };
      const { x, y } = centre;
      const corner = { x: x - side * 0.33, y: y - side * 0.32 };
      const marks = face.marksIn({
        sign: { x: x + side * 0.03, y: y - side * 0.17, size: side * 0.44 },
        words: { x, top: y + side * 0.08, bottom: y + side * 0.43, widthAt: () => side * 0.86 },
      });
      const number = label(String(roll), corner, { size: pt(11), face: 'bold', fill: ink });
      return { fill: tint(face.colour, 0.13), pips: [number, ...marks] };
    },
    context.say('components.die-alt'),
    context.say,
  );
}

/** `scale` makes it smaller, for a sheet with little room. */
export function spinnerFor(race: Race, options: Options, context: PrintContext, scale = 1): Drawing {
  const { sides } = race.dice;
  const { squares } = ART[options.theme].theme;
  const faces = Array.from({ length: sides }, (_, side) => faceFor(race, side + 1, options, context));
  if (!faces.some(Boolean)) return numberSpinner(sides, squares, context.say, scale);

  const radius = Math.min(58, Math.max(36, sides * 5.2)) * scale;
  const box = wedgeBox(sides, radius);
  const foot = box.y + box.height;
  const wedgeAt = (edge: number, edges: number) => {
    const face = faces[edge % sides];
    const widthAt = (y: number): number => 2 * y * Math.tan(Math.PI / edges) - 1.6;
    const number = (y: number, size: number): Shape =>
      label(String((edge % sides) + 1), { x: 0, y }, { size: Math.min(size, widthAt(y) * 0.8), face: 'bold' });
    if (!face) return { fill: colourAt(edge, edges, squares), shapes: [number(foot * 0.78, pt(26) * scale)] };
    const size = Math.min(foot * 0.27, widthAt(foot * 0.5));
    const marks = face.marksIn({
      sign: { x: 0, y: foot * 0.6, size },
      words: { x: 0, top: foot * 0.77, bottom: foot, widthAt },
    });
    return { fill: tint(face.colour, 0.13), shapes: [number(foot * 0.35, pt(11)), ...marks] };
  };
  return spinner(sides, radius, wedgeAt, context.say('components.spinner-alt', { sides }));
}

export function diceFor(race: Race, options: Options, context: PrintContext): Drawing[] {
  if (!foldsUp(race.dice)) return [spinnerFor(race, options, context)];
  return new Array<Drawing>(race.dice.count).fill(foldUpDie(race, options, context));
}
