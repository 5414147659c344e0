/** What the studio shows on a link with no settings. The build makes it, so that a phone need not wait for the workers. */

import { renderToString } from 'preact-render-to-string';
import { orderedParts } from '../../kit/order.ts';
import { pictureTools } from '../../node/picture-tools.ts';
import { pagePictures } from '../../node/pictures.ts';
import { defaultsOf } from '../../options/read.ts';
import { printOptions } from '../../print/options.ts';
import { type GamePage, optionsOn } from '../content/pages.ts';
import { topicsFor } from '../content/words.ts';
import { publicAddress } from '../links.ts';
import { Svg } from '../shell/Svg.tsx';
import { layoutTasks } from '../workers/layout-tasks.ts';
import { plainOrder } from '../workers/start.ts';
import { BORDER } from './Preview.tsx';

/** The sheet count, and the preview as HTML. There is no preview of a part that has several drawings. */
export async function firstView(entry: GamePage, paper: string): Promise<{ count: string; preview: string }> {
  const { game, page, say } = entry;
  const parts = orderedParts({ game, parts: [] });
  const print = { ...defaultsOf(printOptions), paper };
  const pictures = await pagePictures(entry);
  const order = plainOrder({ game, page, pictures, parts, options: optionsOn(entry), print, site: publicAddress(say) });
  const speaker = { say, topics: topicsFor(game) };
  const { count } = await layoutTasks.kit(order, speaker);
  const [drawing, second] = (await layoutTasks.part({ ...order, parts: parts.slice(0, 1) }, speaker, pictureTools))
    .drawings;
  if (!drawing?.markup || second) return { count, preview: '' };
  const preview = renderToString(
    <div class="drawing" style={{ '--width': drawing.width, '--height': drawing.height, '--border': BORDER }}>
      <div class="art">
        <Svg markup={drawing.markup} />
      </div>
    </div>,
  );
  // The worker's drawing is painted beneath this one, and must not share its ids.
  return { count, preview: preview.replaceAll(/(id="|href="#|url\(#)p0-/g, '$1first-') };
}
