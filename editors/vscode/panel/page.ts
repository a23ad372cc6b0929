// The script of the board's page. It shows what it is sent, and reports clicks and keys.

import type { Action, View } from "./messages";

const editor = acquireVsCodeApi();

const KEYS: Partial<Record<string, Exclude<Action["kind"], "toggle">>> = {
  Home: "first",
  ArrowLeft: "back",
  ArrowRight: "forward",
  End: "last",
  f: "flip",
};

function element(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

function act(action: Action): void {
  editor.postMessage(action);
}

function code(text: string): HTMLElement {
  return Object.assign(document.createElement("code"), { textContent: text });
}

function show({ caption, svg, step, steps, editable }: View): void {
  element("caption").replaceChildren(...caption.split("`").map((part, index) => (index % 2 ? code(part) : part)));
  const picture = svg ? [new DOMParser().parseFromString(svg, "image/svg+xml").documentElement] : [];
  element("board").replaceChildren(...picture);
  element("board").classList.toggle("editable", editable);
  element("board").setAttribute("aria-label", caption);
  element("controls").hidden = !svg;
  element("stepping").hidden = steps === 0;
  element("advice").hidden = !editable;
  element("counter").textContent = `${String(step)} / ${String(steps)}`;
  // A button that is truly disabled would lose the focus, and with it the keys.
  for (const id of ["first", "back"]) element(id).ariaDisabled = String(step === 0);
  for (const id of ["forward", "last"]) element(id).ariaDisabled = String(step === steps);
}

for (const kind of ["first", "back", "forward", "last", "flip"] as const) {
  element(kind).addEventListener("click", () => {
    act({ kind });
  });
}

element("board").addEventListener("click", ({ target }) => {
  const cell = target instanceof Element && target.getAttribute("data-cell");
  if (cell) act({ kind: "toggle", cell });
});

window.addEventListener("keydown", (event) => {
  const kind = KEYS[event.key];
  if (!kind || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  act({ kind });
});

window.addEventListener("message", (event: MessageEvent<View>) => {
  show(event.data);
});

act({ kind: "ready" });
