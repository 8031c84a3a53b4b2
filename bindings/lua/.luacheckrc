std = "luajit"
max_line_length = 100
files["tests/*_spec.lua"] = { std = "+busted" }
files["love2048"] = { std = "+love" }
files["tests/packed"] = { std = "+love" }
files["tests/love"] = { std = "+love" }
