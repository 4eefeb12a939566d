import type { JSX } from "preact";
import { say } from "../words";
import type { Moment } from "./film";
import type { Call, Scene, Variables } from "./scene";
import type { Patch } from "./trace";

interface ListProps {
  variables: Variables;
  changes: Patch<string, string>;
  boards: Scene["boards"];
}

/** A board is drawn in full, so here its size is enough. */
function brief(name: string, text: string, boards: Scene["boards"]): string {
  const board = [...boards.values()].find(({ names }) => names.includes(name));
  if (!board || board.isCropped || !text.startsWith("[") || text.length < 30) return text;
  const size = `${board.rows.length}×${Math.max(...board.rows.map((row) => row.length))}`;
  return say(`board ${size}`, `поле ${size}`);
}

function VariableList({ variables, changes, boards }: ListProps): JSX.Element {
  const changed = new Set(changes.map(([name]) => name));
  return (
    <ul class="watch-variables">
      {[...variables].map(([name, text]) => (
        <li key={name} class={changed.has(name) ? "watch-changed" : undefined}>
          <code>
            <b>{name}</b> = {brief(name, text, boards)}
          </code>
          {changed.has(name) && <span class="unseen">{say(", changed", ", изменилась")}</span>}
        </li>
      ))}
    </ul>
  );
}

const innerCallsShown = 3;

/** The innermost first. Of a deep stack, only its two ends. */
function Calls({ calls }: { calls: readonly Call[] }): JSX.Element {
  const labels = calls.map(({ label }) => label).toReversed();
  const skipped = labels.length - innerCallsShown - 1;
  const more = say(`… ${skipped} more …`, `… ещё ${skipped} …`);
  const shown = skipped > 1 ? labels.toSpliced(innerCallsShown, skipped, more) : labels;
  return (
    <ol class="watch-calls">
      {shown.map((label, place) => (
        <li key={place}>
          <code>{label}</code>
        </li>
      ))}
    </ol>
  );
}

interface Props {
  moment: Moment;
  hasCalls: boolean;
}

/** The variables, the calls in hand, and the output so far. */
export function Memory({ moment: { step, after }, hasCalls }: Props): JSX.Element {
  const locals = after.calls.at(-1)?.variables ?? new Map();
  const calls = after.calls.slice(1);
  return (
    <div class="watch-memory">
      <section class="watch-all-variables" aria-label={say("Variables", "Переменные")}>
        <h3>{say("Variables", "Переменные")}</h3>
        {locals.size > 0 && (
          <VariableList variables={locals} changes={step.locals} boards={after.boards} />
        )}
        {calls.length > 0 && after.globals.size > 0 && (
          <p class="muted">{say("Global", "Глобальные")}</p>
        )}
        <VariableList variables={after.globals} changes={step.globals} boards={after.boards} />
      </section>
      {hasCalls && (
        <section aria-label={say("Calls", "Вызовы")}>
          <h3>{say("Calls", "Вызовы")}</h3>
          {calls.length > 0 ? <Calls calls={calls} /> : <p class="muted">{say("None", "Нет")}</p>}
        </section>
      )}
      <section aria-label={say("Output so far", "Уже выведено")}>
        <h3>{say("Output so far", "Уже выведено")}</h3>
        {after.output ? (
          <pre>{lastLines(after.output)}</pre>
        ) : (
          <p class="muted">{say("Nothing", "Ничего")}</p>
        )}
      </section>
    </div>
  );
}

function lastLines(output: string): string {
  const tail = output.slice(-1000).split("\n").slice(-13).join("\n");
  return tail === output ? output : `…\n${tail}`;
}
