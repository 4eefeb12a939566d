import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type Locator, type Page } from "@playwright/test";

/** Every test also fails if the page throws, or asks another host for anything. */
export const test = base.extend({
  page: async ({ page, context, baseURL }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(String(error)));
    context.on("request", (request) => {
      const url = request.url();
      if (url.startsWith("http") && !url.startsWith(baseURL ?? "")) faults.push(`asked for ${url}`);
    });
    await use(page);
    expect(faults).toEqual([]);
  },
});

export { expect };

export const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** Where a cell's centre is on a board's canvas, for `click` and `tap`. */
export async function cellOn(board: Locator, row: number, column: number) {
  const [left, top, side] = ((await board.getAttribute("data-layout")) ?? "")
    .split(" ")
    .map(Number);
  return { position: { x: left + (column + 0.5) * side, y: top + (row + 0.5) * side } };
}

export async function pressCell(board: Locator, row: number, column: number) {
  await board.click(await cellOn(board, row, column));
}

/** No serious finding by axe, and nothing wider than the screen. */
export async function expectUsable(page: Page) {
  const { violations } = await new AxeBuilder({ page }).exclude("iframe").setLegacyMode().analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`)).toEqual([]);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBeLessThanOrEqual(page.viewportSize()?.width ?? 0);
}
