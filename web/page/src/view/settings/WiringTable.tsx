// Which button turns which light, and by how much.

import { pointed } from "../../model/board";
import { change, setTable, showsTable } from "../../model/puzzle";
import { game } from "../../model/session";
import * as tables from "../../model/table";
import { Button, Checkbox, Stepper } from "../controls";
import { withSign } from "../words";
import { Seekable } from "./sought";
import { StatesField, StopsQuestion, TurningFields } from "./StateFields";

/** The table as a card of its own, below the board. */
export function WiringPanel() {
  if (!showsTable(game.value)) return null;
  return (
    <section class="card stack" aria-labelledby="wiring-title">
      <StopsQuestion />
      <h2 id="wiring-title">Make this table match your game</h2>
      <WiringTable />
    </section>
  );
}

export function WiringTable() {
  const { settings } = game.value;
  return (
    <>
      {settings.graph && (
        <Checkbox
          label="A press also changes its own light"
          value={settings.rule !== "neighbors"}
          onChange={(itself) => change({ rule: itself ? undefined : "neighbors" })}
        />
      )}
      {tables.fitsTable(game.value) ? (
        <Editor table={tables.tableOf(game.value)} />
      ) : (
        <p class="muted">
          A table holds up to {tables.MOST_TABLED} lights and buttons. To change a larger wiring,
          edit its file and open it again.
        </p>
      )}
    </>
  );
}

function Editor({ table }: { table: tables.Table }) {
  const { lights, buttons } = table;
  const isPaired = tables.isPaired(table);
  const rename = (kind: "lights" | "buttons", at: number, name: string) => {
    const names = table[kind].with(at, name);
    setTable(isPaired ? { ...table, lights: names, buttons: names } : { ...table, [kind]: names });
  };
  return (
    <>
      <p class="muted">
        Press each button once in your game, and click in its row until it shows what happened.
        {game.value.states > 2 &&
          " +1 is a step forward, such as to the right, and −1 a step back."}
      </p>
      <Seekable name="table">
        <div class="wiring">
          <table aria-label="What each button does">
            <thead>
              <tr>
                <th scope="col">Button</th>
                {lights.map((name, light) => (
                  <th key={light} scope="col">
                    <Name
                      label={`Name of light ${light + 1}`}
                      name={name}
                      onChange={(name) => rename("lights", light, name)}
                    />
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {buttons.map((name, button) => (
                <tr
                  key={button}
                  onPointerEnter={() => (pointed.value = button)}
                  onPointerLeave={() => (pointed.value = undefined)}
                >
                  <th scope="row">
                    <Name
                      label={`Name of button ${button + 1}`}
                      name={name}
                      onChange={(name) => rename("buttons", button, name)}
                    />
                  </th>
                  {lights.map((_, light) => (
                    <Amount key={light} table={table} button={button} light={light} />
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      </Seekable>
      <div class="row spread">
        <div>{showsTable(game.value) && <TurningFields />}</div>
        <Button onClick={() => setTable({ ...table, amounts: [] })}>Clear the table</Button>
      </div>
      {showsTable(game.value) && <Counts table={table} />}
    </>
  );
}

function Counts({ table }: { table: tables.Table }) {
  const { lights, buttons } = table;
  const isPaired = tables.isPaired(table);
  const stepper = (label: string, count: number, recount: typeof tables.withDialCount) => (
    <Stepper
      label={label}
      value={count}
      most={tables.MOST_TABLED}
      onChange={(count) => setTable(recount(table, count))}
    />
  );
  return (
    <>
      <div class="fields">
        {stepper("Lights", lights.length, isPaired ? tables.withDialCount : tables.withLightCount)}
        {!isPaired && stepper("Buttons", buttons.length, tables.withButtonCount)}
        <StatesField />
      </div>
      <Checkbox
        label="Each light is its own button"
        value={isPaired}
        onChange={(pairs) =>
          setTable(pairs ? tables.withDialCount(table, lights.length) : tables.unpaired(table))
        }
      />
    </>
  );
}

function Name(props: { label: string; name: string; onChange: (name: string) => void }) {
  return (
    <input
      type="text"
      aria-label={props.label}
      value={props.name}
      onChange={({ currentTarget: input }) => {
        const typed = input.value.trim();
        // If the name is refused, the field must not go on showing it.
        input.value = props.name;
        props.onChange(typed);
      }}
    />
  );
}

function Amount({ table, button, light }: { table: tables.Table; button: number; light: number }) {
  const amounts = tables.amountsInTurn(game.value);
  const amount = table.amounts[button]?.[light] ?? 0;
  const isFlip = amounts.length === 2;
  const text = isFlip ? "✓" : withSign(amount);
  const inWords = amount === 0 ? "nothing" : isFlip ? "flips it" : text;
  const cycle = (event: MouseEvent) => {
    const place = amounts.includes(amount) ? amounts.indexOf(amount) : amount;
    const next = amounts.at((place + (event.shiftKey ? -1 : 1)) % amounts.length) ?? 0;
    setTable(tables.withAmount(table, button, light, next));
  };
  return (
    <td>
      <button
        type="button"
        class={amount ? "wired" : undefined}
        aria-label={`Button ${table.buttons[button]} on light ${table.lights[light]}: ${inWords}`}
        data-repeats
        onClick={cycle}
      >
        {amount ? text : "·"}
      </button>
    </td>
  );
}
