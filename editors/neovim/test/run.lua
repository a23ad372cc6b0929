--- Runs the scenarios, or those whose names hold the argument, and exits with 1 if one fails.
package.path = vim.fs.dirname(arg[0]) .. '/?.lua;' .. package.path
local Editor = require('editor')

require('checking')
require('board')
require('installing')
local scenarios = vim.tbl_filter(function(scenario)
  return scenario.name:find(arg[1] or '', 1, true) ~= nil
end, require('scenarios').all)

local passed, failed = 0, 0
for _, scenario in ipairs(scenarios) do
  local editor = Editor.new()
  local ok, failure = pcall(scenario.run, editor)
  editor:close()
  if ok then
    passed = passed + 1
    io.write('ok    ', scenario.name, '\n')
  else
    failed = failed + 1
    io.write('FAIL  ', scenario.name, '\n  ', tostring(failure), '\n')
  end
end
io.write(('%d passed, %d failed\n'):format(passed, failed))
vim.cmd.cquit({ count = failed > 0 and 1 or 0, bang = true })
