/** What the studio shows on a link with no settings. The build makes it, so that a phone need not wait for the workers. */

import { renderToString } from 'preact-render-to-string';
import { sheetCount } from '../../kit/kit.ts';
import { pictureTools } from '../../node/picture-tools.ts';
import { finished, forScreen } from '../../print/finish.ts';
import { markupOf } from '../../render/markup.ts';
import type { KitPage } from '../content/pages.ts';
import { type ReadyKit, readyKits } from '../content/ready-made.ts';
import { Svg } from '../shell/Svg.tsx';
import { drawingsOf } from '../workers/layout-tasks.ts';
import { BORDER } from './Preview.tsx';

/** The sheet count, and the preview as HTML. There is no preview of a part that has several drawings. */
export async function firstView(entry: KitPage, paper: string): Promise<{ count: string; preview: string }> {
  const { kit, order } = (await readyKits(entry)).full.find((each) => each.order.print.paper === paper) as ReadyKit;
  const count = entry.say(sheetCount(kit, order));
  const [sole, second] = kit.parts.slice(0, 1).flatMap(({ artwork }) => drawingsOf(artwork));
  if (!sole || second) return { count, preview: '' };
  const drawing = await finished(sole, forScreen(), pictureTools);
  // The worker's drawing is painted beneath this one, and must not share its ids.
  const markup = markupOf(drawing, { idPrefix: 'first-', markers: true });
  const preview = renderToString(
    <div class="drawing" style={{ '--width': drawing.width, '--height': drawing.height, '--border': BORDER }}>
      <div class="art">
        <Svg markup={markup} />
      </div>
    </div>,
  );
  return { count, preview };
}
