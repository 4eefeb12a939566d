import { expect, test } from "vitest";
import { paragraphsOf } from "../../src/tasks/paragraphs";

test("indented lines that follow each other are one listing", () => {
  expect(paragraphsOf("One.\nTwo:\n  #.\n  .#\nThree.")).toEqual([
    { text: "One.", isListing: false },
    { text: "Two:", isListing: false },
    { text: "  #.\n  .#", isListing: true },
    { text: "Three.", isListing: false },
  ]);
});
