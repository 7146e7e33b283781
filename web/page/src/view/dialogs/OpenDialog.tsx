// Reading a text or a file. What it was read as is shown at once, before anything changes.

import { useMemo, useState } from "preact/hooks";
import { createGame, type Game } from "../../engine/game";
import type { Refusal } from "../../engine/refusal";
import type { Content, Found, Mention } from "../../engine/types";
import { drawOn } from "../../model/board";
import { decodeLink, linkIn } from "../../model/link";
import { litSymbolsIn, read, readUnsaid, type Result, use } from "../../model/reading";
import { beginChapter } from "../../model/session";
import { Miniature } from "../board/Miniature";
import { Button, Disclosure, Select } from "../controls";
import { CONTENTS, Message } from "../Message";
import { useJob } from "../useJob";
import { closeDialog, Dialog } from "./Dialog";
import { answer, answers, content, forget, setSource, source } from "./offered";
import { ReadingFields } from "./ReadingFields";

/** Previews of more cells than this at once would make the page stall. */
const CELLS_AT_ONCE = 20_000;

export function OpenDialog() {
  const link = typeof source.value === "string" ? linkIn(source.value) : undefined;
  return (
    <Dialog title="Open a board or a puzzle" holdsWork={source.value !== ""}>
      <Source />
      {link ? <Linked link={link} /> : <Read />}
    </Dialog>
  );
}

function Linked({ link }: { link: string }) {
  const { result, refusal } = useJob(() => decodeLink(link), [link]);
  return (
    <div class="stack" role="status">
      {refusal && <Refused refusal={refusal} />}
      {result && (
        <Offer
          game={result.game}
          board={result.game.play(result.start, result.moves)}
          action="Open this link"
          onTake={() => beginChapter(result)}
        />
      )}
    </div>
  );
}

function Read() {
  const [given, said] = [source.value, answers.value];
  const blob = useMemo(() => new Blob([given]), [given]);
  const kind = content.value;
  const isEmpty = typeof given === "string" && !given.trim();
  const { result, refusal } = useJob(
    async (signal) => {
      if (isEmpty) return undefined;
      return kind ? read(signal, blob, kind, said) : readUnsaid(signal, blob, said);
    },
    [blob, kind, said],
  );
  return (
    <>
      <Select
        label="Read it as"
        value={kind ?? result?.content ?? "board"}
        onChange={(chosen) => (content.value = chosen)}
        options={Object.entries(CONTENTS) as [Content, string][]}
      />
      <div class="stack" role="status">
        {refusal && <Refused refusal={refusal} />}
        {result && <Previews result={result} />}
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
            onInput={(event) => setSource(event.currentTarget.value)}
          />
        </label>
      ) : (
        <div class="row">
          <strong>{given.name}</strong>
          <Button onClick={() => setSource("")}>Paste text instead</Button>
        </div>
      )}
      <label class="field">
        <span>Or choose a file, or drop one anywhere</span>
        <input
          type="file"
          onChange={({ currentTarget: input }) => {
            setSource(input.files?.[0] ?? given);
            // Choosing the same file again, after mending it, is then a change too.
            input.value = "";
          }}
        />
      </label>
    </>
  );
}

/** A text that only leaves open which symbol is lit has no fault, so it gets a question. */
function Refused({ refusal }: { refusal: Refusal }) {
  const symbols = litSymbolsIn(refusal);
  if (symbols.length < 2) {
    return (
      <p class="note refusal">
        <Message wording={refusal.wording} actionFor={actionFor} />
      </p>
    );
  }
  return (
    <div class="hint row">
      <strong>Which symbol is lit?</strong>
      {symbols.map((lit) => (
        <Button key={lit} onClick={() => answer("lit", lit)}>
          {`${lit} is lit`}
        </Button>
      ))}
    </div>
  );
}

function Previews({ result }: { result: Result }) {
  const { found, more, remark, asBoard } = result;
  const atOnce = Math.ceil(CELLS_AT_ONCE / (found[0]?.board?.length ?? 1));
  const [shown, setShown] = useState(atOnce);
  return (
    <>
      {asBoard && (
        <p class="note">
          This is not a board of your puzzle, but it can be read as a {result.content}. If you meant
          a board, choose that above to see what is wrong with it.
        </p>
      )}
      {found.slice(0, shown).map((one, index) => (
        <Preview
          key={index}
          found={one}
          name={one.name ?? (found.length > 1 && `Board ${index + 1}`)}
          onTake={() => use(one, result)}
        />
      ))}
      {shown < found.length && (
        <Button onClick={() => setShown(shown + atOnce)}>Show more boards</Button>
      )}
      {more && shown >= found.length && (
        <p class="muted">Only the first {found.length} boards are shown.</p>
      )}
      {remark && (
        <p class="muted">
          <Message wording={remark} />
        </p>
      )}
    </>
  );
}

function Preview({
  found,
  name,
  onTake,
}: {
  found: Found;
  name: string | false;
  onTake: () => void;
}) {
  const game = useMemo(() => createGame(found.settings), [found]);
  return (
    <Offer
      game={game}
      board={found.board ?? undefined}
      name={name}
      action={found.board ? "Use this board" : "Use this puzzle"}
      onTake={onTake}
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
    forget();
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
  if (setting in CONTENTS && !value) return () => (content.value = setting as Content);
  if (setting === "batch" || setting === "directed") return () => answer(setting, "yes");
  const hasField = [
    "states",
    "size",
    "lit",
    "hole_mark",
    "header",
    "index",
    "graph_format",
  ].includes(setting);
  return hasField && value ? () => answer(setting, value) : undefined;
}
