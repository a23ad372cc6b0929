local M = {}

M.HOW_TO_INSTALL = 'To get it, run `cargo install --locked --path .` in a checkout of movecheck.'

local FIX_TIMEOUT_MS = 5000

---@param buffer? integer
---@return vim.lsp.Client[]
local function clients(buffer)
  return vim.lsp.get_clients({ name = 'movecheck', bufnr = buffer })
end

--- The program that is configured, unless `cmd` is a function.
---@return string?
function M.program()
  local cmd = vim.lsp.config.movecheck.cmd
  return type(cmd) == 'table' and cmd[1] or nil
end

function M.warn_if_missing()
  local program = M.program()
  if program and vim.fn.executable(program) == 0 then
    vim.notify_once(('The program "%s" was not found. %s'):format(program, M.HOW_TO_INSTALL), vim.log.levels.WARN)
  end
end

---@param path string
function M.file_changed(path)
  local change = { uri = vim.uri_from_fname(path), type = vim.lsp.protocol.FileChangeType.Changed }
  for _, client in ipairs(clients()) do
    client:notify('workspace/didChangeWatchedFiles', { changes = { change } })
  end
end

---@return boolean practice whether answers are now hidden
function M.toggle_practice()
  local practice = not vim.tbl_get(vim.lsp.config.movecheck, 'settings', 'movecheck', 'practice')
  local settings = { movecheck = { practice = practice } }
  vim.lsp.config('movecheck', { settings = settings })
  for _, client in ipairs(clients()) do
    client.settings = vim.tbl_deep_extend('force', client.settings, settings)
    client:notify('workspace/didChangeConfiguration', { settings = client.settings })
  end
  return practice
end

--- For the status line: what is proved in a buffer, or that nothing is being checked.
---@param buffer? integer the current one by default
---@return string
function M.status(buffer)
  return require('movecheck.status').text(buffer or vim.api.nvim_get_current_buf())
end

--- Applies every safe fix in the current buffer. It waits for them, so it can run before a write.
function M.fix_all()
  local client = clients(0)[1]
  if not client then
    return
  end
  local params = vim.lsp.util.make_range_params(0, client.offset_encoding) --[[@as lsp.CodeActionParams]]
  params.context = { only = { 'source.fixAll' }, diagnostics = {} }
  local reply, failure = client:request_sync('textDocument/codeAction', params, FIX_TIMEOUT_MS, 0)
  if not reply or reply.err then
    local reason = reply and reply.err.message or failure
    return vim.notify(('movecheck could not fix this buffer: %s'):format(reason), vim.log.levels.ERROR)
  end
  for _, action in ipairs(reply.result or {}) do
    vim.lsp.util.apply_workspace_edit(action.edit, client.offset_encoding)
  end
end

return M
