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

interface DialogProps {
  title: string;
  /** If something has been typed into it, a click outside does not close it. */
  holdsWork?: boolean;
  children: ComponentChildren;
}

export function Dialog({ title, holdsWork, children }: DialogProps) {
  const ref = useRef<HTMLDialogElement>(null);
  const own = dialog.peek();
  useLayoutEffect(() => ref.current?.showModal(), []);
  // The backdrop and the scrollbar both count as the dialog itself, so only the place tells.
  const isOutside = ({ target, clientX: x, clientY: y }: MouseEvent) => {
    const { left = 0, right = 0, top = 0, bottom = 0 } = ref.current?.getBoundingClientRect() ?? {};
    return target === ref.current && (x < left || x > right || y < top || y > bottom);
  };
  const beganOutside = useRef(false);
  return (
    <dialog
      ref={ref}
      aria-label={title}
      onClose={() => dialog.value === own && (dialog.value = undefined)}
      onPointerDown={(event) => (beganOutside.current = isOutside(event))}
      onClick={(event) =>
        beganOutside.current && isOutside(event) && event.detail < 2 && !holdsWork && closeDialog()
      }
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
