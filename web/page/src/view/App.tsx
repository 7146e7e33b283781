import { useLayoutEffect } from "preact/hooks";
import { mode, notice } from "../model/session";
import { Stage } from "./board/Stage";
import { Button, Disclosure } from "./controls";
import { dialog } from "./dialogs/Dialog";
import { GalleryDialog } from "./dialogs/GalleryDialog";
import { OpenDialog } from "./dialogs/OpenDialog";
import { listenEverywhere } from "./everywhere";
import { ShareDialog } from "./dialogs/ShareDialog";
import { Message } from "./Message";
import { AnswerPanel } from "./panels/AnswerPanel";
import { ChasePanel } from "./panels/ChasePanel";
import { WorkingPanel } from "./panels/WorkingPanel";
import { CuriousPanel } from "./panels/CuriousPanel";
import { PlayPanel } from "./panels/PlayPanel";
import { SettingsPanel } from "./settings/SettingsPanel";
import { WiringPanel } from "./settings/WiringTable";

/** The build puts in the copyright notices of all that the page holds. */
declare const NOTICES: string;

export function App() {
  useLayoutEffect(listenEverywhere, []);
  return (
    <>
      <Header />
      <main>
        <div class="bench">
          <Stage />
          <WiringPanel />
        </div>
        <div class="panels">
          {mode.value === "set" ? <AnswerPanel /> : <PlayPanel />}
          <SettingsPanel />
          <WorkingPanel />
          <ChasePanel />
          <CuriousPanel />
        </div>
        <Notice />
      </main>
      <footer>
        It all runs in your browser, and nothing is sent anywhere.
        <Disclosure title="Licences">
          <pre>{NOTICES}</pre>
        </Disclosure>
      </footer>
      {dialog.value === "gallery" && <GalleryDialog />}
      {dialog.value === "open" && <OpenDialog />}
      {dialog.value === "share" && <ShareDialog />}
    </>
  );
}

function Header() {
  return (
    <header class="masthead">
      <h1>
        <svg viewBox="0 0 9 9" aria-hidden="true">
          <rect width="9" height="9" rx="2" />
          <path d="M3.6 1.4h1.8v1.8h-1.8zM1.4 3.6h1.8v1.8h-1.8zM3.6 3.6h1.8v1.8h-1.8zM5.8 3.6h1.8v1.8h-1.8zM3.6 5.8h1.8v1.8h-1.8z" />
        </svg>
        unlit
      </h1>
      <p>The fewest presses for Lights Out, and for any toggle puzzle</p>
      <nav aria-label="Puzzles and files">
        <Button icon="games" onClick={() => (dialog.value = "gallery")}>
          Games
        </Button>
        <Button icon="open" onClick={() => (dialog.value = "open")}>
          Open
        </Button>
        <Button icon="share" onClick={() => (dialog.value = "share")}>
          Share
        </Button>
      </nav>
    </header>
  );
}

function Notice() {
  return (
    notice.value && (
      <div class={typeof notice.value === "string" ? "notice remark" : "notice"} role="alert">
        <Message
          wording={typeof notice.value === "string" ? [notice.value] : notice.value.wording}
        />
        <Button icon="close" isBare onClick={() => (notice.value = undefined)}>
          Dismiss
        </Button>
      </div>
    )
  );
}
