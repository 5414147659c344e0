/** A draft being worked on: its panes beside its preview, its check and its playtest. */
import { type ReadonlySignal, useComputed, useSignal, useSignalEffect } from '@preact/signals';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { Tabs } from '../form/Tabs.tsx';
import { Icon } from '../shell/Icon.tsx';
import { Notice } from '../studio/Notice.tsx';
import { Playtest } from '../studio/Playtest.tsx';
import { Preview } from '../studio/Preview.tsx';
import { ShadingSwitch, shadingOf } from '../studio/Shading.tsx';
import { useSay } from '../use-say.ts';
import { DesignPane } from './board/DesignPane.tsx';
import { Compare } from './Compare.tsx';
import { openSpots, pressSpot, Spots } from './design/Spots.tsx';
import { Faults, Gist } from './Faults.tsx';
import { useDroppedFiles } from './FileButton.tsx';
import { Lazy } from './Lazy.tsx';
import { Masthead } from './Masthead.tsx';
import { Choices, Files, OrderField } from './Output.tsx';
import { Sharing } from './Sharing.tsx';
import type { OpenedDraft } from './saver.ts';
import { createEditor, type DraftEditor, type Pane } from './state.ts';
import './Editor.css';

/** With room for the check and the playtest to have a column of their own, as in Editor.css. */
const WIDE = '(width >= 74rem)';
const PANES: readonly Pane[] = ['design', 'text', 'check', 'print', 'share'];

const loadTextPane = () => import('./TextPane.tsx').then(({ TextPane }) => TextPane);

interface Props {
  editor: DraftEditor;
}

function useWide(): ReadonlySignal<boolean> {
  const query = useMemo(() => matchMedia(WIDE), []);
  const wide = useSignal(query.matches);
  query.onchange = () => (wide.value = query.matches);
  return wide;
}

function Toolbar({ editor: { pane, source, saver, watch, guard }, panes }: Props & { panes: Pane[] }) {
  const say = useSay();
  // A browser keeps a history for each field, which knows nothing of the rest of the text.
  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const key = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase();
      if (key !== 'z' && key !== 'y') return;
      if ((event.target as Element).closest('.choices, .paste, dialog')) return;
      event.preventDefault();
      if (key === 'y' || event.shiftKey) source.redo();
      else source.undo();
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);

  const needsLook: Partial<Record<Pane, unknown>> = { check: watch.refusal.value, share: saver.problem.value };
  const button = { type: 'button', class: 'button quiet' } as const;
  return (
    <div class="toolbar">
      <Tabs
        label={say('workshop.panes')}
        tabs={panes.map((id) => ({
          id,
          label: [say(`workshop.pane.${id}`), needsLook[id] && <Icon name="warning" />],
        }))}
        chosen={pane.value}
        mayChoose={guard.mayLeave}
        onChoose={(id) => (pane.value = id as Pane)}
      />
      <button
        {...button}
        aria-label={say('workshop.undo')}
        title={say('workshop.undo')}
        aria-disabled={!source.canUndo.value}
        onClick={source.undo}
      >
        <Icon name="undo" />
      </button>
      <button
        {...button}
        aria-label={say('workshop.redo')}
        title={say('workshop.redo')}
        aria-disabled={!source.canRedo.value}
        onClick={source.redo}
      >
        <Icon name="redo" />
      </button>
    </div>
  );
}

/** Whether all that the Design pane holds is a deck with no cards. That is a beginning, and is not shown as a fault. */
function isEmptyDeck({ pane, page }: DraftEditor): boolean {
  if (pane.value !== 'design' || !page.value || page.value.parsed.race) return false;
  const [item, second] = page.value.kit;
  return item?.kind === 'cards' && !item.from && item.rows.length === 0 && !second;
}

