import type { JSX } from "preact";
import { linkTo } from "../shell/route";
import { LinkTabs } from "../ui/Tabs";
import { say } from "../words";
import { MarkScreen } from "./marking/MarkScreen";
import { ResultScreen } from "./marking/ResultScreen";
import { DraftScreen } from "./own/DraftScreen";
import "./teach.css";

export function Teach({ path: [part, ...rest] }: { path: readonly string[] }): JSX.Element {
  if (part === "report") return <ResultScreen />;
  if (part === "pupil") return <ResultScreen pupil={Number(rest[0])} task={rest[1]} />;
  const isOwn = part === "task";
  const tabs = (
    <LinkTabs
      label={say("For teachers", "Учителю")}
      links={[
        { href: linkTo("teach"), name: say("Mark a class", "Проверка класса"), isCurrent: !isOwn },
        {
          href: linkTo("teach", "task"),
          name: say("Your own task", "Своя задача"),
          isCurrent: isOwn,
        },
      ]}
    />
  );
  return isOwn ? <DraftScreen tabs={tabs} /> : <MarkScreen tabs={tabs} />;
}
