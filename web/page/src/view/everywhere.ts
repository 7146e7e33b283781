// What holds all over the page: keys, pasting and dropping, double clicks and the focus.

import { redo, undo } from "../model/session";
import { dialog } from "./dialogs/Dialog";
import { offer } from "./dialogs/offered";

/** It returns the way to stop. */
export function listenEverywhere(): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal };
  addEventListener("keydown", undoByKeys, options);
  addEventListener("paste", (event) => take(event, event.clipboardData), options);
  addEventListener("drop", (event) => take(event, event.dataTransfer), options);
  addEventListener("dragover", (event) => event.preventDefault(), options);
  addEventListener("click", stopStraySecondClick, { ...options, capture: true });
  addEventListener("focusin", noteFocus, options);
  const observer = new MutationObserver(rescueFocus);
  observer.observe(document.body, { childList: true, subtree: true });
  return () => {
    listening.abort();
    observer.disconnect();
  };
}

function isTyping({ target }: Event): boolean {
  return target instanceof Element && target.matches("textarea, [type=text], [type=number]");
}

function undoByKeys(event: KeyboardEvent): void {
  if (!(event.ctrlKey || event.metaKey) || isTyping(event) || dialog.value) return;
  const action = { z: event.shiftKey ? redo : undo, y: redo }[event.key.toLowerCase()];
  if (!action) return;
  event.preventDefault();
  action();
}

function take(event: Event, data: DataTransfer | null): void {
  const [file, text] = [data?.files[0], data?.getData("text")];
  // A spreadsheet copies its cells as text, and also as a picture.
  const wantsText =
    !file || (text && file.type.startsWith("image/") && !file.name.endsWith(".pbm"));
  const given = wantsText ? !isTyping(event) && text : file;
  if (!given) return;
  event.preventDefault();
  offer(given);
}

let firstClick: { control: Element | null; words: string | undefined } | undefined;

/** The first click may put something else under the pointer, which the second was not meant for. */
function stopStraySecondClick(event: MouseEvent): void {
  const control = (event.target as Element).closest("label, button, summary");
  const words = control?.matches("[data-repeats]")
    ? undefined
    : (control?.textContent ?? undefined);
  // Two quick taps on controls that are merely close also count as a double click.
  if (event.detail < 2 || (event as PointerEvent).pointerType === "touch") {
    firstClick = { control, words };
    return;
  }
  if (control === firstClick?.control && words === firstClick.words) return;
  event.preventDefault();
  event.stopPropagation();
}

/** The element that last had the focus, and then all that it stands in. */
let focused: HTMLElement[] = [];

function noteFocus(event: FocusEvent): void {
  focused = event.composedPath().filter((target) => target instanceof HTMLElement);
}

/** Where the focused element has gone, the focus moves to the part of the page that it was in. */
function rescueFocus(): void {
  if (focused[0]?.isConnected !== false || document.activeElement !== document.body) return;
  const part = focused.find(
    (element) => element.isConnected && element.matches("dialog, section, details, .panels, main"),
  );
  const next = part ?? document.getElementById("stage");
  next?.setAttribute("tabindex", "-1");
  next?.focus({ preventScroll: true });
}
