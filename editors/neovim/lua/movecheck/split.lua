--- The board in a split beside the text. It follows the cursor, and the server draws it.
local picture = require('movecheck.picture')

local M = {}

local NAMESPACE = vim.api.nvim_create_namespace('movecheck.step')
local GROUP = 'movecheck.split'
local WIDTH = 40
local PATIENCE_MS = 1000

---@class movecheck.Split
---@field window integer
---@field buffer integer
---@field source integer the window that it follows
---@field place? string where the cursor was, in which text
---@field view { step: integer?, flipped: boolean? }
---@field board? movecheck.Board
---@field asking? boolean
---@field outdated? boolean
---@field marked? integer the buffer in which the current step is highlighted

---@type movecheck.Split?
local split

---@param this movecheck.Split
local function unmark(this)
  if this.marked and vim.api.nvim_buf_is_valid(this.marked) then
    vim.api.nvim_buf_clear_namespace(this.marked, NAMESPACE, 0, -1)
  end
end

---@param this movecheck.Split
---@param range lsp.Range
local function mark(this, range)
  this.marked = vim.api.nvim_win_get_buf(this.source)
  local ends = vim.tbl_map(function(position)
    local line = vim.api.nvim_buf_get_lines(this.marked, position.line, position.line + 1, false)[1] or ''
    return { position.line, vim.str_byteindex(line, 'utf-16', position.character, false) }
  end, range)
  vim.hl.range(this.marked, NAMESPACE, 'LspReferenceText', ends.start, ends['end'])
end

---@param this movecheck.Split
---@param board movecheck.Board?
local function show(this, board)
  this.board = board
  unmark(this)
  local title = 'Board'
  local rows = { { { text = 'Put the cursor on a claim or a move.' } } }
  if board then
    local width = math.max(WIDTH, math.min(picture.width(board.rows), math.floor(vim.o.columns / 2)))
    if vim.api.nvim_win_get_width(this.window) < width then
      vim.api.nvim_win_set_width(this.window, width)
    end
    rows = picture.lay_out(board, vim.api.nvim_win_get_width(this.window), vim.api.nvim_win_get_height(this.window))
    -- On a small screen the board fills the window, and the caption is seen only here.
    title = (board.steps > 0 and ('%d/%d '):format(board.step, board.steps) or '') .. board.caption
    if this.view.step and board.stepRange then
      mark(this, board.stepRange)
    end
  end
  picture.fill(this.buffer, rows)
  vim.b[this.buffer].movecheck_title = title
  vim.cmd.redrawstatus({ bang = true })
end

--- One request is under way at a time, so a held key makes no queue.
local function draw()
  local this = split
  if not this or not vim.api.nvim_win_is_valid(this.source) then
    return
  end
  this.outdated = this.asking
  if this.asking then
    return
  end
  this.asking = true
  picture.request(this.source, this.view, function(board)
    this.asking = false
    if this == split and this.outdated then
      draw()
    elseif this == split and vim.api.nvim_win_is_valid(this.source) then
      show(this, board)
    end
  end)
end

local function follow()
  local window = vim.api.nvim_get_current_win()
  if not split or vim.bo.buftype ~= '' then
    return
  end
  local place = vim.inspect({ window, vim.fn.bufnr(), vim.fn.getpos('.'), vim.b.changedtick })
  if place ~= split.place then
    split.source, split.place, split.view.step = window, place, nil
    draw()
  end
end

--- Goes so many steps on through a line, a path or a tour, or back if negative.
---@param count number
function M.step(count)
  -- The steps count from the board of the cursor's last move, which may still be on its way.
  vim.wait(PATIENCE_MS, function()
    return not split or not split.asking
  end, 5)
  if split and split.board then
    split.view.step = math.max(0, math.min((split.view.step or split.board.step) + count, split.board.steps))
    draw()
  end
end

function M.flip()
  if split then
    split.view.flipped = not split.view.flipped
    draw()
  end
end

---@param buffer integer
local function map_keys(buffer)
  for key, direction in pairs({ h = -1, l = 1, ['<Left>'] = -1, ['<Right>'] = 1, H = -math.huge, L = math.huge }) do
    vim.keymap.set('n', key, function()
      M.step(direction * vim.v.count1)
    end, { buffer = buffer, desc = 'Step through the line' })
  end
  vim.keymap.set('n', 'f', M.flip, { buffer = buffer, nowait = true, desc = 'Flip the board' })
  vim.keymap.set('n', 'q', M.toggle, { buffer = buffer, nowait = true, desc = 'Close the board' })
end

---@param this movecheck.Split
local function listen(this)
  local group = vim.api.nvim_create_augroup(GROUP, {})
  local moves = { 'CursorMoved', 'CursorMovedI', 'TextChanged', 'TextChangedI', 'BufEnter' }
  vim.api.nvim_create_autocmd(moves, { group = group, callback = follow })
  vim.api.nvim_create_autocmd({ 'WinResized', 'DiagnosticChanged' }, { group = group, callback = draw })
  vim.api.nvim_create_autocmd({ 'LspAttach', 'LspDetach' }, {
    group = group,
    callback = vim.schedule_wrap(function()
      -- A server that has died never answers.
      this.asking = false
      draw()
    end),
  })
  vim.api.nvim_create_autocmd('BufWipeout', {
    group = group,
    buffer = this.buffer,
    callback = function()
      unmark(this)
      split = nil
      vim.api.nvim_del_augroup_by_id(group)
    end,
  })
  -- Else `:quit` in the last text window would leave the board alone on the screen.
  vim.api.nvim_create_autocmd('QuitPre', {
    group = group,
    callback = function()
      if vim.api.nvim_get_current_win() == this.source then
        M.toggle()
      end
    end,
  })
end

--- Opens the split, or closes it.
function M.toggle()
  if split then
    return vim.api.nvim_buf_delete(split.buffer, { force = true })
  end
  local buffer = picture.new_buffer()
  local window = vim.api.nvim_open_win(buffer, false, { split = 'right', win = -1, width = WIDTH, style = 'minimal' })
  local options = vim.wo[window][0]
  options.wrap, options.winfixwidth, options.statusline = false, true, '%.200{get(b:, "movecheck_title", "")}%<'
  split = { window = window, buffer = buffer, source = vim.api.nvim_get_current_win(), view = {} }
  map_keys(buffer)
  listen(split)
  follow()
end

return M
