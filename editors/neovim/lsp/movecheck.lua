---@type vim.lsp.Config
return {
  cmd = { 'movecheck', 'server' },
  filetypes = { 'moves', 'epd', 'pgn', 'markdown', 'csv' },
  -- No root markers: the server finds each file's movecheck.toml itself, so one serves every buffer.
  settings = { movecheck = { practice = false } },

  -- Settings are sent only after the start, by which time a hint could have given an answer away.
  before_init = function(params, config)
    local settings = config.settings.movecheck --[[@as table]]
    params.initializationOptions = vim.tbl_extend('force', settings, config.init_options or {})
  end,

  on_attach = function(_, buffer)
    if vim.bo[buffer].filetype == 'moves' then
      vim.lsp.inlay_hint.enable(true, { bufnr = buffer })
    end
  end,
}
