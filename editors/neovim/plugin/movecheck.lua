if vim.g.loaded_movecheck then
  return
end
vim.g.loaded_movecheck = true

if vim.fn.has('nvim-0.11') == 0 then
  vim.notify('movecheck needs Neovim 0.11 or later', vim.log.levels.WARN)
  return
end

local group = vim.api.nvim_create_augroup('movecheck', {})

vim.api.nvim_create_autocmd('FileType', {
  group = group,
  pattern = { 'moves', 'epd', 'pgn' },
  desc = 'Say so if the movecheck program is missing',
  callback = function()
    require('movecheck').warn_if_missing()
  end,
})

vim.api.nvim_create_autocmd('BufWritePost', {
  group = group,
  pattern = 'movecheck.toml',
  desc = 'Reload the configuration, since Neovim does not watch files on every system',
  callback = function(event)
    require('movecheck').file_changed(event.match)
  end,
})

vim.api.nvim_create_user_command('MovecheckPractice', function()
  local on = require('movecheck').toggle_practice()
  vim.notify(on and 'movecheck: answers are hidden' or 'movecheck: answers are shown')
end, { desc = 'Hide or show everything that gives an answer away' })

vim.api.nvim_create_user_command('MovecheckFix', function()
  require('movecheck').fix_all()
end, { desc = 'Apply every safe fix in this buffer' })

vim.lsp.enable('movecheck')
