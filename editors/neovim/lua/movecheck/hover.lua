--- `K`: the whole board, in colour. Neovim's own hover has only the lines above or below the cursor.
local picture = require('movecheck.picture')

local M = {}

---@param board movecheck.Board
local function float(board)
  local source = vim.api.nvim_get_current_buf()
  local width, height = vim.o.columns, vim.o.lines - vim.o.cmdheight
  local rows = picture.lay_out(board, width - 2, height - 2)
  local size = { width = math.min(picture.width(rows), width), height = math.min(#rows, height) }
  local border = size.height + 2 <= height and 2 or 0
  local buffer = picture.new_buffer()
  picture.fill(buffer, rows)
  local window = vim.api.nvim_open_win(buffer, false, {
    relative = 'editor',
    row = math.min(vim.fn.screenpos(0, vim.fn.line('.'), 1).row, height - size.height - border),
    col = math.max(math.min(vim.fn.win_screenpos(0)[2] - 1, width - size.width - border), 0),
    width = size.width,
    height = size.height,
    border = border > 0 and 'rounded' or 'none',
    style = 'minimal',
  })
  vim.wo[window].wrap = false
  vim.b[source].lsp_floating_preview = window
  vim.api.nvim_create_autocmd({ 'CursorMoved', 'InsertEnter', 'BufLeave', 'CmdlineEnter' }, {
    group = vim.api.nvim_create_augroup('movecheck.hover', {}),
    buffer = source,
    once = true,
    callback = function()
      if vim.api.nvim_win_is_valid(window) then
        vim.api.nvim_win_close(window, true)
      end
    end,
  })
end

--- Shows the board of the claim under the cursor, or closes it. Elsewhere it is the usual hover.
function M.show()
  local shown = vim.b.lsp_floating_preview
  if
    shown
    and vim.api.nvim_win_is_valid(shown)
    and vim.bo[vim.api.nvim_win_get_buf(shown)].filetype == 'movecheck-board'
  then
    return vim.api.nvim_win_close(shown, true)
  end
  local window, cursor = vim.api.nvim_get_current_win(), vim.api.nvim_win_get_cursor(0)
  picture.request(window, {}, function(board)
    if window ~= vim.api.nvim_get_current_win() or not vim.deep_equal(cursor, vim.api.nvim_win_get_cursor(0)) then
      return
    end
    if board and board.subject ~= 'board' then
      float(board)
    else
      vim.lsp.buf.hover()
    end
  end)
end

return M
