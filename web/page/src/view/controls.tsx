// The plain controls that every part of the page is made of.

import { type Signal, useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { Icon, type IconName } from "./Icon";

interface ButtonProps {
  onClick: () => void;
  icon?: IconName;
  /** Only its icon is shown, and its words are for screen readers. */
  isBare?: boolean;
  isPrimary?: boolean;
  isDisabled?: boolean;
  /** Its words change from click to click, but it stays the same button. */
  repeats?: boolean;
  children: string;
}

/** A disabled one keeps the keyboard's focus, which a native one would drop. */
export function Button({
  onClick,
  icon,
  isBare,
  isPrimary,
  isDisabled,
  repeats,
  children,
}: ButtonProps) {
  return (
    <button
      type="button"
      class={isPrimary ? "button primary" : "button"}
      title={isBare ? children : undefined}
      aria-disabled={isDisabled}
      data-repeats={repeats}
      onClick={isDisabled ? undefined : () => onClick()}
    >
      {icon && <Icon name={icon} />}
      <span class={isBare ? "unseen" : undefined}>{children}</span>
    </button>
  );
}

interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

interface ChoiceProps<Value extends string, Face> extends FieldProps<Value> {
  options: readonly (readonly [Value, Face])[];
}

/** A few options, all in sight. */
export function Choice<Value extends string>(
  props: ChoiceProps<Value, ComponentChildren> & { look?: "tabs" | "tiles" | "chips" },
) {
  const { label, value, onChange, options, look = "chips" } = props;
  const name = useId();
  return (
    <fieldset class={`choice ${look}`}>
      <legend class={look === "tabs" ? "unseen" : undefined}>{label}</legend>
      <div>
        {options.map(([option, face]) => (
          <label key={option}>
            <input
              type="radio"
              name={name}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            {face}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Select<Value extends string>(props: ChoiceProps<Value, string>) {
  const { label, value, onChange, options } = props;
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={value}
        onChange={({ currentTarget: select }) => {
          const chosen = select.value as Value;
          select.value = value;
          onChange(chosen);
        }}
      >
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

interface StepperProps extends FieldProps<number> {
  least?: number;
  most?: number;
  step?: number;
}

export function Stepper(props: StepperProps) {
  const { label, value, onChange, least = 1, most = Infinity, step = 1 } = props;
  const id = useId();
  const set = (wanted: number) => {
    const allowed =
      least + step * Math.round((Math.min(Math.max(wanted, least), most) - least) / step);
    if (Number.isFinite(allowed) && allowed !== value) onChange(allowed);
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div class="stepper">
        <button type="button" aria-label={`${label}: less`} onClick={() => set(value - step)}>
          −
        </button>
        <input
          id={id}
          type="number"
          min={least}
          step={step}
          value={value}
          onChange={({ currentTarget: input }) => {
            const typed = input.valueAsNumber;
            // If the change is refused, the field must not go on showing it.
            input.value = String(value);
            set(typed);
          }}
        />
        <button type="button" aria-label={`${label}: more`} onClick={() => set(value + step)}>
          +
        </button>
      </div>
    </div>
  );
}

export function Checkbox({ label, value, onChange }: FieldProps<boolean>) {
  return (
    <label class="checkbox">
      <input type="checkbox" checked={value} onChange={() => onChange(!value)} />
      {label}
    </label>
  );
}

interface TextFieldProps extends FieldProps<string> {
  placeholder?: string;
  /** It reports each keystroke, and not only the finished text. */
  isLive?: boolean;
}

export function TextField({ label, value, onChange, placeholder, isLive }: TextFieldProps) {
  const report = (event: { currentTarget: HTMLInputElement }) =>
    onChange(event.currentTarget.value);
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="text"
        autocapitalize="off"
        spellcheck={false}
        placeholder={placeholder}
        value={value}
        {...(isLive ? { onInput: report } : { onChange: report })}
      />
    </label>
  );
}

interface DisclosureProps {
  title: string;
  isCard?: boolean;
  /** For one that is also opened and closed from elsewhere. */
  open?: Signal<boolean>;
  children: ComponentChildren;
}

/** What it holds does not exist, and so costs nothing, until it is opened. */
export function Disclosure({ title, isCard, open, children }: DisclosureProps) {
  const own = useSignal(false);
  const isOpen = open ?? own;
  return (
    <details
      class={isCard ? "card" : undefined}
      open={isOpen.value}
      onToggle={(event) => (isOpen.value = event.currentTarget.open)}
    >
      <summary>{isCard ? <h2>{title}</h2> : title}</summary>
      {isOpen.value && <div class="stack">{children}</div>}
    </details>
  );
}
