/** A rules page's blocks, rendered at the build or in a browser. */

import type { ComponentChildren, VNode } from 'preact';
import { useContext } from 'preact/hooks';
import {
  type Block,
  type BlockOf,
  type OutlineEntry,
  titleOf,
  type Variants as VariantsBlock,
} from '../../rulebook/page.ts';
import { Svg } from '../shell/Svg.tsx';
import { useSay } from '../use-say.ts';
import { Example } from './Example.tsx';
import { Image, PageContext, Runs } from './Runs.tsx';
import './prose.css';
import './Blocks.css';

/** Its tag is its depth in the outline, and its look is its level. */
export function Heading({ level, depth, id, runs }: OutlineEntry): VNode {
  const say = useSay();
  const Tag = `h${depth}` as 'h2';
  return (
    <div class={`heading level-${level}`}>
      <Tag id={id}>
        <Runs runs={runs} />
      </Tag>
      <a
        class="screen-only"
        href={`#${id}`}
        aria-label={say('site.rules.link-to', { heading: titleOf({ runs }) })}
        lang={say.language}
      >
        #
      </a>
    </div>
  );
}

function Table({ align, head, rows }: BlockOf<'table'>): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a wide table.
    <div class="table" tabIndex={0}>
      <table>
        {head.some((runs) => runs.length > 0) && (
          <thead>
            <tr>
              {head.map((runs, column) => (
                <th scope="col" style={{ textAlign: align[column] }}>
                  <Runs runs={runs} />
                </th>
              ))}
            </tr>
          </thead>
        )}
        <tbody>
          {rows.map(({ cells }) => (
            <tr>
              {cells.map((runs, column) => (
                <td style={{ textAlign: align[column] }}>
                  <Runs runs={runs} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Picture(block: BlockOf<'image'>): VNode {
  return (
    <figure class="own">
      <Image {...block} />
      {block.caption && <figcaption class="hint">{block.caption}</figcaption>}
    </figure>
  );
}

function Diagram({ at, alt }: BlockOf<'diagram'>): ComponentChildren {
  const { diagrams } = useContext(PageContext);
  const diagram = diagrams.find((each) => each.at.line === at.line && each.at.column === at.column);
  return (
    diagram && (
      <figure class="diagram" style={{ '--width': diagram.width }}>
        <div class="paper">
          <Svg markup={diagram.markup} />
        </div>
        <figcaption class="hint">{alt}</figcaption>
      </figure>
    )
  );
}

/** Each variant with its simulated figures, and a link that opens it in the print studio. */
function Variants({ variants, labels }: VariantsBlock): VNode {
  const say = useSay();
  const { variantLinks } = useContext(PageContext);
  return (
    <div class="variants">
      {variants.map(({ name, at, figures }) => (
        <div class="variant">
          <p>
            <strong>{name}</strong>
            {variantLinks[at.line] && (
              <a
                class="screen-only"
                href={variantLinks[at.line]}
                aria-label={say('site.rules.print-variant-named', { name })}
              >
                {say('site.rules.print-variant')}
              </a>
            )}
          </p>
          {figures && (
            <dl>
              {figures.map((figure, index) => (
                <div>
                  <dt>{labels?.[index]}</dt>
                  <dd>{figure}</dd>
                </div>
              ))}
            </dl>
          )}
        </div>
      ))}
    </div>
  );
}

function OneBlock({ block }: { block: Block }): ComponentChildren {
  const example = useContext(PageContext).examples[block.at.line];
  switch (block.type) {
    case 'heading':
      return <Heading {...block} />;
    case 'rule':
      return <hr />;
    case 'break':
      return <div class="page-break" />;
    case 'paragraph':
      return (
        <p>
          <Runs runs={block.runs} />
        </p>
      );
    case 'list': {
      const items = block.items.map(({ blocks, number, id }) => (
        <li value={number} id={id}>
          <Blocks blocks={blocks} />
        </li>
      ));
      return block.start === null ? (
        <ul>{items}</ul>
      ) : (
        <ol class={block.notes && 'notes'} start={block.start} type={block.numerals}>
          {items}
        </ol>
      );
    }
    case 'aside':
      // Marked, so that one of our rulings is never taken for the designer's rule.
      return (
        <div class={`aside ${block.tone}`} role="note">
          <Blocks blocks={block.blocks} />
        </div>
      );
    case 'code':
      return (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a wide drawing.
        <pre tabIndex={0}>
          <code>{block.text}</code>
        </pre>
      );
    case 'table':
      return <Table {...block} />;
    case 'image':
      return <Picture {...block} />;
    case 'diagram':
      return <Diagram {...block} />;
    case 'example':
      return example && <Example {...example} />;
    case 'variants':
      return <Variants {...block} />;
  }
}

export function Blocks({ blocks }: { blocks: readonly Block[] }): VNode[] {
  return blocks.map((block) => <OneBlock block={block} />);
}
