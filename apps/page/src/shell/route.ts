import { signal } from "@preact/signals";

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part; // A link that was cut short; the screen that it names says what is wrong.
  }
}

function partsOf(hash: string): string[] {
  return hash.slice(1).split("/").filter(Boolean).map(decoded);
}

/** The address after `#`: `#/task/L` is ["task", "L"]. */
export const route = signal(partsOf(location.hash));

addEventListener("hashchange", () => {
  route.value = partsOf(location.hash);
});

export function linkTo(...parts: readonly string[]): string {
  return `#/${parts.map(encodeURIComponent).join("/")}`;
}
