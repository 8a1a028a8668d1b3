-- What must outlast a reload of the module. LuaJIT cannot declare a C type twice, and it closes a
-- library that nothing refers to, though objects from before the reload may still need it.
local ffi = require("ffi")

local registry = debug.getregistry()
registry.voidhelm = registry.voidhelm or { opened = {} }

---@class voidhelm.Lasting
---@field opened table<string, ffi.namespace*> the libraries, by their keys in libraries.lua
---@field folder string? as given to set_library_folder
---@field declarations string?
local lasting = registry.voidhelm

function lasting.declare(declarations)
    if not lasting.declarations then
        ffi.cdef(declarations)
        lasting.declarations = declarations
    elseif lasting.declarations ~= declarations then
        error("another version of Voidhelm is loaded already: restart the game to change versions", 0)
    end
end

return lasting
