import type { Message } from "./engine/values";
import { language } from "./shell/preferences";

/** A message in the user's language. A component that calls it follows a change of language. */
export function tell(message: Message): string {
  return message[language.value];
}

/** The page's own words stand where they are used, in both languages, as the core's do. */
export function say(en: string, ru: string): string {
  return tell({ en, ru });
}
