import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../controls";

/** The one that is open. */
export const dialog = signal<"gallery" | "open" | "share">();

/** The browser closes it, so that it also gives the focus back. */
export function closeDialog(): void {
  document.querySelector("dialog")?.close();
}

export function Dialog({ title, children }: { title: string; children: ComponentChildren }) {
  const ref = useRef<HTMLDialogElement>(null);
  const own = dialog.peek();
  useLayoutEffect(() => ref.current?.showModal(), []);
  return (
    <dialog
      ref={ref}
      aria-label={title}
      onClose={() => dialog.value === own && (dialog.value = undefined)}
      onPointerDown={({ target }) => target === ref.current && closeDialog()}
    >
      <div class="stack">
        <div class="heading">
          <h2>{title}</h2>
          <Button icon="close" isBare onClick={closeDialog}>
            Close
          </Button>
        </div>
        {children}
      </div>
    </dialog>
  );
}
