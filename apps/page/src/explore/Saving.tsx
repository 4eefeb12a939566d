import { Download } from "lucide-preact";
import type { JSX } from "preact";
import { engine } from "../engine/engine";
import type { Language } from "../engine/values";
import { language } from "../shell/preferences";
import { download } from "../ui/files";
import { ErrorNotice } from "../ui/Notice";
import { useJob } from "../ui/work";
import { say } from "../words";
import { loadImage } from "./files";
import { type BoardExtension, boardExtensions, drawAnswer, type Question } from "./services";

interface Props<Extension> {
  /** Of the file, without its extension. */
  name: string;
  label: string;
  extensions: readonly Extension[];
  contents: (extension: Extension) => Promise<BlobPart>;
}

function SaveAs<Extension extends string>(props: Props<Extension>): JSX.Element {
  const { name, label, extensions, contents } = props;
  const job = useJob<void>();
  const save = (extension: Extension): void =>
    job.start(async () => download(`${name}.${extension}`, await contents(extension)));
  return (
    <div class="row save-as" aria-busy={job.isRunning}>
      <span class="muted">
        <Download />
        {label}
      </span>
      {extensions.map((extension) => (
        <button
          key={extension}
          type="button"
          aria-label={say(`Save ${name}.${extension}`, `Сохранить ${name}.${extension}`)}
          onClick={() => save(extension)}
        >
          {extension}
        </button>
      ))}
      {job.error !== undefined && <ErrorNotice error={job.error} />}
    </div>
  );
}

export function SaveBoard(props: Pick<Props<BoardExtension>, "name" | "contents">): JSX.Element {
  return <SaveAs label={say("Board", "Поле")} extensions={boardExtensions} {...props} />;
}

async function pngOf(svg: string): Promise<Blob> {
  const sharpness = 2;
  const image = await loadImage(new Blob([svg], { type: "image/svg+xml" }));
  const canvas = new OffscreenCanvas(sharpness * image.width, sharpness * image.height);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

interface PictureProps {
  name: string;
  svg: (language: Language) => Promise<string>;
}

export function SavePicture({ name, svg }: PictureProps): JSX.Element {
  return (
    <SaveAs
      name={name}
      label={say("Picture", "Рисунок")}
      extensions={["svg", "png"]}
      contents={(extension) =>
        extension === "svg" ? svg(language.value) : svg(language.value).then(pngOf)
      }
    />
  );
}

export function SaveAnswer({ question }: { question: Question }): JSX.Element {
  return (
    <SavePicture
      name={question.about === "ships" ? question.asked : question.about}
      svg={(language) => engine.call(drawAnswer, { question, language })}
    />
  );
}