export function Editor({ opened }: { opened: OpenedDraft }) {
  const say = useSay();
  const editor = useMemo(() => createEditor(opened, say), []);
  const { pane, printing, playtest, watch, complaint, adding } = editor;
  const { game, shownOrder, shown, kit, form } = printing;
  const wide = useWide();
  const work = useRef<HTMLDivElement>(null);
  const shaded = useSignal(false);
  const profile = useComputed(() => (printing.playedOrder.value ? watch.printable.value?.profile : undefined));
  const closeUp = useComputed(() => openSpots(editor, shown.part.value)[0]);
  const shading = useComputed(() => (shaded.value && profile.value ? shadingOf(playtest, profile.value) : undefined));
  const names = useComputed(() => form.values.value.names as string[]);
  const isStale = useComputed(() => !watch.reading.value?.printable && !!watch.refusal.value).value;
  const isEmpty = useComputed(() => isEmptyDeck(editor)).value;
  useLayoutEffect(() => {
    if (isEmpty) editor.open({ kind: 'kit', item: 0 });
  }, []);
  useDroppedFiles(editor.addPictures);
  useSignalEffect(() => {
    if (wide.value && pane.value === 'check') pane.value = 'design';
  });
  // A pane is met at its top, however far the last had been scrolled.
  useLayoutEffect(() => {
    scrollBy(0, Math.min(0, work.current?.getBoundingClientRect().top ?? 0));
  }, [pane.value]);

  const staleNote = isEmpty ? 'no-cards' : shownOrder.value ? 'preview' : 'nothing';
  const scope = watch.reading.value?.scope;
  const check = (
    <>
      <Faults editor={editor} />
      {scope && <p class="hint scope">{say(scope)}</p>}
      {profile.value && (
        <Playtest playtest={playtest} profile={profile.value} names={names}>
          {isStale && <p class="hint">{say('workshop.stale.figures')}</p>}
          <ShadingSwitch profile={profile.value} playtest={playtest} shown={shown} shaded={shaded} />
          <OrderField printing={printing} name="players" />
          <Compare editor={editor} />
        </Playtest>
      )}
    </>
  );
  const contents = {
    design: <DesignPane editor={editor} />,
    text: <Lazy load={loadTextPane} props={{ editor }} />,
    check: !wide.value && check,
    print: <Choices printing={printing} />,
    share: <Sharing editor={editor} />,
  };
  const panes = PANES.filter((id) => contents[id]);
  return (
    <div id="editor" class="frame" data-pane={pane.value}>
      <Masthead editor={editor} />
      <p class="on-paper">{say('workshop.on-paper')}</p>
      <div ref={work} class="workspace">
        <div class="work">
          <Toolbar editor={editor} panes={panes} />
          <div class="complaint" role="alert">
            {complaint.value && (
              <Notice key={complaint.value} tone="bad">
                {say(complaint.value)}
              </Notice>
            )}
            {adding.value && (
              <p class="notice" aria-busy="true">
                {say('workshop.picture.adding', { number: adding.value.done + 1, of: adding.value.of })}
              </p>
            )}
          </div>
          <div class="pane">{contents[pane.value]}</div>
        </div>
        <div class="output">
          <div class={isStale ? 'preview-box stale' : 'preview-box'}>
            <Preview
              game={game.value}
              order={shownOrder}
              shown={shown}
              kit={kit}
              shading={shading}
              closeUp={closeUp}
              overlay={(drawing, spots, part) =>
                game.value?.declaration && (
                  <Spots
                    {...{ drawing, spots }}
                    open={openSpots(editor, part)}
                    onPress={(spot) => pressSpot(editor, part, spot)}
                  />
                )
              }
            />
            {isStale && <p class="stale-note">{say(`workshop.stale.${staleNote}`)}</p>}
            {!wide.value && !isEmpty && <Gist editor={editor} />}
          </div>
          <Files printing={printing} />
        </div>
        {wide.value && <div class="findings">{check}</div>}
      </div>
    </div>
  );
}
