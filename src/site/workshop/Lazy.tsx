import { useSignal } from '@preact/signals';
import { type ComponentType, h } from 'preact';
import { useEffect } from 'preact/hooks';
import { SetbackNotice } from '../studio/Notice.tsx';
import { useSay } from '../use-say.ts';
import { notLoaded } from '../workers/remote.ts';

interface LazyProps<Props> {
  load(): Promise<ComponentType<Props>>;
  props: Props;
}

export function Loading() {
  const say = useSay();
  return (
    <p class="frame loading" role="status" aria-busy="true">
      {say('workshop.opening')}
    </p>
  );
}

/** So that one which has been fetched is shown at once. */
const fetched = new WeakMap<object, unknown>();

export async function fetchComponent<Props>(load: LazyProps<Props>['load']): Promise<ComponentType<Props>> {
  const component = await load();
  fetched.set(load, component);
  return component;
}

/** A component whose code is fetched when it is first shown. */
export function Lazy<Props extends object>({ load, props }: LazyProps<Props>) {
  const say = useSay();
  const loaded = useSignal(fetched.get(load) as ComponentType<Props> | 'failed' | undefined);
  useEffect(() => {
    fetchComponent(load).then(
      (component) => (loaded.value = component),
      () => (loaded.value = 'failed'),
    );
  }, []);

  if (loaded.value === 'failed') {
    // A browser may remember a failed import until the page is loaded again.
    const setback = { reason: notLoaded().reason, retry: () => location.reload() };
    return (
      <div class="frame loading">
        <SetbackNotice what={say('workshop.not-opened')} setback={setback} />
      </div>
    );
  }
  return loaded.value ? h(loaded.value, props) : <Loading />;
}
