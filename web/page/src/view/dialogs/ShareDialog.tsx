import { useRef, useState } from "preact/hooks";
import { addressOf } from "../../model/address";
import { search, searched } from "../../model/answer";
import { game, position } from "../../model/session";
import { Button } from "../controls";
import { useJob } from "../useJob";
import { Dialog } from "./Dialog";
import { asPng, save } from "./files";

export function ShareDialog() {
  const address = useJob(() => addressOf(position.value), [position.value]).result;
  const picture = search.value.best.value?.picture;
  const svg = new Blob([picture ?? ""], { type: "image/svg+xml" });
  const file = new Blob([game.value.file, "\n"], { type: "application/json" });
  return (
    <Dialog title="Share or save">
      <Copyable name="link" label="A link to this puzzle and board" text={address ?? ""} />
      {location.protocol === "file:" && (
        <p class="note">
          This link points at a file on your own device, so a click on it works for nobody else.
          Send the picture instead. Or send this page’s file along with the link, to be pasted under
          “Open”.
        </p>
      )}
      <h3>The board and its answer, as a picture</h3>
      <div class="row">
        <Button
          isDisabled={!picture}
          onClick={() => void asPng(svg).then((png) => save("unlit.png", png))}
        >
          Save as PNG
        </Button>
        <Button isDisabled={!picture} onClick={() => save("unlit.svg", svg)}>
          Save as SVG
        </Button>
      </div>
      <h3>The rules without the board, to open again later</h3>
      <div class="row">
        <Button onClick={() => save("puzzle.json", file)}>Save the puzzle file</Button>
      </div>
      <Copyable
        name="command"
        label="The same on the command line"
        text={game.value.command(searched.value)}
      />
    </Dialog>
  );
}

function Copyable({ name, label, text }: { name: string; label: string; text: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState("");
  const copy = async () => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      setOutcome("Copied.");
    } catch {
      setOutcome("The browser did not allow that. It is selected, for you to copy.");
    }
  };
  return (
    <div class="copyable">
      <label class="field">
        <span>{label}</span>
        <input ref={field} type="text" readOnly value={text} />
      </label>
      <Button isDisabled={!text} onClick={() => void copy()}>{`Copy the ${name}`}</Button>
      <p class="muted" role="status">
        {outcome}
      </p>
    </div>
  );
}
