// The commands of the palette.

import {
  commands,
  ConfigurationTarget,
  type Disposable,
  type LogOutputChannel,
  Position,
  Range,
  window,
  workspace,
} from "vscode";
import type { Panel } from "./panel";
import type { Server } from "./server";

const FIRST_FILE = `# One claim to a line: a question, a colon and its answer. Write ? to be told.
board: chess
piece: knight

a1: b3, c2
d4: ?
`;

export function registerCommands(server: Server, panel: Panel, log: LogOutputChannel): Disposable[] {
  const actions: Record<string, () => unknown> = {
    restart: () => server.restart(),
    stop: () => server.stop(),
    showLog: () => {
      log.show(true);
    },
    showBoard: panel.show.bind(panel),
    stepBack: panel.act.bind(panel, { kind: "back" }),
    stepForward: panel.act.bind(panel, { kind: "forward" }),
    flipBoard: panel.act.bind(panel, { kind: "flip" }),
    newFile: () => newFile(panel),
    togglePractice,
  };
  return Object.entries(actions).map(([name, action]) => commands.registerCommand(`movecheck.${name}`, () => action()));
}

async function newFile(panel: Panel): Promise<void> {
  const document = await workspace.openTextDocument({ language: "moves", content: FIRST_FILE });
  const end = new Position(document.lineCount - 2, document.lineAt(document.lineCount - 2).text.length);
  await window.showTextDocument(document, { selection: new Range(end, end) });
  panel.show();
}

/** Changes the setting where it is in force, since a folder's own would hide a change to the user's. */
async function togglePractice(): Promise<void> {
  const settings = workspace.getConfiguration("movecheck");
  const inFolder = settings.inspect("practice")?.workspaceValue !== undefined;
  const target = inFolder ? ConfigurationTarget.Workspace : ConfigurationTarget.Global;
  await settings.update("practice", !settings.get("practice"), target);
}
