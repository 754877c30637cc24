// The student's own programs for the Nano: their files, and an editor for each.

import type { Advice, Files } from "../engine/protocol";
import { translate, translateMarkup } from "../engine/words";
import { fill, getElement, make } from "../site/elements";
import { ask } from "./dialog";
import { colourCode, Editor, offerKeys } from "./editor";
import markup from "./projects.html";
import { showWarnings, showWords } from "./verdict";
import * as work from "./work";

const MOST_FILES = 40;
const GADGET = "gadget.h";

/** As isProjectName and isProjectFile in tools/inarow/course. */
export function isProjectPath(path: string): boolean {
  const taken =
    /^projects\/(nano-matrix|nano-lcd|lessons|build|engine|tests|tools|firmware|docs|cmake|solutions|backups)\//;
  return (
    /^projects\/[A-Za-z][\w-]{0,39}\/[A-Za-z0-9][\w-]*\.(c|h|md|txt)$/.test(path) &&
    !taken.test(path)
  );
}

export function listProjects(): string[] {
  return [
    ...new Set(
      work
        .listFiles()
        .filter(isProjectPath)
        .map((path) => path.split("/")[1] ?? ""),
    ),
  ];
}

export function readProject(name: string): Files {
  const paths = work.listFiles().filter((path) => path.startsWith(`projects/${name}/`));
  return Object.fromEntries(paths.map((path) => [path.replace(/.*\//, ""), work.readFile(path)]));
}

/** Leaves a project that is there as it is. Tells whether there is one afterwards. */
export function startProject(name: string, example: string | null): boolean {
  const folder = `projects/${name}`;
  if (!isProjectPath(`${folder}/main.c`)) {
    void ask(translate("New project"), [
      translate('A project cannot be called "%s". Choose another word.', name),
    ]);
    return false;
  }
  const template = Object.entries(COURSE.texts).filter(([path]) => path.startsWith("project/"));
  const files = Object.hasOwn(COURSE.texts, example ?? "")
    ? [["project/main.c", COURSE.texts[example ?? ""]]]
    : template;
  for (const [path = "", text = ""] of listProjects().includes(name) ? [] : files) {
    work.writeFile(path.replace("project", folder), text);
  }
  return true;
}

export class ProjectEditor {
  private name = "";
  private shown = "main.c";
  private readonly panes = new Map<string, { element: HTMLElement; editor?: Editor }>();

  /** `run` puts a project on the board. */
  constructor(run: (name: string) => void) {
    getElement("projects").innerHTML = translateMarkup(markup);
    const onSubmit = (form: string, input: string, action: (text: string) => void): void =>
      getElement(form).addEventListener("submit", (event) => {
        event.preventDefault();
        action(getElement<HTMLInputElement>(input).value);
        getElement<HTMLInputElement>(input).value = "";
      });
    onSubmit("project-form", "project-name", (name) => startProject(name, null) && run(name));
    onSubmit("project-more", "project-file", (file) => this.addFile(file));
    const start = (): void => {
      (document.activeElement as HTMLElement).blur(); // The keys are now meant for the board.
      run(this.name);
    };
    getElement("project-run").addEventListener("click", start);
    getElement("project").addEventListener("keydown", (event) => {
      if ((event.ctrlKey || event.metaKey) && (event.key === "Enter" || event.key === "s")) {
        event.preventDefault();
        start();
      }
    });
    offerKeys(getElement("keys"), () => this.findPane(this.shown).editor);
  }

  private addFile(file: string): void {
    const files = Object.keys(readProject(this.name));
    if (!files.includes(file) && files.length >= MOST_FILES) {
      void ask(translate("New file"), [
        translate("A project has at most %s files. A file that you empty is gone.", MOST_FILES),
      ]);
      return;
    }
    if (!files.includes(file) && file !== GADGET) {
      work.writeFile(`projects/${this.name}/${file}`, `// ${file}\n`);
    }
    this.show(file);
  }

  private findPane(file: string): { element: HTMLElement; editor?: Editor } {
    const path = `projects/${this.name}/${file}`;
    const known = this.panes.get(path);
    const element =
      file === GADGET ? make("pre", ...colourCode(COURSE.texts[GADGET] ?? "")) : make("div");
    const pane = known ?? {
      element: file === GADGET ? Object.assign(element, { tabIndex: 0 }) : element,
      editor: file === GADGET ? undefined : new Editor(element, path, () => {}, file),
    };
    this.panes.set(path, pane);
    return pane;
  }

  private show(shown: string): void {
    this.shown = shown;
    const tabs = [...new Set([...Object.keys(readProject(this.name)), shown, GADGET])].map(
      (file) => {
        const tab = make("button", file);
        tab.setAttribute("role", "tab");
        tab.setAttribute("aria-selected", String(file === shown));
        tab.addEventListener("click", () => {
          this.show(file);
          getElement("project-tabs").querySelector<HTMLElement>("[aria-selected=true]")?.focus();
        });
        return tab;
      },
    );
    fill(getElement("project-tabs"), ...tabs);
    fill(getElement("project-files"), this.findPane(shown).element);
  }

  /** Takes an empty name for none. */
  open(name: string): void {
    getElement("project").hidden = name === "";
    document.body.classList.toggle("has-project", name !== "");
    if (name !== "" && name !== this.name) {
      this.name = name;
      this.show("main.c");
    }
  }

  /** Tells whether the project has been built. */
  showAdvice(advice: Advice[]): boolean {
    const failed = advice.find(({ verdict }) => verdict.problem !== null);
    for (const { file, verdict } of advice) {
      if (file !== null) {
        this.findPane(file).editor?.markRemarks(verdict);
      }
    }
    if (failed?.file) {
      this.show(failed.file);
    }
    const warned = advice.filter(({ verdict }) => verdict.warnings.length > 0);
    fill(
      getElement("project-advice"),
      ...(failed
        ? [
            make(
              "p",
              make(
                "b.bad",
                failed.file === null
                  ? translate("The program does not compile.")
                  : translate("%s does not compile.", failed.file),
              ),
            ),
            ...showWords(failed.outcome),
          ]
        : warned.flatMap(({ file, verdict }) => [
            make("p", translate("In %s:", file ?? "")),
            ...showWarnings(verdict.warnings),
          ])),
    );
    return failed === undefined;
  }
}
