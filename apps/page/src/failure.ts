import type { Message } from "./engine/values";

/** An error whose words are meant for the user. */
export class Failure extends Error {
  readonly words: Message;

  constructor(words: Message) {
    super(words.en);
    this.words = words;
  }
}

export function wordsFor(error: unknown): Message {
  if (error instanceof Failure) return error.words;
  return { en: `Something went wrong: ${error}`, ru: `Что-то пошло не так: ${error}` };
}
