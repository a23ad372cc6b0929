// npm run package -- [--build | --binary PROGRAM [--target PLATFORM]] [--out FILE]

import { execFileSync } from "node:child_process";
import * as path from "node:path";
import { parseArgs } from "node:util";
import { packageExtension, REPOSITORY } from "./vsix";

/** Makes a release build, and gives the program's path. */
function buildProgram(): string {
  execFileSync("cargo", ["build", "--release", "--locked"], { cwd: REPOSITORY, stdio: "inherit" });
  const metadata = execFileSync("cargo", ["metadata", "--no-deps", "--format-version=1"], { cwd: REPOSITORY });
  const { target_directory } = JSON.parse(metadata.toString()) as { target_directory: string };
  return path.join(target_directory, "release/movecheck");
}

async function main(): Promise<void> {
  const { values } = parseArgs({
    options: {
      out: { type: "string", default: "movecheck.vsix" },
      build: { type: "boolean" },
      binary: { type: "string" },
      target: { type: "string" },
    },
  });
  await packageExtension({ ...values, binary: values.build ? buildProgram() : values.binary });
}

main().catch((error: unknown) => {
  console.error(String(error));
  process.exitCode = 1;
});
