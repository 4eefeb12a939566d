import { expect, test } from "vitest";
import { unwrapped } from "../../src/teach/picked";

const file = new File([], "A.py");

test("paths are taken within the one folder that was chosen", () => {
  expect(unwrapped([{ path: "9B" }, { path: "9B/1" }, { path: "9B/2/A.py", file }])).toEqual({
    name: "9B",
    picked: [{ path: "1" }, { path: "2/A.py", file }],
  });
});

test("several folders, or one file, keep their paths", () => {
  const folders = [
    { path: "1/A.py", file },
    { path: "10/A.py", file },
  ];
  expect(unwrapped(folders).picked).toEqual(folders);
  const archive = [{ path: "9B.zip", file }];
  expect(unwrapped(archive)).toEqual({ name: "9B.zip", picked: archive });
});
