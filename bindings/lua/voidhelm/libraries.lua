-- Opens the C code when it is first used. A platform's zip has all of it in one library; a build
-- from source has four, of which a game ships only those that it needs.
local here = (...):gsub("libraries$", "")
local ffi = require("ffi")
local lasting = require(here .. "lasting")

-- If the core's library has a part's `symbol`, it is the one that holds everything.
local PARTS = {
    core = { name = "voidhelm" },
    sim = { name = "voidhelm-sim", needs = "core", symbol = "vh_sim_create" },
    trace = { name = "voidhelm-trace", needs = "core", symbol = "vh_trace_create" },
    scenario = { name = "voidhelm-scenario", needs = "sim", symbol = "vh_scenario_load" },
}
local FILES = { Windows = { "%s.dll", "lib%s.dll" }, OSX = { "lib%s.dylib" } }

-- In LÖVE: the game's folder, then the folder that holds it, its .love file or its fused program.
-- The empty prefix leaves the search to the system.
local function prefixes()
    local files = love and love.filesystem
    if lasting.folder then
        return { lasting.folder .. "/" }
    end
    return files and { files.getSource() .. "/", files.getSourceBaseDirectory() .. "/", "" } or { "" }
end

local function open(name)
    local failures = {}
    for _, prefix in ipairs(prefixes()) do
        for _, file in ipairs(FILES[ffi.os] or { "lib%s.so", "lib%s.so.0" }) do
            local opened, library = pcall(ffi.load, prefix .. file:format(name))
            if opened then
                return library
            end
            failures[#failures + 1] = library
        end
    end
    error(("cannot open the library %s (see set_library_folder):\n%s"):format(name, table.concat(failures, "\n")), 0)
end

local function has_symbol(library, symbol)
    return (pcall(function()
        return library[symbol]
    end))
end

local function find(libraries, part)
    -- With what it needs already open, the system does not have to search for that.
    local needed = part.needs and libraries[part.needs]
    return needed and has_symbol(needed, part.symbol) and needed or open(part.name)
end

return setmetatable({}, {
    __index = function(libraries, key)
        if PARTS[key] then
            lasting.opened[key] = lasting.opened[key] or find(libraries, PARTS[key])
            libraries[key] = lasting.opened[key]
        end
        return lasting.opened[key]
    end,
})
