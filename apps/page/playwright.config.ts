import { defineConfig } from "@playwright/test";

const port = Number(process.env.GRIDLORE_TEST_PORT ?? 4174);
// The site is tested from a subfolder, and with no special headers, as a school would host it.
const folder = "/school/gridlore/";

export default defineConfig({
  testDir: "tests/browser",
  outputDir: "../../build/page-tests",
  fullyParallel: true,
  forbidOnly: true,
  workers: "100%",
  reporter: "list",
  // Generous, since no test is about speed.
  timeout: 240_000,
  expect: { timeout: 90_000 },
  use: {
    baseURL: `http://localhost:${port}${folder}`,
    locale: "en-GB",
    // Only the tests of working offline want each new profile to store the whole site.
    serviceWorkers: "block",
    launchOptions: { executablePath: process.env.CHROMIUM },
  },
  webServer: { command: `vite preview --base ${folder} --port ${port} --strictPort`, port },
});
