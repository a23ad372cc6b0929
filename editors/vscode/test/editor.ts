// What a user does and sees in the workbench.

import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import type { FrameLocator, Locator, Page } from "playwright-core";

/** Only a failure waits this long. */
export const TIMEOUT = Number(process.env.TIMEOUT_MS ?? 90_000);

/** Tries until the check passes. The workbench drops a key or a hover that comes too early. */
export async function eventually(check: () => unknown): Promise<void> {
  const deadline = Date.now() + TIMEOUT;
  for (;;) {
    try {
      await check();
      return;
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await pause(100);
    }
  }
}

/** For a step inside `eventually`. */
const BRIEFLY = { timeout: 5000 };

function plain(text: string): string {
  return text.replaceAll("\u00a0", " ");
}

export class Editor {
  constructor(readonly page: Page) {}

  inEditor(selector: string): Locator {
    return this.page.locator(`.editor-instance ${selector}`);
  }

  async open(name: string): Promise<void> {
    await this.page.locator(".explorer-folders-view").getByRole("treeitem", { name }).dblclick();
    await this.inEditor(`.monaco-editor.focused[data-uri$="/${name}"] .view-line`).first().waitFor();
  }

  /** Runs a command from the palette, by its whole title. */
  async command(title: string): Promise<void> {
    await eventually(async () => {
      await this.page.keyboard.press("F1");
      await this.page.locator(".quick-input-box input").fill(`>${title}`, BRIEFLY);
      await this.page.locator(".quick-input-list .label-name").getByText(title, { exact: true }).click(BRIEFLY);
    });
  }

  async type(text: string): Promise<void> {
    await this.page.keyboard.type(text);
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async text(): Promise<string> {
    const lines = await this.inEditor(".view-line").evaluateAll((all: HTMLElement[]) =>
      all.sort((a, b) => a.offsetTop - b.offsetTop).map((line) => line.textContent),
    );
    return plain(lines.join("\n"));
  }

  async expectText(expected: string): Promise<void> {
    await eventually(async () => {
      assert.equal(await this.text(), expected);
    });
  }

  /** Waits until exactly these pieces of text have a red squiggle under them. */
  async expectSquiggles(...expected: string[]): Promise<void> {
    await eventually(async () => {
      assert.deepEqual(await this.inEditor(".squiggly-error").evaluateAll(textAbove), expected);
    });
  }

  /** Waits until so many places have the three dots of a hint. */
  async expectHints(count: number): Promise<void> {
    await eventually(async () => {
      assert.equal(await this.inEditor(".squiggly-hint").count(), count);
    });
  }

  status(): Locator {
    return this.page.locator('[id="movecheck.movecheck.status"]');
  }

  async expectStatus(expected: string): Promise<void> {
    await eventually(async () => {
      assert.equal((await this.status().innerText(BRIEFLY)).trim(), expected);
    });
  }

  /** The page of the board or of a preview. */
  webview(): FrameLocator {
    return this.page.frameLocator("iframe.webview:visible").frameLocator("#active-frame");
  }

  /** Rests the mouse on a squiggle until the hover shows a picture. */
  async hoverForBoard(squiggle = 0): Promise<Locator> {
    const hover = this.page.locator(".monaco-hover:visible");
    await eventually(async () => {
      await this.page.mouse.move(0, 0);
      await this.inEditor(".squiggly-error")
        .nth(squiggle)
        .hover({ force: true, ...BRIEFLY });
      await hover.locator("img").waitFor(BRIEFLY);
      assert.ok(await hover.locator("img").evaluate((image: HTMLImageElement) => image.naturalWidth > 0));
    });
    return hover;
  }

  async quickFix(title: string): Promise<void> {
    await this.press("Escape");
    await this.inEditor(".squiggly-error").first().click({ force: true });
    await this.chooseAction(title);
  }

  /** Takes the first of the actions at the cursor, which has to be this one. */
  async chooseAction(title: string): Promise<void> {
    const action = this.page.locator(".action-widget .monaco-list-row", { hasText: title });
    await eventually(async () => {
      await this.press("Escape", "ControlOrMeta+.");
      await action.and(this.page.locator(".focused")).waitFor(BRIEFLY);
    });
    await this.press("Enter");
  }
}

/** Runs in the page: the characters that each squiggle is drawn under. */
function textAbove(squiggles: Element[]): string[] {
  return squiggles.map((squiggle) => {
    const box = squiggle.getBoundingClientRect();
    const lines = squiggle.closest(".monaco-editor")?.querySelector(".view-lines");
    const nodes = document.createTreeWalker(lines ?? squiggle, NodeFilter.SHOW_TEXT);
    let text = "";
    while (nodes.nextNode()) {
      const node = nodes.currentNode as Text;
      for (let at = 0; at < node.length; at++) {
        const range = new Range();
        range.setStart(node, at);
        range.setEnd(node, at + 1);
        const { x, y, width, height } = range.getBoundingClientRect();
        const [middle, level] = [x + width / 2, y + height / 2];
        if (box.left < middle && middle < box.right && box.top < level && level < box.bottom)
          text += node.data.charAt(at);
      }
    }
    return text;
  });
}
