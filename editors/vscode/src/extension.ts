import type MarkdownIt from "markdown-it";
import { type ExtensionContext, window, workspace } from "vscode";
import { registerCommands } from "./commands";
import { Panel } from "./panel";
import { Preview } from "./preview";
import { Server } from "./server";
import { showStatus } from "./status-bar";
import { TypingWatch } from "./typing";

/** The other settings reach a running server. */
const READ_AT_START = ["movecheck.path", "movecheck.languages", "movecheck.logLevel"];

let running: Server | undefined;

export function activate(context: ExtensionContext): { extendMarkdownIt(markdown: MarkdownIt): MarkdownIt } {
  const log = window.createOutputChannel("movecheck", { log: true });
  const typing = new TypingWatch();
  const server = new Server(context.asAbsolutePath("bin"), log, { handleDiagnostics: typing.handleDiagnostics });
  const panel = new Panel(context.extensionUri, server);
  const preview = new Preview(server);
  running = server;
  context.subscriptions.push(
    log,
    typing.start(),
    preview.start(),
    showStatus(server),
    ...registerCommands(server, panel, log),
    window.registerWebviewPanelSerializer("movecheck.board", {
      deserializeWebviewPanel: (restored) => {
        panel.adopt(restored);
        return Promise.resolve();
      },
    }),
    workspace.onDidOpenTextDocument(() => {
      server.startIfNeeded();
    }),
    workspace.onDidGrantWorkspaceTrust(() => {
      server.reconfigure();
    }),
    workspace.onDidChangeConfiguration((change) => {
      if (READ_AT_START.some((name) => change.affectsConfiguration(name))) server.reconfigure();
      else if (change.affectsConfiguration("movecheck")) void server.sendSettings();
    }),
  );
  server.startIfNeeded();
  void server.startForFolder();
  return { extendMarkdownIt: (markdown) => preview.extend(markdown) };
}

export async function deactivate(): Promise<void> {
  await running?.stop();
}
