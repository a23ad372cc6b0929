vim.filetype.add({ extension = { moves = 'moves', epd = 'epd', pgn = 'pgn' } })
