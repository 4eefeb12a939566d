import type { JSX } from "preact";
import { useId } from "preact/hooks";

interface LinksProps {
  label: string;
  links: readonly { href: string; name: string; isCurrent: boolean }[];
}

/** Tabs that are addresses, so that Back, Forward and links work. */
export function LinkTabs({ label, links }: LinksProps): JSX.Element {
  return (
    <nav class="tabs" aria-label={label}>
      {links.map(({ href, name, isCurrent }) => (
        <a key={href} href={href} aria-current={isCurrent ? "page" : undefined}>
          {name}
        </a>
      ))}
    </nav>
  );
}

interface ChoiceProps<Value> {
  label: string;
  options: readonly (readonly [value: Value, name: string])[];
  value: Value;
  onChange: (value: Value) => void;
}

/** One of a few values, as radio buttons that look like tabs. */
export function Choice<Value>({
  label,
  options,
  value,
  onChange,
}: ChoiceProps<Value>): JSX.Element {
  const group = useId();
  return (
    <div class="tabs" role="radiogroup" aria-label={label}>
      {options.map(([option, name]) => (
        <label key={name}>
          <input
            type="radio"
            name={group}
            checked={option === value}
            onChange={() => onChange(option)}
          />
          {name}
        </label>
      ))}
    </div>
  );
}
