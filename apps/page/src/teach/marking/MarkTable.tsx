import { CircleCheck, CircleDashed, CircleHelp, CircleX } from "lucide-preact";
import type { JSX } from "preact";
import { linkTo } from "../../shell/route";
import { say, tell } from "../../words";
import type { Mark, Sheet } from "./services";

const looks = {
  waiting: { Icon: CircleDashed, tone: "muted" },
  accepted: { Icon: CircleCheck, tone: "good" },
  failed: { Icon: CircleX, tone: "bad" },
  unchecked: { Icon: CircleHelp, tone: "warning" },
};

function MarkCell({ mark, href }: { mark: Mark | null; href?: string }): JSX.Element {
  if (!mark) {
    return (
      <td class="muted">
        <span aria-hidden="true">—</span>
        <span class="unseen">{say("No solution", "Нет решения")}</span>
      </td>
    );
  }
  const { Icon, tone } = looks[mark.standing];
  return (
    <td class={`mark ${tone}`}>
      <a href={href}>
        <Icon />
        {mark.standing === "waiting" && !href ? say("Waiting", "В очереди") : tell(mark.outcome)}
      </a>
    </td>
  );
}

/** Pupils by tasks. Once there are pages, a name leads to one, and a cell to its place there. */
export function MarkTable({ sheet, hasPages }: { sheet: Sheet; hasPages: boolean }): JSX.Element {
  const pageOf = (row: number, ...task: string[]): string | undefined =>
    hasPages ? linkTo("teach", "pupil", String(row + 1), ...task) : undefined;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
    <section class="mark-table" tabIndex={0} aria-label={say("Marks", "Результаты")}>
      <table>
        <thead>
          <tr>
            <th scope="col">{say("Pupil", "Ученик")}</th>
            {sheet.tasks.map(({ name, title }) => (
              <th scope="col" key={name} title={tell(title)}>
                {name}
              </th>
            ))}
            <th scope="col">{say("Solved", "Решено")}</th>
          </tr>
        </thead>
        <tbody>
          {sheet.rows.map(({ pupil, marks, solved }, row) => (
            <tr key={pupil}>
              <th scope="row">
                <a href={pageOf(row)}>{pupil}</a>
              </th>
              {sheet.tasks.map(({ name }, column) => (
                <MarkCell key={name} mark={marks[column] ?? null} href={pageOf(row, name)} />
              ))}
              <td>{solved}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
