import { readFile } from "node:fs/promises";
import type { Locator, Page } from "@playwright/test";
import { expect } from "./page";

export const samples = new URL("../../../../tests/samples/", import.meta.url);

export const sample = (path: string) => readFile(new URL(path, samples), "utf8");

export const editorOf = (page: Page) =>
  page.getByRole("textbox", { name: /Your program|Ваша программа/ });

export async function write(page: Page, source: string) {
  await editorOf(page).press("Control+a");
  await page.keyboard.insertText(source);
}

/** The result for this very program, and not the one that was shown before. */
async function resultOf(page: Page, source: string, action: RegExp): Promise<Locator> {
  const result = page.getByRole("region", { name: /^(Result of the|Результат)/ });
  const staleness = page.getByText(/has changed since|программа изменилась/);
  await write(page, source);
  await page.getByRole("button", { name: action }).press("Enter");
  await expect(staleness).toBeHidden();
  await expect(result).toBeVisible();
  return result;
}

export const run = (page: Page, source: string) => resultOf(page, source, /^(Run|Запустить)$/);

export const check = (page: Page, source: string) =>
  resultOf(page, source, /^(Check on all tests|Проверить на всех тестах)$/);
