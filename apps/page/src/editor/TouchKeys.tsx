import { indentLess, indentMore, redo, undo } from "@codemirror/commands";
import type { Command } from "@codemirror/view";
import { IndentDecrease, IndentIncrease, Redo2, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { say } from "../words";

/** What a phone's keyboard has no key for. */
export function TouchKeys({ onCommand }: { onCommand: (command: Command) => void }): JSX.Element {
  const keys = [
    { command: indentMore, Icon: IndentIncrease, name: say("Indent", "Увеличить отступ") },
    { command: indentLess, Icon: IndentDecrease, name: say("Unindent", "Уменьшить отступ") },
    { command: undo, Icon: Undo2, name: say("Undo", "Отменить") },
    { command: redo, Icon: Redo2, name: say("Redo", "Повторить") },
  ];
  return (
    <div class="touch-keys">
      {keys.map(({ command, Icon, name }) => (
        <button
          key={name}
          type="button"
          aria-label={name}
          // The editor keeps the focus, and so the keyboard stays up.
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => onCommand(command)}
        >
          <Icon />
        </button>
      ))}
    </div>
  );
}
