// Retakes docs/images/vscode.png. Run it as `editors/test screenshot`.

import assert from "node:assert/strict";
import * as path from "node:path";
import { Workbench } from "../test/workbench";
import { REPOSITORY } from "./vsix";

const TEXT = `board: glinski
piece: knight

f11: d8, e8, g8, h8
b6: a3, c4, d6, d9, e7, e8
distance a1 l6: 4
count f6: ?

board: chess
position: white Kg6 Ra1, black Kg8
mate in 1: Ra8#
`;

async function main(): Promise<void> {
  const workbench = new Workbench();
  try {
    const editor = await workbench.start({
      program: "on PATH",
      files: { "knight.moves": TEXT },
      settings: {
        "breadcrumbs.enabled": false,
        "editor.lightbulb.enabled": "off",
        "editor.occurrencesHighlight": "off",
        "workbench.activityBar.location": "hidden",
        "workbench.colorTheme": "Dark Modern",
        "workbench.editor.editorActionsLocation": "hidden",
      },
    });
    await editor.open("knight.moves");
    await editor.press(...Array<string>(4).fill("ArrowDown"), "End");
    await editor.expectSquiggles("b6", "d6");
    await editor.command("View: Toggle Primary Side Bar Visibility");
    await editor.page.setViewportSize({ width: 900, height: 520 });
    await editor.command("movecheck: Show Board");
    await editor.webview().locator("svg", { hasText: "missing" }).waitFor();
    await editor.page.mouse.move(0, 0);
    const tabs = await editor.page.locator(".editor .tabs-container").first().boundingBox();
    assert.ok(tabs);
    await editor.page.screenshot({
      path: path.join(REPOSITORY, "docs/images/vscode.png"),
      clip: { x: 0, y: tabs.y, width: 900, height: 520 - tabs.y },
    });
  } finally {
    await workbench.stop();
  }
}

void main();
