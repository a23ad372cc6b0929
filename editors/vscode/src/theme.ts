import { ColorThemeKind, window } from "vscode";

/** The editor's theme, as the server names it. */
export function theme(): "light" | "dark" {
  const { kind } = window.activeColorTheme;
  return kind === ColorThemeKind.Light || kind === ColorThemeKind.HighContrastLight ? "light" : "dark";
}
