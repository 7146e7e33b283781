// The text or file that waits in the dialog "Open". It stays there until it is used or replaced.

import { batch, signal } from "@preact/signals";
import type { Content } from "../../engine/types";
import type { Answers } from "../../model/reading";
import { dialog } from "./Dialog";

export const source = signal<string | File>("");
/** What the player says that it is. Else the text may say so itself. */
export const content = signal<Content>();
export const answers = signal<Answers>({});

/** The answers that were given to a question about this very text, and hold for no other. */
const aboutThisText = new Set<string>();

export function answer(setting: string, value: string): void {
  aboutThisText.add(setting);
  answers.value = { ...answers.value, [setting]: value };
}

export function setSource(given: string | File): void {
  const kept = Object.entries(answers.value).filter(([setting]) => !aboutThisText.has(setting));
  aboutThisText.clear();
  batch(() => {
    answers.value = Object.fromEntries(kept);
    source.value = given;
  });
}

export function forget(): void {
  batch(() => {
    setSource("");
    content.value = undefined;
    answers.value = {};
  });
}

/** Opens the dialog on a text or a file. */
export function offer(given: string | File): void {
  batch(() => {
    if (dialog.value !== "open") forget();
    setSource(given);
    dialog.value = "open";
  });
}
