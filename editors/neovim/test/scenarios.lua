--- The list of scenarios, and the texts that many of them share.
local M = {}

---@type { name: string, run: fun(editor: movecheck.Editor) }[]
M.all = {}

---@param name string
---@param run fun(editor: movecheck.Editor)
function M.add(name, run)
  table.insert(M.all, { name = name, run = run })
end

M.HEX = 'board: glinski\npiece: knight\n'
M.RIGHT = M.HEX .. 'f11: d8, e8, g8, h8'
M.WRONG = M.HEX .. 'f11: d8, e8, f8, g8, h8'
M.FINDINGS = { 'wrong-destination f8' }

return M
