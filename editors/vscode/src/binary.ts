// Finding the movecheck program. Nothing here needs the editor, so it is tested without one.

import { accessSync, constants, statSync } from "node:fs";
import { homedir } from "node:os";
import * as path from "node:path";

export interface Places {
  /** The value of `movecheck.path`. */
  setting: string;
  /** The folder inside the extension that may hold the program. */
  bundled: string;
  /** The value of `PATH`. */
  searchPath: string;
  /** What a relative setting starts from. Absent unless a folder is open and trusted. */
  trustedFolder?: string;
}

export type Search = { program: string } | { problem: string };

const INSTALL = "run `cargo install --locked --path .` in a checkout of movecheck";

/** Looks in the setting, then in the extension, then on `PATH`. A wrong setting is never passed over. */
export function findBinary(places: Places): Search {
  const setting = places.setting.trim();
  const candidates = setting
    ? fromSetting(setting, places)
    : [path.join(places.bundled, "movecheck"), ...onPath("movecheck", places)];
  const program = candidates.flatMap(withExtensions).find(isProgram);
  if (program) return { program };
  return {
    problem: setting
      ? `movecheck.path is "${setting}", but no program can be run from there. Correct or clear it. To get one, ${INSTALL}.`
      : `The movecheck program was not found. To get it, ${INSTALL}. If you have it, set movecheck.path.`,
  };
}

function fromSetting(setting: string, places: Places): string[] {
  if (/^~[/\\]/.test(setting)) return [path.join(homedir(), setting.slice(2))];
  if (path.isAbsolute(setting)) return [setting];
  if (path.basename(setting) === setting) return onPath(setting, places);
  const relative = setting.replace(/^\$\{workspaceFolder\}/, ".");
  return places.trustedFolder ? [path.resolve(places.trustedFolder, relative)] : [];
}

/** A relative entry of `PATH` is left out, since it could name a program in an untrusted folder. */
function onPath(name: string, { searchPath }: Places): string[] {
  const folders = searchPath.split(path.delimiter).filter((folder) => path.isAbsolute(folder));
  return folders.map((folder) => path.join(folder, name));
}

function withExtensions(file: string): string[] {
  return process.platform === "win32" ? [`${file}.exe`, file] : [file];
}

function isProgram(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}
