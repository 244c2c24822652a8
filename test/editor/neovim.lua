-- Run after the manual's set-up. Prints what Neovim saw, as JSON.
local seen = {}
local function wait(what, condition)
  assert(vim.wait(60000, condition), 'timed out waiting for ' .. what)
end
local function rotates()
  return vim.tbl_filter(function(found) return found.code == 'upgrade-nvvm-rotate' end, vim.diagnostic.get(0))
end
local function text()
  return table.concat(vim.api.nvim_buf_get_lines(0, 0, -1, false), '\n') .. '\n'
end

vim.cmd.edit('examples/cuda-rotate.ll')
local source = vim.api.nvim_get_current_win()
wait('diagnostics', function() return #rotates() > 0 end)
seen.lines = vim.tbl_map(function(found) return found.lnum + 1 end, rotates())

local client = vim.lsp.get_clients({ bufnr = 0 })[1]
vim.fn.search('%7 =')
local position = vim.lsp.util.make_position_params(0, client.offset_encoding)
seen.hover = client:request_sync('textDocument/hover', position, 60000, 0).result.contents.value

vim.cmd.IrlensPreview()
wait('the preview', function() return vim.api.nvim_get_current_win() ~= source and vim.wo.diff end)
seen.preview = text()
vim.cmd.close()

vim.fn.search('rotate.b32')
vim.lsp.buf.code_action({ apply = true, filter = function(action) return action.title:find('fshl') end })
wait('the fix', function() return #rotates() < #seen.lines end)
seen.fixed = text()

io.stdout:write(vim.json.encode(seen))
