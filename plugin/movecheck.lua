-- Lets a plugin manager install this repository as it is. The plugin itself is editors/neovim.
local here = vim.fn.fnamemodify(debug.getinfo(1, 'S').source:sub(2), ':p:h:h')
local plugin = here .. '/editors/neovim'
vim.opt.runtimepath:append(plugin)
dofile(plugin .. '/ftdetect/movecheck.lua')
dofile(plugin .. '/plugin/movecheck.lua')
