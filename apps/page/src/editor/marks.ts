import { RangeSet, StateEffect, StateField, type Text } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  GutterMarker,
  gutterLineClass,
} from "@codemirror/view";

interface Lines {
  readonly errorLine?: number | null;
  readonly currentLine?: number | null;
}

export const markLines = StateEffect.define<Lines>();

class NumberClass extends GutterMarker {
  constructor(override readonly elementClass: string) {
    super();
  }
}

function hasLine(text: Text, line: number | null | undefined): line is number {
  return !!line && line >= 1 && line <= text.lines;
}

/** Where each marked line starts, and its CSS class. */
function marked(text: Text, { errorLine, currentLine }: Lines): [at: number, name: string][] {
  const classes = [
    [errorLine, "cm-error-line"],
    [currentLine, "cm-current-line"],
  ] as const;
  return classes.flatMap(([line, name]) =>
    hasLine(text, line) ? [[text.line(line).from, name]] : [],
  );
}

/** A marked line has a colour, and a sign beside its number. */
export const lineMarks = StateField.define<Lines>({
  create: () => ({}),
  update: (lines, { effects }) => effects.find((effect) => effect.is(markLines))?.value ?? lines,
  provide: (field) => [
    EditorView.decorations.compute([field, "doc"], (state): DecorationSet => {
      const lines = marked(state.doc, state.field(field));
      return Decoration.set(
        lines.map(([at, name]) => Decoration.line({ class: name }).range(at)),
        true,
      );
    }),
    gutterLineClass.compute([field, "doc"], (state) => {
      const lines = marked(state.doc, state.field(field));
      return RangeSet.of(
        lines.map(([at, name]) => new NumberClass(name).range(at)),
        true,
      );
    }),
  ],
});

/** Scrolls the editor alone: CodeMirror's own way would also move the page under the user. */
export function revealLine(view: EditorView, line: number): void {
  view.requestMeasure({
    read: ({ state: { doc } }) => hasLine(doc, line) && view.lineBlockAt(doc.line(line).from),
    write: (block, { scrollDOM: box }) => {
      if (!block) return;
      const isSeen =
        block.top >= box.scrollTop &&
        block.bottom + block.height <= box.scrollTop + box.clientHeight;
      if (!isSeen) box.scrollTop = block.top - box.clientHeight / 2;
    },
  });
}
