--- What the user sees. This runs inside the Neovim under test.
local M = {}

---@param buffer? integer
---@return string
function M.text(buffer)
  return table.concat(vim.api.nvim_buf_get_lines(buffer or 0, 0, -1, true), '\n')
end

--- Each diagnostic's rule and the text that it underlines.
---@return string[]
function M.diagnostics()
  local found = vim.tbl_map(function(d)
    return d.code .. ' ' .. vim.api.nvim_buf_get_text(0, d.lnum, d.col, d.end_lnum, d.end_col, {})[1]
  end, vim.diagnostic.get(0))
  table.sort(found)
  return found
end

---@return string
function M.hover()
  local window = vim.b.lsp_floating_preview
  return window and vim.api.nvim_win_is_valid(window) and M.text(vim.api.nvim_win_get_buf(window)) or ''
end

---@return integer
function M.hints()
  return #vim.lsp.inlay_hint.get({ bufnr = 0 })
end

---@return string
function M.completions()
  return vim.inspect(vim.fn.complete_info({ 'items' }).items)
end

---@param line integer
---@param column integer
---@return string
function M.syntax(line, column)
  return vim.fn.synIDattr(vim.fn.synID(line, column, 1), 'name')
end

---@return string
function M.messages()
  return vim.fn.execute('messages')
end

--- Answers the next menus as a user who picks the first entry.
function M.choose_first()
  ---@diagnostic disable-next-line: duplicate-set-field
  vim.ui.select = function(items, _, choose)
    choose(items[1], 1)
  end
end

return M
