import type { ComponentChildren, VNode } from 'preact';
import type { Say } from '../../text/say.ts';
import type { Code } from '../../text/topics.ts';

/** For `say.parts`: the words between `<b>` and `</b>`. */
export const b = (words: ComponentChildren): VNode => <strong>{words}</strong>;

/** A message in which each of the tags in `links` leads to its address, and `<b>` is bold. */
export function Linked({ say, code, links = {} }: { say: Say; code: Code; links?: Record<string, string> }): VNode {
  const anchors = Object.entries(links).map(([tag, href]) => [
    tag,
    (words: ComponentChildren) => <a href={href}>{words}</a>,
  ]);
  return <>{say.parts<VNode>(code, { b, ...Object.fromEntries(anchors) })}</>;
}
