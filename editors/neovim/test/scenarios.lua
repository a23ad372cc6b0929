local Editor = require('editor')

---@type { name: string, run: fun(editor: movecheck.Editor) }[]
local scenarios = {}

---@param name string
---@param run fun(editor: movecheck.Editor)
local function test(name, run)
  table.insert(scenarios, { name = name, run = run })
end

local HEX = 'board: glinski\npiece: knight\n'
local RIGHT = HEX .. 'f11: d8, e8, g8, h8'
local WRONG = HEX .. 'f11: d8, e8, f8, g8, h8'
local FINDINGS = { 'wrong-destination f8' }

test('a wrong cell is marked at its column, and the fix clears it', function(editor)
  -- The glyph and the arrow each take three bytes, but one UTF-16 unit.
  editor:open('a.moves', HEX .. '♘ f11 → d8, e8, f8, g8, h8')
  editor:expect('seen.diagnostics()', FINDINGS)
  editor:type('G0]d')
  editor:expect('vim.api.nvim_win_get_cursor(0)', { 3, 20 })
  editor:quick_fix()
  editor:expect('seen.text()', HEX .. '♘ f11 → d8, e8, g8, h8')
  editor:expect('seen.diagnostics()', {})
end)

test('typing is checked, and :MovecheckFix mends a write', function(editor)
  editor:open('a.moves', RIGHT, { config = "vim.cmd('autocmd BufWritePre *.moves MovecheckFix')" })
  editor:type('GA, a1<Esc>')
  editor:expect('seen.diagnostics()', { 'wrong-destination a1' })
  editor:type(':write<CR>')
  editor:expect('seen.diagnostics()', {})
  editor:expect("table.concat(vim.fn.readfile('a.moves'), '\\n')", RIGHT)
end)

test('a file is checked before it is ever written', function(editor)
  editor:open('a.txt', '')
  editor:type(':edit new.moves<CR>iking a1: a2 b1 b2 h8<Esc>')
  editor:expect('seen.diagnostics()', { 'wrong-destination h8' })
end)

test('the hover draws the board in text', function(editor)
  editor:open('a.moves', WRONG)
  editor:expect('seen.diagnostics()', FINDINGS)
  editor:type('G0K')
  editor:expect_text('seen.hover()', 'd8, e8, g8 and h8')
  editor:expect("seen.hover():find('base64') == nil and #vim.split(seen.hover(), '\\n') > 11", true)
end)

test('completion offers the missing cell', function(editor)
  editor:open('a.moves', HEX .. 'f11: d8, e8, ')
  editor:expect('seen.diagnostics()', { 'missing-destination f11' })
  editor:type('GA<C-x><C-o>')
  editor:expect_text('seen.completions()', 'h8')
end)

test('practice hides the hints', function(editor)
  editor:open('a.moves', HEX .. 'f11: ?')
  editor:expect('seen.hints()', 1)
  editor:type(':MovecheckPractice<CR>')
  editor:expect('seen.hints()', 0)
  editor:type(':MovecheckPractice<CR>')
  editor:expect('seen.hints()', 1)
end)

test('writing movecheck.toml takes effect', function(editor)
  editor:open('a.moves', WRONG)
  editor:expect('seen.diagnostics()', FINDINGS)
  editor:type(':split movecheck.toml<CR>i[rules]<CR>wrong-destination = "off"<Esc>:wq<CR>')
  editor:expect('{ vim.bo.filetype, seen.diagnostics() }', { 'moves', {} })
end)

test('Markdown is checked and fixed in its block alone', function(editor)
  local page = '# Knights\n\nSee you at a1: h8, f8.\n\n```moves\n%s\n```'
  editor:open('README.md', page:format(WRONG))
  editor:expect('seen.diagnostics()', FINDINGS)
  editor:type(']d')
  editor:quick_fix()
  editor:expect('seen.text()', page:format(RIGHT))
  editor:expect('seen.diagnostics()', {})
end)

test('another file type is checked once it is listed', function(editor)
  editor:open('test.py', '# movecheck: piece=knight\nassert moves("a1") == ["b3", "c2", "h8"]', {
    config = "vim.lsp.config('movecheck', { filetypes = { 'moves', 'python' } })",
  })
  editor:expect('seen.diagnostics()', { 'wrong-destination h8' })
end)

