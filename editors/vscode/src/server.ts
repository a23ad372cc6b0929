// The server's lifetime: it starts with the first document that it checks.

import { commands, languages, type OutputChannel, window, workspace } from "vscode";
import { findBinary } from "./binary";
import { Client } from "./client";
import { checkedDocuments } from "./documents";

export class Server {
  private client: Client | undefined;
  private wanted = false;
  /** Starts and stops take turns, so that two servers never run at once. */
  private turn = Promise.resolve();

  constructor(
    private readonly bundled: string,
    private readonly log: OutputChannel,
  ) {}

  startIfNeeded(): void {
    if (this.wanted) return;
    const checked = checkedDocuments();
    if (workspace.textDocuments.some((document) => languages.match(checked, document))) void this.restart();
  }

  sendSettings(): Promise<void> {
    return this.inTurn(async () => {
      if (this.client?.isRunning()) await this.client.sendSettings();
    });
  }

  /** Takes up a setting that is read only at the start. */
  reconfigure(): void {
    if (this.wanted) void this.restart();
    else this.startIfNeeded();
  }

  restart(): Promise<void> {
    this.wanted = true;
    void this.stop();
    return this.inTurn(() => this.start());
  }

  stop(): Promise<void> {
    return this.inTurn(async () => {
      const client = this.client;
      this.client = undefined;
      if (client?.needsStop()) await client.dispose();
    });
  }

  private inTurn(step: () => Promise<void>): Promise<void> {
    this.turn = this.turn.then(step).catch((error: unknown) => {
      this.log.appendLine(String(error));
    });
    return this.turn;
  }

  private async start(): Promise<void> {
    const search = findBinary({
      setting: workspace.getConfiguration("movecheck").get<string | null>("path") ?? "",
      bundled: this.bundled,
      searchPath: process.env.PATH ?? "",
      trustedFolder: workspace.isTrusted ? workspace.workspaceFolders?.[0]?.uri.fsPath : undefined,
    });
    if ("problem" in search) {
      void this.report(search.problem);
      return;
    }
    this.log.appendLine(`Starting ${search.program}`);
    this.client = new Client(search.program, this.log);
    await this.client.start();
  }

  private async report(problem: string): Promise<void> {
    this.log.appendLine(problem);
    const choice = await window.showErrorMessage(problem, "Open Settings", "Try Again");
    if (choice === "Open Settings") await commands.executeCommand("workbench.action.openSettings", "movecheck.path");
    if (choice === "Try Again") await this.restart();
  }
}
