import type { Signal } from "@preact/signals";
import type { Answers } from "../../model/reading";
import { Checkbox, Select, TextField } from "../controls";
import { FIELDS } from "../Message";

const JUDGES = [
  "poj2965",
  "poj1753",
  "poj1222",
  "poj3279",
  "poj1681",
  "poj3185",
  "uva10309",
  "aoc2025-10",
];
const GRAPH_FORMATS = ["edges", "adjacency", "dimacs", "graph6"];

/** The settings for a text that does not say all by itself. */
export function ReadingFields({ answers }: { answers: Signal<Answers> }) {
  const bound = (key: keyof Answers) => ({
    value: answers.value[key] ?? "",
    onChange: (text: string) => (answers.value = { ...answers.value, [key]: text }),
  });
  const ticked = (key: "batch" | "directed") => {
    const { value, onChange } = bound(key);
    return (
      <Checkbox
        label={FIELDS[key]}
        value={value !== ""}
        onChange={(is) => onChange(is ? "yes" : "")}
      />
    );
  };
  const either = (unsaid: string, names: string[]) => [
    ["", unsaid] as const,
    ...names.map((name) => [name, name] as const),
  ];
  return (
    <>
      <div class="fields">
        <TextField label={FIELDS.lit} isLive {...bound("lit")} />
        <TextField label={FIELDS.hole_mark} isLive {...bound("hole_mark")} />
        <TextField label={FIELDS.size} isLive placeholder="such as 4x6" {...bound("size")} />
        <TextField label={FIELDS.states} isLive {...bound("states")} />
        <Select
          label={FIELDS.header}
          options={either("detect", ["yes", "no"])}
          {...bound("header")}
        />
        <Select
          label={FIELDS.index}
          options={either("detect", ["yes", "no"])}
          {...bound("index")}
        />
        <Select
          label={FIELDS.graph_format}
          options={either("detect", GRAPH_FORMATS)}
          {...bound("graph_format")}
        />
        <Select label="Input of a judge" options={either("none", JUDGES)} {...bound("preset")} />
      </div>
      {ticked("batch")}
      {ticked("directed")}
    </>
  );
}