test('PGN is checked', function(editor)
  editor:open('a.pgn', '[Event "?"]\n\n1. e4 e5 2. Ke3 *')
  editor:expect('seen.diagnostics()', { 'illegal-move Ke3' })
  editor:expect('{ seen.syntax(1, 2), seen.syntax(3, 4) }', { 'pgnTag', 'pgnMove' })
end)

test('EPD is checked', function(editor)
  editor:open('a.epd', '6k1/8/6K1/8/8/8/8/R7 w - - bm Rb8; id "a";')
  editor:expect('seen.diagnostics()', { 'illegal-move Rb8' })
  editor:expect(
    '{ seen.syntax(1, 1), seen.syntax(1, 28), seen.syntax(1, 36) }',
    { 'epdPosition', 'epdFirst', 'epdOperation' }
  )
end)

test('CSV is checked, and stays CSV', function(editor)
  editor:open('a.csv', 'FEN,Moves\n6k1/8/6K1/8/8/8/8/R7 w - - 0 1,a1b8')
  editor:expect('seen.diagnostics()', { 'illegal-move a1b8' })
  editor:expect('{ vim.bo.filetype, vim.b.current_syntax }', { 'csv', 'csv' })
end)

test('an answer file is coloured, and gcc comments a line', function(editor)
  editor:open('a.moves', 'board: chess # note\nline: Qf7# e4\n#2 b1: h8')
  local groups = {
    ['1, 1'] = 'movesSetting',
    ['1, 8'] = 'movesValue',
    ['1, 14'] = 'movesComment',
    ['2, 1'] = 'movesQuestion',
    ['2, 10'] = 'movesMove',
    ['3, 1'] = '',
  }
  for place, group in pairs(groups) do
    editor:expect(('seen.syntax(%s)'):format(place), group)
  end
  editor:type('gcc')
  editor:expect('vim.fn.getline(1)', '# board: chess # note')
end)

test(':checkhealth finds the program and the server', function(editor)
  editor:open('a.moves', WRONG)
  editor:expect('seen.diagnostics()', FINDINGS)
  editor:type(':checkhealth movecheck<CR>')
  editor:expect_text('seen.text()', ' at ' .. Editor.PROGRAM)
  editor:expect_text('seen.text()', 'The server is running')
end)

test('a missing program is explained', function(editor)
  editor:open('a.moves', WRONG, { config = "vim.env.PATH = ''" })
  editor:expect_text('seen.messages()', 'cargo install')
  editor:type(':checkhealth movecheck<CR>')
  editor:expect_text('seen.text()', 'The program "movecheck" was not found')
end)

test(':help finds the page, and its tags are current', function(editor)
  editor:open('a.txt', '')
  editor:type(':help movecheck-settings<CR>')
  editor:expect_text("vim.fn.getline('.')", 'SETTINGS')
  editor:write('doc/movecheck.txt', editor:eval('seen.text()'))
  editor:eval("vim.cmd.helptags('doc')")
  editor:expect("vim.fn.readfile('doc/tags')", vim.fn.readfile(Editor.PLUGIN .. '/doc/tags'))
end)

-- Neovim has had a plugin manager of its own since 0.12.
if vim.pack then
  test("the manual's line for vim.pack installs the plugin", function(editor)
    local checkout = editor.home .. '/movecheck'
    vim.fn.mkdir(checkout .. '/editors', 'p')
    local commit = 'cp -R "$0" editors && git init && git add . && git -c user.name=a -c user.email=a commit -m a'
    local made = vim.system({ 'sh', '-c', commit, Editor.PLUGIN }, { cwd = checkout, env = { HOME = editor.home } })
    assert(made:wait().code == 0, 'could not make a checkout')

    local manual = table.concat(vim.fn.readfile(Editor.PLUGIN .. '/../../docs/editors.md'), '\n')
    local line = manual:match('\nvim%.pack%.add[^\n]*'):gsub('/path/to/movecheck', checkout)
    editor:open('a.moves', WRONG, { install = 'vim.fn.confirm = function() return 1 end' .. line })
    editor:expect('seen.diagnostics()', FINDINGS)
  end)
end

return scenarios
