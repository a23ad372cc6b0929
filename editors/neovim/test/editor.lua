--- A real Neovim with a home of its own, driven by keys as a user would drive it.
---@class movecheck.Editor
---@field home string
---@field channel integer
local Editor = {}
Editor.__index = Editor

Editor.PLUGIN = vim.fs.dirname(vim.fs.dirname(vim.fs.abspath(debug.getinfo(1, 'S').source:sub(2))))
Editor.PROGRAM = assert(vim.env.MOVECHECK, 'MOVECHECK must name the program; use editors/test')

local TIMEOUT_MS = tonumber(vim.env.TIMEOUT_MS) or 30000

---@return movecheck.Editor
function Editor.new()
  return setmetatable({ home = vim.fn.tempname() }, Editor)
end

---@param name string
---@param text string
function Editor:write(name, text)
  local path = vim.fs.joinpath(self.home, name)
  vim.fn.mkdir(vim.fs.dirname(path), 'p')
  vim.fn.writefile(vim.split(text, '\n'), path)
end

---@class movecheck.Start
---@field install? string the line that installs the plugin
---@field config? string more lines for init.lua

--- Starts Neovim on a new file.
---@param name string
---@param text string
---@param options? movecheck.Start
function Editor:open(name, text, options)
  options = options or {}
  local install = options.install or ('vim.opt.rtp:append(%q)'):format(Editor.PLUGIN)
  self:write('.config/nvim/init.lua', install .. '\n' .. (options.config or ''))
  self:write(name, text)
  self.channel = vim.fn.jobstart({ vim.v.progpath, '--embed', '--headless', '-n', name }, {
    rpc = true,
    cwd = self.home,
    clear_env = true,
    env = { HOME = self.home, LANG = 'C.UTF-8', PATH = vim.fs.dirname(Editor.PROGRAM) .. ':' .. vim.env.PATH },
  })
  self:expect('vim.v.vim_did_enter', 1)
  self:eval(('(function() _G.seen = dofile(%q) end)()'):format(Editor.PLUGIN .. '/test/seen.lua'))
end

function Editor:close()
  if self.channel then
    vim.fn.jobstop(self.channel)
    vim.fn.jobwait({ self.channel }, TIMEOUT_MS)
  end
end

---@param keys string
function Editor:type(keys)
  vim.rpcrequest(self.channel, 'nvim_input', keys)
end

--- The value of a Lua expression in the editor, where `seen` is the module in seen.lua.
---@param expression string
---@return any
function Editor:eval(expression)
  local mode = vim.rpcrequest(self.channel, 'nvim_get_mode') --[[@as { blocking: boolean }]]
  if mode.blocking then
    return 'Neovim is waiting for a key'
  end
  return vim.rpcrequest(self.channel, 'nvim_exec_lua', 'return ' .. expression, {})
end

---@param expression string
---@param wanted string
---@param accept fun(value: any): boolean
function Editor:wait(expression, wanted, accept)
  local value
  local accepted = vim.wait(TIMEOUT_MS, function()
    value = self:eval(expression)
    return accept(value)
  end, 20)
  if not accepted then
    error(('%s\n  wanted: %s\n  got: %s'):format(expression, wanted, vim.inspect(value)), 0)
  end
end

--- Waits until the expression has this value.
---@param expression string
---@param expected any
function Editor:expect(expression, expected)
  self:wait(expression, vim.inspect(expected), function(value)
    return vim.deep_equal(value, expected)
  end)
end

--- Waits until the expression's text holds this one.
---@param expression string
---@param part string
function Editor:expect_text(expression, part)
  self:wait(expression, 'text with ' .. part, function(value)
    return tostring(value):find(part, 1, true) ~= nil
  end)
end

--- Presses `gra`, and chooses the first action that is offered.
function Editor:quick_fix()
  self:eval('seen.choose_first()')
  self:type('gra')
end

return Editor
