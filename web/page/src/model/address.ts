// Keeps the address and the position alike.

import { effect } from "@preact/signals";
import { Refusal } from "../engine/refusal";
import { decodeLink, encodeLink } from "./link";
import { amend, commit, notice, OPENING, type Position, position } from "./session";

const RETRY_MS = 1000;

/** The position that the address last held. A damaged address stays until the first change. */
let recorded = OPENING;

export async function followAddress(): Promise<void> {
  await open(amend);
  addEventListener("hashchange", () => void open(commit));
  effect(() => {
    if (position.value !== recorded) void record(position.value);
  });
}

export async function addressOf(position: Position): Promise<string> {
  return new URL(`#${await encodeLink(position)}`, location.href).href;
}

async function open(enter: (position: Position) => void): Promise<void> {
  const link = location.hash.slice(1);
  try {
    if (link) enter(await decodeLink(link));
  } catch (thrown) {
    notice.value = Refusal.of(thrown);
  }
}

async function record(wanted: Position): Promise<void> {
  recorded = wanted;
  const address = await addressOf(wanted);
  if (wanted !== recorded) return;
  try {
    history.replaceState(null, "", address);
  } catch {
    // Browsers ration these changes: Safari throws, and the others ignore the call.
  }
  if (location.href !== address) setTimeout(() => wanted === recorded && record(wanted), RETRY_MS);
}
