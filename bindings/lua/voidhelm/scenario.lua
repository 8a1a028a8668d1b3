-- The parts of Scenario that are not generated: loading, includes, and making a battle.
local here = (...):gsub("scenario$", "")
local ffi = require("ffi")
local api = require(here .. "api")
local calls = require(here .. "calls")
local codec = require(here .. "codec")
local libraries = require(here .. "libraries")

local types, blocks, handle, check = codec.types, codec.blocks, calls.handle, calls.check

---@class voidhelm.Library
local voidhelm = api.Library

---@class voidhelm.Scenario
---@field pointer ffi.cdata*? the vh_scenario, for the raw layer; nil once destroyed
local Scenario = api.Scenario

local scenario_error = ffi.new("vh_scenario_error")
local ERROR_SIZE = ffi.sizeof(scenario_error)

local function check_scenario(status)
    if status ~= 0 then
        error(ffi.string(scenario_error.message), 0)
    end
end

local function c_strings(list)
    local strings = ffi.new("const char *[?]", #list)
    for i = 1, #list do
        strings[i - 1] = types.char.check(list[i], "an edit")
    end
    return strings
end

local function adopt_scenario(status, made)
    check_scenario(status)
    return setmetatable({ pointer = ffi.gc(made[0], libraries.scenario.vh_scenario_destroy) }, Scenario)
end

-- Works out `.` and `..`, which LÖVE's file system refuses. A `..` that leads out of the top stays.
local function plain_path(path)
    local steps = {}
    for step in path:gmatch("[^/\\]+") do
        if step == ".." and #steps > 0 and steps[#steps] ~= ".." then
            steps[#steps] = nil
        elseif step ~= "." then
            steps[#steps + 1] = step
        end
    end
    return path:match("^[/\\]*") .. table.concat(steps, "/")
end

-- The text of a file that only LÖVE can find, such as one in a .love file or a fused game.
local function read_from_game(path)
    local text = love and love.filesystem and love.filesystem.read(plain_path(path))
    local real_file = text and io.open(path)
    if real_file then
        real_file:close()
        return nil
    end
    return text
end

--- Reads a file, or else in LÖVE one of the game's. An error is raised as "FILE:LINE:COLUMN: cause".
---@param path string
---@param edits? string[] each "PATH=VALUE", such as "classes.frigate.hull=600"
---@return voidhelm.Scenario
function voidhelm.load_scenario(path, edits)
    local text = read_from_game(types.char.check(path, "path"))
    if text then
        return voidhelm.parse_scenario(text, { name = path, include = love.filesystem.read, edits = edits })
    end
    edits = edits or {}
    local made = ffi.new("vh_scenario *[1]")
    return adopt_scenario(libraries.scenario.vh_scenario_load_file_edited(
        path, c_strings(edits), #edits, made, scenario_error, ERROR_SIZE), made)
end

-- An error must not unwind through C, so it waits in `state`, which also keeps the text alive.
local function include_callback(include, state)
    return ffi.cast("vh_include_fn", function(_, path, bytes, length)
        local succeeded, text = pcall(include, plain_path(ffi.string(path)))
        if not succeeded or type(text) ~= "string" then
            state.failure = not succeeded and text
            return voidhelm.Status.io
        end
        state.text, bytes[0], length[0] = text, text, #text
        return voidhelm.Status.ok
    end)
end

---@class voidhelm.ParseOptions
---@field name? string for messages, and the base of includes
---@field include? fun(path: string): string? an included document's text, such as love.filesystem.read
---@field edits? string[]

--- Reads text, such as a file of a .love archive.
---@param text string
---@param options? voidhelm.ParseOptions
---@return voidhelm.Scenario
function voidhelm.parse_scenario(text, options)
    options = options or {}
    local edits, state = options.edits or {}, {}
    local made, strings = ffi.new("vh_scenario *[1]"), c_strings(edits)
    local source = ffi.new("vh_scenario_source", options.name, types.char.check(text, "text"), #text)
    local callback = options.include and include_callback(options.include, state)
    source.include = callback
    local status = libraries.scenario.vh_scenario_load_edited(
        source, ffi.sizeof(source), strings, #edits, made, scenario_error, ERROR_SIZE)
    if callback then
        callback:free()
    end
    if state.failure then
        error(state.failure, 0)
    end
    return adopt_scenario(status, made)
end
jit.off(voidhelm.parse_scenario)

--- The JSON Schema of a scenario.
---@return string
function voidhelm.scenario_schema()
    local capacity = libraries.scenario.vh_scenario_schema(nil, 0) + 1
    local text = ffi.new("char[?]", capacity)
    libraries.scenario.vh_scenario_schema(text, capacity)
    return ffi.string(text)
end

--- The scenario's seed, dimensions and scales, to change before create_world.
---@return voidhelm.WorldDef
function Scenario:get_world_def()
    local def = types.vh_world_def
    local packed = codec.pack(blocks[1], def, {}, "def")
    check(self, libraries.scenario.vh_scenario_world_def(handle(self, "Scenario"), packed, def.size))
    return def.read(blocks[1], 0)
end

--- How many of each part its `pile` has, by the part's name.
---@return table<string, integer>
function Scenario:get_pile()
    local pile, count = {}, ffi.new("uint32_t[1]")
    for i = 0, self:describe_yard().heaps - 1 do
        local name = ffi.string(libraries.scenario.vh_scenario_heap(self.pointer, i, count))
        pile[name] = count[0]
    end
    return pile
end

--- Adds everything in the scenario to a world, which may hold other things.
---@param world voidhelm.World
function Scenario:populate(world)
    check_scenario(libraries.scenario.vh_scenario_populate(
        handle(self, "Scenario"), handle(world, "World"), scenario_error, ERROR_SIZE))
end

--- Applies to a running world what has changed since `previous`, or else every definition.
---@param world voidhelm.World
---@param previous? voidhelm.Scenario
function Scenario:reload(world, previous)
    check_scenario(libraries.scenario.vh_scenario_reload(handle(self, "Scenario"), handle(world, "World"),
        previous and handle(previous, "Scenario"), scenario_error, ERROR_SIZE))
end

--- A new world with everything in the scenario.
---@param def? voidhelm.WorldDef default the scenario's own
---@return voidhelm.World
function Scenario:create_world(def)
    local world = voidhelm.new_world(def or self:get_world_def())
    self:populate(world)
    return world
end

---@param world voidhelm.World one that this scenario has filled
---@param duration? number seconds; default the scenario's own
---@return voidhelm.Simulator
function Scenario:create_simulator(world, duration)
    local made = ffi.new("vh_sim *[1]")
    check_scenario(libraries.scenario.vh_scenario_create_sim(handle(self, "Scenario"), handle(world, "World"),
        types.double.check(duration or -1, "duration"), made, scenario_error, ERROR_SIZE))
    return calls.adopt(world, api.Simulator, made[0], libraries.sim.vh_sim_destroy)
end

--- Frees it now. Worlds and simulators that were made from it live on.
function Scenario:destroy()
    if self.pointer then
        libraries.scenario.vh_scenario_destroy(ffi.gc(self.pointer, nil))
    end
    self.pointer = nil
end
