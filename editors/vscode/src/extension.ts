import { commands, type ExtensionContext, window, workspace } from "vscode";
import { Server } from "./server";

/** The other settings reach a running server. */
const READ_AT_START = ["movecheck.path", "movecheck.languages", "movecheck.logLevel"];

let running: Server | undefined;

export function activate(context: ExtensionContext): void {
  const log = window.createOutputChannel("movecheck", "log");
  const server = new Server(context.asAbsolutePath("bin"), log);
  running = server;
  context.subscriptions.push(
    log,
    commands.registerCommand("movecheck.restart", () => server.restart()),
    commands.registerCommand("movecheck.showLog", () => {
      log.show();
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
}

export async function deactivate(): Promise<void> {
  await running?.stop();
}
