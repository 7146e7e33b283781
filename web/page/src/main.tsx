// The page. `engine` runs the library, `model` holds what the player has done, and `view` draws it.
// Each imports only from those before it.

import "./style/index.css";
import { render } from "preact";
import { followAddress } from "./model/address";
import { keepSearching } from "./model/answer";
import { App } from "./view/App";

await followAddress();
keepSearching();

const root = document.getElementById("app") as HTMLElement;
root.replaceChildren();
render(<App />, root);
