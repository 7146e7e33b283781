// Reading a text or a file. What it was read as is shown at once, before anything changes.

import { batch, signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { createGame, type Game } from "../../engine/game";
import type { Content, Found, Mention, Reading, Wording } from "../../engine/types";
import { drawOn } from "../../model/board";
import { decodeLink, linkIn } from "../../model/link";
import { type Answers, contentOf, read, use } from "../../model/reading";
import { commit } from "../../model/session";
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
  const link = typeof source.value === "string" ? linkIn(source.value) : undefined;
  return (
    <Dialog title="Open a board or a puzzle">
      <Source />
      {link ? <Linked link={link} /> : <Read />}
    </Dialog>
  );
}

function Linked({ link }: { link: string }) {
  const { result, refusal } = useJob(() => decodeLink(link), [link]);
  return (
    <div class="stack" role="status">
      {refusal && <Refused wording={refusal.wording} />}
      {result && (
        <Offer
          game={result.game}
          board={result.game.play(result.start, result.moves)}
          action="Open this link"
          onTake={() => commit(result)}
        />
      )}
    </div>
  );
}

function Read() {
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
    <>
      <Select
        label="Read it as"
        value={kind ?? "board"}
        onChange={(chosen) => (content.value = chosen)}
        options={Object.entries(CONTENTS) as [Content, string][]}
      />
      <div class="stack" role="status">
        {refusal && <Refused wording={refusal.wording} />}
        {result && <Result {...result} />}
      </div>
      <Disclosure title="How to read it">
        <ReadingFields answers={answers} />
      </Disclosure>
    </>
  );
}

function Source() {
  const given = source.value;
  return (
    <>
      {typeof given === "string" ? (
        <label class="field">
          <span>Paste a board, a link, a Flip game ID, a wiring, a graph or a puzzle file</span>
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

/** A text that only leaves open which symbol is lit has no fault, so it gets a question. */
function Refused({ wording }: { wording: Wording }) {
  const symbols = wording.flatMap((part) =>
    typeof part !== "string" && part.setting === "lit" && part.value ? [part.value] : [],
  );
  if (symbols.length < 2) {
    return (
      <p class="note refusal">
        <Message wording={wording} actionFor={actionFor} />
      </p>
    );
  }
  return (
    <div class="hint row">
      <strong>Which symbol is lit?</strong>
      {symbols.map((lit) => (
        <Button key={lit} onClick={() => (answers.value = { ...answers.value, lit })}>
          {`${lit} is lit`}
        </Button>
      ))}
    </div>
  );
}

function Result({ found, more, remark }: Reading) {
  return (
    <>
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
  return (
    <Offer
      game={game}
      board={found.board ?? undefined}
      name={name}
      action={found.board ? "Use this board" : "Use this puzzle"}
      onTake={() => use(found)}
    />
  );
}

interface OfferProps {
  game: Game;
  board?: ArrayLike<number>;
  name?: string | false;
  action: string;
  onTake: () => void;
}

function Offer({ game, board, name, action, onTake }: OfferProps) {
  const open = () => {
    onTake();
    drawOn();
    closeDialog();
  };
  return (
    <div class="illustrated">
      <Miniature game={game} board={board} />
      <div>
        {name && <h3>{name}</h3>}
        <p>{game.summary}</p>
        <Button isPrimary onClick={open}>
          {action}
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
  const hasField = ["states", "size", "lit", "hole_mark", "header", "index", "graph_format"].includes(
    setting,
  );
  return hasField && value ? answer(value) : undefined;
}
