import { type ComponentType, type ReactNode, useEffect, useState } from "react";
import { Loading } from "../ui/states.tsx";

/** A component in a script of its own. */
export interface Chunk<Props> {
  load(): Promise<ComponentType<Props>>;
  /** Starts the download ahead of need. A failure shows when the component would. */
  preload(): void;
  loaded?: ComponentType<Props>;
}

export function chunk<Props extends object>(
  fetchModule: () => Promise<{ default: ComponentType<Props> }>,
): Chunk<Props> {
  const self: Chunk<Props> = {
    load: async () => (self.loaded ??= (await fetchModule()).default),
    preload: () => void self.load().catch(() => undefined),
  };
  return self;
}

/** Unlike React's `lazy`, it does not hold its placeholder up for 300 ms once the script has arrived. */
export function Deferred<Props extends object>({ of, props }: { of: Chunk<Props>; props: Props }): ReactNode {
  const [settled, setSettled] = useState<{ error?: unknown }>({});
  useEffect(() => {
    of.load().then(
      () => setSettled({}),
      (error) => setSettled({ error }),
    );
  }, [of]);
  if (settled.error) throw settled.error;
  return of.loaded ? <of.loaded {...props} /> : <Loading />;
}
