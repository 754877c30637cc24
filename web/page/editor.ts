// CodeMirror, set up for a beginner's C.

import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab, undo } from "@codemirror/commands";
import { cppLanguage } from "@codemirror/lang-cpp";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { highlightCode, tagHighlighter, tags } from "@lezer/highlight";
import type { Remark, Verdict } from "../engine/protocol";
import { translate } from "../engine/words";
import { make } from "../site/elements";
import { bindFile } from "./work";

/** The classes of the code in the texts. */
const COLOURS = tagHighlighter([
  { tag: tags.comment, class: "comment" },
  { tag: [tags.literal, tags.null], class: "literal" },
  { tag: [tags.keyword, tags.processingInstruction], class: "keyword" },
  { tag: tags.typeName, class: "type" },
]);

/** A tablet's keyboard makes these of what was meant as code. */
const PLAIN: Record<string, string> = {
  "“": '"',
  "”": '"',
  "„": '"',
  "‘": "'",
  "’": "'",
  "‚": "'",
};

const traceLine = StateEffect.define<number | null>();
const tracedLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, change) {
    const start = change.effects.find((effect) => effect.is(traceLine))?.value;
    if (typeof start === "number") {
      return Decoration.set(Decoration.line({ class: "traced-line" }).range(start));
    }
    return start === null || change.docChanged ? Decoration.none : marks;
  },
  provide: (field) => EditorView.decorations.from(field),
});

export function colourCode(code: string): (Node | string)[] {
  const parts: (Node | string)[] = [];
  const add = (text: string, style = ""): void => {
    parts.push(style === "" ? text : make(`span.${style.replaceAll(" ", ".")}`, text));
  };
  highlightCode(code, cppLanguage.parser.parse(code), COLOURS, add, () => add("\n"));
  return parts;
}

export class Editor {
  private readonly view: EditorView;

  constructor(
    parent: HTMLElement,
    path: string,
    onChange: () => void,
    label = translate("Your code"),
  ) {
    let save: ((text: string) => void) | undefined;
    let isShowing = false;
    const extensions = [
      [lineNumbers(), lintGutter(), history(), bracketMatching(), closeBrackets(), indentOnInput()],
      [cppLanguage, syntaxHighlighting(COLOURS), indentUnit.of("    "), tracedLine],
      // The workbench takes Ctrl-Enter, wherever the focus is.
      keymap.of([{ key: "Mod-Enter", run: () => true }]),
      keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap, indentWithTab]),
      EditorView.contentAttributes.of({
        "aria-label": label,
        "aria-description": translate(
          "Tab indents. To leave the editor, press Escape and then Tab.",
        ),
        tabindex: "0",
      }),
      EditorView.inputHandler.of((_view, _from, _to, text) => {
        const plain = PLAIN[text];
        return plain !== undefined && this.type(plain);
      }),
      EditorView.updateListener.of(({ docChanged }) => {
        if (docChanged && save !== undefined) {
          if (!isShowing) {
            save(this.text);
          }
          onChange();
        }
      }),
    ];
    this.view = new EditorView({ parent });
    save = bindFile(path, (text) => {
      isShowing = true;
      if (save === undefined) {
        this.view.setState(EditorState.create({ doc: text, extensions }));
      } else {
        this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert: text } });
      }
      isShowing = false;
    });
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  focus(): void {
    this.view.focus();
  }

  undo(): void {
    undo(this.view);
  }

  type(text: string): true {
    const options = { userEvent: "input.type", scrollIntoView: true };
    this.view.dispatch(this.view.state.replaceSelection(text), options);
    this.view.focus();
    return true;
  }

  /** Marks the line that a trace is at, or none. */
  markLine(number: number | null): void {
    const { doc } = this.view.state;
    const start = number !== null && number <= doc.lines ? doc.line(number).from : null;
    this.view.dispatch({ effects: traceLine.of(start) });
    if (start !== null) {
      // Only the editor scrolls: the page must hold still under the finger that steps.
      const { scrollDOM } = this.view;
      const { top, bottom } = this.view.lineBlockAt(start);
      if (top < scrollDOM.scrollTop || bottom + 8 > scrollDOM.scrollTop + scrollDOM.clientHeight) {
        scrollDOM.scrollTop = top - scrollDOM.clientHeight / 2;
      }
    }
  }

  markRemarks({ problem, warnings, status }: Verdict): void {
    const { doc } = this.view.state;
    const mark = (remark: Remark | null, severity: Diagnostic["severity"]): Diagnostic[] => {
      if (!remark?.line || remark.line > doc.lines || status === "not-started") {
        return [];
      }
      const { from, to, text } = doc.line(remark.line);
      const message = `${remark.message ?? ""}\n${remark.advice ?? ""}`;
      return [{ from: from + Math.max(text.search(/\S/), 0), to, severity, message }];
    };
    const marks = [mark(problem, "error"), ...warnings.map((warning) => mark(warning, "warning"))];
    this.view.dispatch(setDiagnostics(this.view.state, marks.flat()));
  }
}

/** Fills a bar with the keys that a tablet hides. */
export function offerKeys(bar: HTMLElement, getEditor: () => Editor | undefined): void {
  const indent = translate("Indent");
  const back = translate("Undo");
  for (const label of [..."{}[];&()=<>*|!", '"', "\\", indent, back]) {
    const key = bar.appendChild(Object.assign(make("button", label), { type: "button" }));
    // The editor keeps the focus, or a tablet would put its keyboard away.
    key.addEventListener("mousedown", (event) => event.preventDefault());
    key.addEventListener("click", () =>
      label === back ? getEditor()?.undo() : getEditor()?.type(label === indent ? "    " : label),
    );
  }
}
