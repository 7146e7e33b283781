// Reading a text or a file. What it was read as is shown at once, before anything changes.

import { batch, signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { createGame } from "../../engine/game";
import type { Content, Found, Mention, Reading } from "../../engine/types";
import { drawOn } from "../../model/board";
import { type Answers, contentOf, read, use } from "../../model/reading";
import { Miniature } from "../board/Miniature";
import { Button, Disclosure, Select } from "../controls";
import { CONTENTS, Message } from "../Message";
import { useJob } from "../useJob";
import { closeDialog, Dialog, dialog } from "./Dialog";
import { ReadingFields } from "./ReadingFields";

const source = signal<string | File>("");
/** What the player says that it is. Else the text may say so itself, or it is a board. */
const content = signal<Content>();
const answers = signal<Answers>({});

/** Opens the dialog on a text or a file. */
export function offer(given: string | File): void {
  batch(() => {
    if (dialog.value !== "open") [content.value, answers.value] = [undefined, {}];
    [source.value, dialog.value] = [given, "open"];
  });
}

export function OpenDialog() {
  const [given, said] = [source.value, answers.value];
  const blob = useMemo(() => new Blob([given]), [given]);
  const guess = useJob(async () => (await contentOf(blob)) ?? "board", [blob]).result;
  const kind = content.value ?? guess;
  const isEmpty = typeof given === "string" && !given.trim();
  const { result, refusal } = useJob(
    async (signal) => (kind && !isEmpty ? read(signal, blob, kind, said) : undefined),
    [blob, kind, said],
  );
  return (
    <Dialog title="Open a board or a puzzle">
      <Source />
      <Select
        label="Read it as"
        value={kind ?? "board"}
        onChange={(chosen) => (content.value = chosen)}
        options={Object.entries(CONTENTS) as [Content, string][]}
      />
      <div class="stack" role="status">
        {refusal && (
          <p class="note refusal">
            <Message wording={refusal.wording} actionFor={actionFor} />
          </p>
        )}
        {result && <Result {...result} />}
      </div>
      <Disclosure title="How to read it">
        <ReadingFields answers={answers} />
      </Disclosure>
    </Dialog>
  );
}

function Source() {
  const given = source.value;
  return (
    <>
      {typeof given === "string" ? (
        <label class="field">
          <span>Paste a board, a game ID from Flip, a wiring, a graph or a puzzle file</span>
          <textarea
            rows={6}
            wrap="off"
            autofocus
            autocapitalize="off"
            spellcheck={false}
            placeholder={"..#..\n.###.\n..#.."}
            value={given}
            onInput={(event) => (source.value = event.currentTarget.value)}
          />
        </label>
      ) : (
        <div class="row">
          <strong>{given.name}</strong>
          <Button onClick={() => (source.value = "")}>Paste text instead</Button>
        </div>
      )}
      <label class="field">
        <span>Or choose a file, or drop one anywhere</span>
        <input
          type="file"
          onChange={({ currentTarget: input }) => {
            source.value = input.files?.[0] ?? given;
            // Choosing the same file again, after mending it, is then a change too.
            input.value = "";
          }}
        />
      </label>
    </>
  );
}

function Result({ found, more, remark, warnings }: Reading) {
  return (
    <>
      {warnings.map((warning, index) => (
        <p key={index} class="note">
          <Message wording={warning} actionFor={actionFor} />
        </p>
      ))}
      {found.map((one, index) => (
        <Preview
          key={index}
          found={one}
          name={one.name ?? (found.length > 1 && `Board ${index + 1}`)}
        />
      ))}
      {more && <p class="muted">Only the first {found.length} boards are shown.</p>}
      {remark && (
        <p class="muted">
          <Message wording={remark} />
        </p>
      )}
    </>
  );
}

function Preview({ found, name }: { found: Found; name: string | false }) {
  const game = useMemo(() => createGame(found.settings), [found]);
  const open = () => {
    use(found);
    drawOn();
    closeDialog();
  };
  return (
    <div class="illustrated">
      <Miniature game={game} board={found.board ?? undefined} />
      <div>
        {name && <h3>{name}</h3>}
        <p>{game.summary}</p>
        <Button isPrimary onClick={open}>
          {found.board ? "Use this board" : "Use this puzzle"}
        </Button>
      </div>
    </div>
  );
}

/** A message's advice can be taken with one click. */
function actionFor({ setting, value }: Mention): (() => void) | undefined {
  const answer = (text: string) => () => (answers.value = { ...answers.value, [setting]: text });
  if (setting in CONTENTS && !value) return () => (content.value = setting as Content);
  if (setting === "batch" || setting === "directed") return answer("yes");
  const hasField = ["states", "size", "lit", "hole_mark", "header", "graph_format"].includes(
    setting,
  );
  return hasField && value ? answer(value) : undefined;
}
