export interface Paragraph {
  readonly text: string;
  readonly isListing: boolean;
}

/** Each line is a paragraph, but indented lines that follow each other are one listing. */
export function paragraphsOf(section: string): Paragraph[] {
  const texts = section.match(/^ .*(\n .*)*|^.+/gm) ?? [];
  return texts.map((text) => ({ text, isListing: text.startsWith(" ") }));
}
