// Which documents the server sees, and which of them are movecheck's own.

import { workspace } from "vscode";
import type { TextDocumentFilter } from "vscode-languageclient/node";

/** Leaves out the read-only copies that diff views and previews open. */
function byLanguage(...ids: string[]): TextDocumentFilter[] {
  return ids.flatMap((language) => ["file", "untitled"].map((scheme) => ({ language, scheme })));
}

export const ANSWER_FILES = byLanguage("moves");
export const CHESS_FILES = byLanguage("moves", "epd", "pgn");

export function checkedDocuments(): TextDocumentFilter[] {
  const extra = workspace.getConfiguration("movecheck").get<unknown>("languages");
  const ids = Array.isArray(extra) ? extra.filter((id) => typeof id === "string") : [];
  // CSV has a language id only if another extension gives it one.
  return [...CHESS_FILES, ...byLanguage("markdown", "csv", ...ids), { scheme: "file", pattern: "**/*.{csv,CSV}" }];
}
