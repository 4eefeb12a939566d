import type { JSX } from "preact";

interface Props {
  label: string;
  value: number;
  least: number;
  most: number;
  onChange: (value: number) => void;
}

/** A whole number. One that is typed past the limits is moved to the nearer of them. */
export function NumberField({ label, value, least, most, onChange }: Props): JSX.Element {
  return (
    <label class="field">
      {label}
      <input
        type="number"
        inputMode="numeric"
        min={least}
        max={most}
        value={value}
        onChange={({ currentTarget: input }) => {
          const typed = Number.isNaN(input.valueAsNumber) ? value : Math.round(input.valueAsNumber);
          input.valueAsNumber = Math.min(most, Math.max(least, typed));
          onChange(input.valueAsNumber);
        }}
      />
    </label>
  );
}
