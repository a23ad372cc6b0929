// The language client: how the server is run, and what it is told.

import { type OutputChannel, workspace } from "vscode";
import {
  DidChangeConfigurationNotification,
  type DynamicFeature,
  LanguageClient,
  RevealOutputChannelOn,
  type StaticFeature,
  type TextDocumentFilter,
} from "vscode-languageclient/node";
import { ANSWER_FILES, CHESS_FILES, checkedDocuments } from "./documents";

/**
 * VS Code chooses among the sources of formatting, colours and folds for a document. Merely being
 * a candidate would disturb someone else's kind of file.
 */
const NARROWED: Partial<Record<string, TextDocumentFilter[]>> = {
  "textDocument/formatting": ANSWER_FILES,
  "textDocument/rangeFormatting": ANSWER_FILES,
  "textDocument/semanticTokens": CHESS_FILES,
  "textDocument/foldingRange": CHESS_FILES,
};

export class Client extends LanguageClient {
  constructor(program: string, log: OutputChannel) {
    const level = workspace.getConfiguration("movecheck").get<string>("logLevel");
    super(
      "movecheck",
      "movecheck",
      { command: program, args: ["server"], options: { env: { ...process.env, MOVECHECK_LOG: level } } },
      {
        documentSelector: checkedDocuments(),
        initializationOptions: serverSettings,
        outputChannel: log,
        revealOutputChannelOn: RevealOutputChannelOn.Never,
      },
    );
  }

  async sendSettings(): Promise<void> {
    await this.sendNotification(DidChangeConfigurationNotification.type, { settings: { movecheck: serverSettings() } });
  }

  override registerFeature(feature: StaticFeature | DynamicFeature<unknown>): void {
    const documents = "registrationType" in feature && NARROWED[feature.registrationType.method];
    if (documents) {
      const initialize = feature.initialize.bind(feature);
      feature.initialize = (capabilities) => {
        initialize(capabilities, documents);
      };
    }
    super.registerFeature(feature);
  }
}

function serverSettings(): Record<string, boolean | undefined> {
  const settings = workspace.getConfiguration("movecheck");
  return { boardImages: settings.get("boardImages"), practice: settings.get("practice") };
}
