// Retakes docs/images/vscode.png. Run it as `editors/test screenshot`.

import assert from "node:assert/strict";
import * as path from "node:path";
import { Workbench } from "../test/workbench";
import { REPOSITORY } from "./vsix";

const TEXT = "board: glinski\npiece: knight\n\nf11: d8, e8, g8, h8\nb6: a3, c4, d6, d9, e7, e8\n";
const MARGIN = 10;

async function main(): Promise<void> {
  const workbench = new Workbench();
  try {
    const editor = await workbench.start({
      program: "on PATH",
      files: { "knight.moves": TEXT },
      settings: {
        "breadcrumbs.enabled": false,
        "editor.hover.above": false,
        "editor.occurrencesHighlight": "off",
        "editor.renderLineHighlight": "none",
        "workbench.colorTheme": "Dark Modern",
        "workbench.editor.editorActionsLocation": "hidden",
      },
    });
    await editor.open("knight.moves");
    await editor.press("ControlOrMeta+End");
    await editor.expectSquiggles("b6", "d6");
    const hover = await (await editor.hoverForBoard(1)).boundingBox();
    const tabs = await editor.page.locator(".editor .tabs-container").boundingBox();
    assert.ok(hover && tabs);
    const [width, height] = [hover.x + hover.width + MARGIN - tabs.x, hover.y + hover.height + MARGIN - tabs.y];
    await editor.page.screenshot({
      path: path.join(REPOSITORY, "docs/images/vscode.png"),
      clip: { x: tabs.x, y: tabs.y, width, height },
    });
  } finally {
    await workbench.stop();
  }
}

void main();
