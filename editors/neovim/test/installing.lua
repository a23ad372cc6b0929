--- Installing and configuring the plugin.
local Editor = require('editor')
local scenarios = require('scenarios')
local test, HEX, WRONG, FINDINGS = scenarios.add, scenarios.HEX, scenarios.WRONG, scenarios.FINDINGS

local REPOSITORY = vim.fs.normalize(Editor.PLUGIN .. '/../..')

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

test("the user's on_attach runs, and so does the plugin's", function(editor)
  editor:open('a.moves', HEX .. 'f11: ?', {
    config = "vim.lsp.config('movecheck', { on_attach = function() vim.g.attached = true end })",
  })
  editor:expect('{ vim.g.attached, seen.hints() }', { true, 1 })
end)

test("the repository's root is a plugin", function(editor)
  editor:open('a.moves', WRONG, { install = ('vim.opt.rtp:prepend(%q)'):format(REPOSITORY) })
  editor:expect('seen.diagnostics()', FINDINGS)
  editor:expect('{ seen.syntax(1, 1), vim.bo.commentstring }', { 'movesSetting', '# %s' })
end)

-- Neovim has had a plugin manager of its own since 0.12.
if vim.pack then
  test("the manual's line for vim.pack installs the plugin", function(editor)
    local checkout = editor.home .. '/movecheck'
    vim.fn.mkdir(checkout .. '/editors', 'p')
    local copy = 'cp -R "$0/editors/neovim" editors && cp -R "$0/plugin" .'
    local commit = copy .. ' && git init && git add . && git -c user.name=a -c user.email=a commit -m a'
    local made = vim.system({ 'sh', '-c', commit, REPOSITORY }, { cwd = checkout, env = { HOME = editor.home } })
    assert(made:wait().code == 0, 'could not make a checkout')

    local manual = table.concat(vim.fn.readfile(REPOSITORY .. '/docs/editors.md'), '\n')
    local line = manual:match('\nvim%.pack%.add[^\n]*'):gsub('/path/to/movecheck', checkout)
    editor:open('a.moves', WRONG, { install = 'vim.fn.confirm = function() return 1 end' .. line })
    editor:expect('seen.diagnostics()', FINDINGS)
  end)
end
