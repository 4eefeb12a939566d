import * as v from "valibot";
import { Failure } from "../../failure";
import type { Task } from "../../tasks/task";

/** Version 1 is a Task as JSON, deflated with zlib's checksum, in base64url. */
const version = "1";
const mostBytes = 1 << 20;
const mostFiles = 1000;

/** What Windows forbids in a file's name, and what would hide a file. */
export const unfitForName = /[\\/:*?"<>|\p{C}]|^[.\s]+/gu;
export const longestName = 60;

const LinkedTask = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    name: v.pipe(
      v.string(),
      v.nonEmpty(),
      v.maxLength(longestName),
      v.check((name) => name.search(unfitForName) < 0),
    ),
    files: v.pipe(
      v.array(v.object({ path: v.pipe(v.string(), v.maxLength(255)), contents: v.string() })),
      v.maxLength(mostFiles),
    ),
  }),
);

const damaged = new Failure({
  en: "This link is cut short or damaged. Messengers do that to long links: copy all of it, or ask for it again in a file.",
  ru: "Ссылка обрезана или повреждена. Так бывает с длинными ссылками в мессенджерах: скопируйте её целиком или попросите прислать в файле.",
});
const tooBig = new Failure({
  en: "A link holds up to 1 MB and 1,000 files, and this task has more. It can be handed out as a folder.",
  ru: "В ссылку помещается до 1 МБ и до 1000 файлов, а задача больше. Её можно раздать папкой.",
});
const newer = new Failure({
  en: "This link was made by a newer release of the page. Go online, reload the page, and press “Load the new release” at its foot.",
  ru: "Ссылка создана более новой версией страницы. Подключитесь к интернету, перезагрузите страницу и нажмите внизу «Загрузить новую версию».",
});

/** The parts of an address that hold the whole task. */
export async function packTask(task: Required<Task>): Promise<string[]> {
  const json = new Blob([JSON.stringify(task)]);
  if (json.size > mostBytes || task.files.length > mostFiles) throw tooBig;
  const packed = await new Response(
    json.stream().pipeThrough(new CompressionStream("deflate")),
  ).bytes();
  const base64 = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(""));
  return [version, base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")];
}

/** It stops at the limit, since a short link may unpack to gigabytes. */
async function inflated(base64url: string): Promise<string> {
  const binary = atob(base64url.replaceAll("-", "+").replaceAll("_", "/"));
  const packed = new Blob([Uint8Array.from(binary, (byte) => byte.charCodeAt(0))]);
  const reader = packed.stream().pipeThrough(new DecompressionStream("deflate")).getReader();
  const chunks: BlobPart[] = [];
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    if (size > mostBytes) throw tooBig;
    chunks.push(next.value);
  }
  return new Blob(chunks).text();
}

export async function unpackTask([linkVersion, data = ""]: readonly string[]): Promise<Task> {
  if (linkVersion !== version) throw Number(linkVersion) > Number(version) ? newer : damaged;
  try {
    return v.parse(LinkedTask, await inflated(data));
  } catch (error) {
    throw error instanceof Failure ? error : damaged;
  }
}
