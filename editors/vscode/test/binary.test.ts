import assert from "node:assert/strict";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import * as path from "node:path";
import { test } from "node:test";
import { findBinary, type Places } from "../src/binary";

/** Which of these programs is chosen, or else the message. */
function chosen(programs: string[], setting: string, trusted = true): string {
  const root = fs.mkdtempSync(path.join(tmpdir(), "movecheck-binary-"));
  const before = process.cwd();
  try {
    for (const program of programs) {
      fs.mkdirSync(path.join(root, path.dirname(program)), { recursive: true });
      fs.writeFileSync(path.join(root, program), "", { mode: 0o755 });
    }
    process.chdir(root);
    const places: Places = {
      setting: setting.replace("ROOT", root),
      bundled: path.join(root, "bundled"),
      searchPath: ["", ".", path.join(root, "path")].join(path.delimiter),
      trustedFolder: trusted ? root : undefined,
    };
    const search = findBinary(places);
    return "program" in search ? path.relative(root, search.program) : search.problem;
  } finally {
    process.chdir(before);
    fs.rmSync(root, { recursive: true });
  }
}

const ALL = ["own/movecheck", "bundled/movecheck", "path/movecheck"];

test("the setting comes first, then the bundled program, then PATH", () => {
  assert.equal(chosen(ALL, "ROOT/own/movecheck"), "own/movecheck");
  assert.equal(chosen(ALL, ""), "bundled/movecheck");
  assert.equal(chosen(["path/movecheck"], ""), "path/movecheck");
});

test("the setting may be a name, or relative to a trusted folder", () => {
  assert.equal(chosen(ALL, "movecheck"), "path/movecheck");
  assert.equal(chosen(ALL, "own/movecheck"), "own/movecheck");
  assert.equal(chosen(ALL, "${workspaceFolder}/own/movecheck"), "own/movecheck");
});

test("nothing is run from an untrusted folder", () => {
  assert.match(chosen(ALL, "own/movecheck", false), /no program can be run/);
  assert.match(chosen(["movecheck"], "", false), /was not found/);
});

test("a wrong setting is reported, not passed over", () => {
  assert.match(chosen(ALL, "ROOT/missing"), /movecheck\.path is ".*missing"/);
  assert.match(chosen(ALL, "ROOT/own"), /no program can be run/);
});
