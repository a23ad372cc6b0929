local movecheck = require('movecheck')

local M = {}

local VERSION_TIMEOUT_MS = 5000

---@param program string
local function check_program(program)
  if vim.fn.executable(program) == 0 then
    vim.health.error(('The program "%s" was not found'):format(program), {
      movecheck.HOW_TO_INSTALL,
      'If you have it, give its path: :help movecheck-settings',
    })
    return
  end
  local path = vim.fn.exepath(program)
  local result = vim.system({ path, '--version' }, { text = true }):wait(VERSION_TIMEOUT_MS)
  if result.code == 0 then
    vim.health.ok(('%s at %s'):format(vim.trim(result.stdout), path))
  else
    vim.health.error(('`%s --version` failed with status %d'):format(path, result.code), result.stderr)
  end
end

local function check_server()
  if vim.filetype.match({ filename = 'answers.moves' }) ~= 'moves' then
    vim.health.error('*.moves files are not recognised', 'Load the plugin at start-up, not lazily.')
  end
  vim.health.info('File types: ' .. table.concat(vim.lsp.config.movecheck.filetypes or { 'all' }, ', '))
  local client = vim.lsp.get_clients({ name = 'movecheck' })[1]
  if client then
    vim.health.ok(('The server is running, with %d buffer(s)'):format(vim.tbl_count(client.attached_buffers)))
  else
    vim.health.info('The server is not running. It starts with the first file of one of those types.')
  end
end

function M.check()
  vim.health.start('movecheck')
  if vim.fn.has('nvim-0.11') == 0 then
    return vim.health.error('Neovim 0.11 or later is needed')
  end
  local program = movecheck.program()
  if program then
    check_program(program)
  end
  check_server()
end

return M
