-- Opens each shared library when it is first used, so a game ships only those that it needs.
local ffi = require("ffi")

local NAMES = { core = "voidhelm", sim = "voidhelm-sim", scenario = "voidhelm-scenario" }
local NEEDS = { sim = "core", scenario = "sim" }
local FILES = { Windows = { "%s.dll", "lib%s.dll" }, OSX = { "lib%s.dylib" } }

local function open(folder, name)
    local first_failure
    for _, file in ipairs(FILES[ffi.os] or { "lib%s.so", "lib%s.so.0" }) do
        local opened, library = pcall(ffi.load, (folder and folder .. "/" or "") .. file:format(name))
        if opened then
            return library
        end
        first_failure = first_failure or library
    end
    error(("cannot open the library %s (see set_library_folder): %s"):format(name, first_failure), 0)
end

return setmetatable({}, {
    __index = function(libraries, key)
        if not NAMES[key] then
            return nil
        end
        -- With what it needs already open, the system does not have to search for that.
        local _ = NEEDS[key] and libraries[NEEDS[key]]
        libraries[key] = open(libraries.folder, NAMES[key])
        return libraries[key]
    end,
})
