import type { ComponentChildren, JSX } from "preact";
import { say } from "../words";
import { FindingView } from "./FindingView";
import type { Report } from "./findings";

interface Props {
  report: Report;
  /** Actions, such as a button that steps through the failing input. */
  children?: ComponentChildren;
}

export function ReportView({ report, children }: Props): JSX.Element {
  return (
    <FindingView finding={report} label={say("Result of the check", "Результат проверки")}>
      {children}
    </FindingView>
  );
}
