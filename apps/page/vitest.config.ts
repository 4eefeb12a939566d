import { defineConfig } from "vitest/config";

export default defineConfig({
  // Generous, since no test is about speed.
  test: { include: ["tests/unit/**/*.test.ts"], testTimeout: 120_000 },
});
