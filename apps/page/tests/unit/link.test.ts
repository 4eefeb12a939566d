import { deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { packTask, unpackTask } from "../../src/teach/own/link";
import { firstLink } from "../fixtures/link-1";

const linkOf = (value: unknown) => ["1", deflateSync(JSON.stringify(value)).toString("base64url")];
const taskWith = (contents: string) => ({ name: "комнаты", files: [{ path: "a", contents }] });

test("a link of version 1 opens", async () => {
  const { name, files } = await unpackTask(firstLink);
  expect(name).toBe("walls");
  expect(files?.[0]?.contents).toContain("<b>Стены</b>");
});

test("a task comes back from its link, which needs no escaping", async () => {
  const task = taskWith("Привет 😀\n".repeat(1000));
  const link = await packTask(task);
  expect(link.join("/")).toMatch(/^1\/[\w-]{50,300}$/);
  expect(await unpackTask(link)).toEqual(task);
});

test("a link that is cut short anywhere says so", async () => {
  const [version, data] = firstLink;
  for (let length = 0; length < data.length; length++) {
    await expect(unpackTask([version, data.slice(0, length)])).rejects.toThrow("cut short");
  }
  await expect(unpackTask([])).rejects.toThrow("cut short");
});

test("a link that holds no task, or a name that is a path, is damaged", async () => {
  for (const value of [null, { name: "A" }, { name: "../A", files: [] }]) {
    await expect(unpackTask(linkOf(value))).rejects.toThrow("damaged");
  }
});

test("a newer link, and one that unpacks to too much, are refused", async () => {
  const huge = taskWith("#".repeat(2 << 20));
  await expect(unpackTask(["2", "anything"])).rejects.toThrow("newer release");
  await expect(unpackTask(linkOf(huge))).rejects.toThrow("up to 1 MB");
  await expect(packTask(huge)).rejects.toThrow("up to 1 MB");
});
