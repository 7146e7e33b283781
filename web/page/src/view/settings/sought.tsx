// Leading the player to one setting, from elsewhere on the page.

import { batch, signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

export type Setting = "size" | "goal" | "table";

export const areSettingsOpen = signal(false);
const sought = signal<Setting>();

export function seek(setting: Setting): void {
  batch(() => ([areSettingsOpen.value, sought.value] = [true, setting]));
}

/** A row of fields that comes into sight, and takes the focus, when it is sought. */
export function Seekable({ name, children }: { name: Setting; children: ComponentChildren }) {
  const ref = useRef<HTMLDivElement>(null);
  const isSought = sought.value === name;
  useLayoutEffect(() => {
    if (!isSought) return;
    // Not a typed field, which would bring up a phone's keyboard.
    ref.current?.querySelector<HTMLElement>("select, button")?.focus({ preventScroll: true });
    ref.current?.scrollIntoView({ block: "center" });
    sought.value = undefined;
  }, [isSought]);
  return (
    <div ref={ref} class="fields seekable">
      {children}
    </div>
  );
}
