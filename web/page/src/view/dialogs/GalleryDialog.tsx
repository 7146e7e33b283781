import { drawOn } from "../../model/board";
import { GALLERY } from "../../model/gallery";
import { choose } from "../../model/puzzle";
import { Miniature } from "../board/Miniature";
import { closeDialog, Dialog } from "./Dialog";

export function GalleryDialog() {
  return (
    <Dialog title="Choose a game">
      <ul class="gallery">
        {GALLERY.map(({ title, about, game, sample }) => (
          <li key={title}>
            <button
              type="button"
              onClick={() => {
                choose(game);
                drawOn();
                closeDialog();
              }}
            >
              <Miniature game={game} board={sample} />
              <strong>{title}</strong>
              <span class="muted">{about}</span>
            </button>
          </li>
        ))}
      </ul>
      <p class="muted">Is yours not here? Take the closest, and then “Change the puzzle”.</p>
    </Dialog>
  );
}
