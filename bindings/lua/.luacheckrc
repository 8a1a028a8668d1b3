std = "luajit+love"
files["voidhelm/api.lua"] = { max_line_length = false }
files["voidhelm/raw.lua"] = { max_line_length = false }
