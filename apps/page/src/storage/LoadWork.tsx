import { Upload } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { OpenButton } from "../ui/files";
import { ErrorNotice, Notice } from "../ui/Notice";
import { useJob } from "../ui/work";
import { say } from "../words";
import { merged, unpackWork } from "./archive";
import { standingOf, teachersNameIn, type Work, works } from "./work";

interface Loading {
  readonly loaded: number;
  readonly clashes: readonly [id: string, work: Work][];
  readonly skipped: readonly string[];
}

async function load(file: File, builtInNames: readonly string[]): Promise<Loading> {
  const unpacked = unpackWork(new Uint8Array(await file.arrayBuffer()), builtInNames);
  const clashes: [string, Work][] = [];
  for (const [id, work] of unpacked.works) {
    const both = merged(works.at(id).value.peek(), work);
    if (both) works.at(id).save(both);
    else clashes.push([id, work]);
  }
  return { loaded: unpacked.works.size - clashes.length, clashes, skipped: unpacked.skipped };
}

interface VersionProps {
  work: Work | undefined;
  action: string;
  onChoose: () => void;
}

function Version({ work, action, onChoose }: VersionProps): JSX.Element {
  return (
    <div class="stack">
      <button type="button" onClick={onChoose}>
        {action}
        {standingOf(work) === "solved" && say(" (accepted)", " (принята)")}
      </button>
      <pre>{work?.source}</pre>
    </div>
  );
}

function Clash({ id, loaded }: { id: string; loaded: Work }): JSX.Element | null {
  const [isSettled, setSettled] = useState(false);
  if (isSettled) return null;
  const stored = works.at(id);
  const here = stored.value.value;
  const choose = (chosen: Work | undefined, other: Work | undefined): void => {
    stored.save(chosen && { ...chosen, accepted: chosen.accepted ?? other?.accepted });
    setSettled(true);
  };
  const name = teachersNameIn(id) ?? id;
  return (
    <section class="stack" aria-label={name}>
      <Notice tone="warning">
        {say(
          `Task ${name}: this device and the file have different work. Nothing changes until you choose.`,
          `Задача ${name}: на устройстве и в файле разные решения. Пока вы не выберете, ничего не изменится.`,
        )}
      </Notice>
      <div class="columns">
        <Version
          work={here}
          action={say("Keep this device's program", "Оставить программу с устройства")}
          onChoose={() => choose(here, loaded)}
        />
        <Version
          work={loaded}
          action={say("Take the file's program", "Взять программу из файла")}
          onChoose={() => choose(loaded, here)}
        />
      </div>
    </section>
  );
}

function Outcome({ loaded, clashes, skipped }: Loading): JSX.Element {
  const paths = skipped.slice(0, 10).join(", ") + (skipped.length > 10 ? "…" : "");
  return (
    <>
      <Notice tone={loaded > 0 ? "good" : "info"}>
        <p>{say(`Tasks loaded: ${loaded}.`, `Загружено задач: ${loaded}.`)}</p>
        {paths && (
          <p>
            {say(
              `Left out, as they are not Python programs in UTF-8 named after a task: ${paths}`,
              `Пропущено, так как это не программы на Python в UTF-8 с именем задачи: ${paths}`,
            )}
          </p>
        )}
      </Notice>
      {clashes.map(([id, work]) => (
        <Clash key={id} id={id} loaded={work} />
      ))}
    </>
  );
}

/** Takes in a zip from <DownloadWork>. Where it would replace a program, it asks. */
export function LoadWork({ builtInNames }: { builtInNames: readonly string[] }): JSX.Element {
  const job = useJob<Loading>();
  return (
    <>
      <div>
        <OpenButton accept=".zip" onFile={(file) => job.start(() => load(file, builtInNames))}>
          <Upload />
          {say("Load work from a file", "Загрузить решения из файла")}
        </OpenButton>
      </div>
      {job.error !== undefined && <ErrorNotice error={job.error} />}
      {job.result && <Outcome {...job.result} />}
    </>
  );
}
