-- Voidhelm for LuaJIT. This file creates and destroys worlds, simulators and scenarios; the other
-- methods are in api.lua.
local here = (...):gsub("%.init$", "") .. "."
local ffi = require("ffi")
local api = require(here .. "api")
local calls = require(here .. "calls")
local codec = require(here .. "codec")
local libraries = require(here .. "libraries")

local types, blocks, handle, check = codec.types, codec.blocks, calls.handle, calls.check

--- A number; only a value of 2^53 or more is a boxed uint64_t.
---@alias voidhelm.Uint64 integer|ffi.cdata*
--- Names a faction, weapon, class, part, ship or object. 0 is none.
---@alias voidhelm.Id integer

---@class voidhelm.Library
local voidhelm = api.Library

---@class voidhelm.World
---@field pointer ffi.cdata*? the vh_world, for the raw layer; nil once destroyed
---@field package simulators table<ffi.cdata*, boolean>
---@field package wrappers table<voidhelm.Simulator, boolean>
local World = api.World

---@class voidhelm.Simulator
---@field pointer ffi.cdata*? the vh_sim, for the raw layer; nil once destroyed
---@field world voidhelm.World
local Simulator = api.Simulator

---@class voidhelm.Scenario
---@field pointer ffi.cdata*? the vh_scenario, for the raw layer; nil once destroyed
local Scenario = api.Scenario

for name, class in pairs({ World = World, Simulator = Simulator, Scenario = Scenario }) do
    class.__index, class.class = class, name
end

--- The C functions as they are, in `core`, `sim` and `scenario`.
voidhelm.raw = libraries

--- Where the shared libraries are, if the system would not find them. Call it first.
---@param folder string
function voidhelm.set_library_folder(folder)
    libraries.folder = folder
end

local function destroy_world(pointer, simulators)
    for simulator in pairs(simulators) do
        libraries.sim.vh_sim_destroy(simulator)
    end
    libraries.core.vh_world_destroy(pointer)
end

---@param def? voidhelm.WorldDef
---@return voidhelm.World
function voidhelm.new_world(def)
    local packed = codec.pack(blocks[1], types.vh_world_def, def or {}, "def")
    local made = ffi.new("vh_world *[1]")
    local status = libraries.core.vh_world_create(packed, types.vh_world_def.size, made)
    if status ~= 0 then
        local cause = voidhelm.check_world_def(def or {})
        error(cause ~= "" and cause or voidhelm.status_text(status), 2)
    end
    -- One finalizer frees the world and its simulators, because the simulators must be freed first.
    local simulators = {}
    local pointer = ffi.gc(made[0], function(world)
        destroy_world(world, simulators)
    end)
    return setmetatable({ pointer = pointer, simulators = simulators, wrappers = {} }, World)
end

--- Frees it now, with its simulators, rather than when it is collected.
function World:destroy()
    for simulator in pairs(self.wrappers) do
        simulator:destroy()
    end
    if self.pointer then
        libraries.core.vh_world_destroy(ffi.gc(self.pointer, nil))
    end
    self.pointer = nil
end

---@param ship voidhelm.Id
---@param order voidhelm.Order
---@param how? voidhelm.Queueing default "replace"
function World:give_order(ship, order, how)
    return self:give_orders(ship, how or "replace", { order })
end

--- The class with its hardpoints, ready to change and pass to update_class.
---@param ship_class voidhelm.Id
---@return voidhelm.ClassDef
function World:get_class(ship_class)
    local class, block = types.vh_class_def, blocks[2]
    check(self, libraries.core.vh_class_get(handle(self, "World"), types.vh_id.check(ship_class, "ship_class"),
        block:reserve(class.size), class.size))
    local def, count = class.read(block, 0), block.u32[ffi.offsetof("vh_class_def", "hardpoint_count") / 4]
    def.hardpoints = {}
    for i = 1, count do
        def.hardpoints[i] = self:get_class_hardpoint(ship_class, i - 1)
    end
    return def
end

--- The queue from the present order on, with paths, ready to be given again.
---@param ship voidhelm.Id
---@return voidhelm.Order[]
function World:read_orders(ship)
    local count, order, block = self:get_ship_status(ship).order_count, types.vh_order, blocks[2]
    check(self, libraries.core.vh_ship_read_orders(
        self.pointer, ship, block:reserve(count * order.size), count, order.size, block:counter()))
    local orders = codec.unpack_list(block, order)
    for i = 1, count do
        orders[i].path = self:read_ship_path(ship, i - 1)
    end
    return orders
end

--- The same for a squad.
---@param squad voidhelm.Id
---@return voidhelm.Order[]
function World:read_squad_orders(squad)
    local read, order, block = libraries.core.vh_squad_read_orders, types.vh_order, blocks[2]
    check(self, read(self.pointer, squad, nil, 0, order.size, block:counter()))
    local count = block:count()
    check(self, read(self.pointer, squad, block:reserve(count * order.size), count, order.size, block:counter()))
    local orders = codec.unpack_list(block, order)
    for i = 1, count do
        orders[i].path = self:read_squad_path(squad, i - 1)
    end
    return orders
end

--- One throttle for each part, as near as can be to this acceleration and turn.
---@param layout voidhelm.Placement[]
---@param acceleration voidhelm.Vec3 in the ship frame
---@param turn number radians a second squared, to port
---@param into? voidhelm.Throttle[]
---@return voidhelm.Throttle[]
function World:steer_layout(layout, acceleration, turn, into)
    local placement, throttle, throttles = types.vh_placement, types.vh_throttle, blocks[3]
    check(self, libraries.core.vh_layout_steer(handle(self, "World"),
        codec.pack_list(blocks[1], placement, layout, "layout"), #layout, placement.size,
        codec.pack(blocks[2], types.vh_vec3, acceleration, "acceleration"), types.double.check(turn, "turn"),
        throttles:reserve(#layout * throttle.size), throttle.size))
    throttles:set_count(#layout)
    return codec.unpack_list(throttles, throttle, into)
end

--- What a builder likes, drawn from the seed, within the ranges of a playstyle if one is given.
---@param seed voidhelm.Uint64
---@param playstyle? string
---@return voidhelm.Strategy
function voidhelm.new_strategy(seed, playstyle)
    local strategy = types.vh_strategy
    local packed = codec.pack(blocks[1], strategy, { seed = seed }, "seed")
    if playstyle and libraries.core.vh_strategy_init_playstyle(packed, strategy.size, seed, playstyle) ~= 0 then
        error(("there is no playstyle '%s'"):format(playstyle), 2)
    end
    return strategy.read(blocks[1], 0)
end

local function adopt_simulator(world, pointer)
    local simulator = setmetatable({ pointer = pointer, world = world }, Simulator)
    world.simulators[pointer], world.wrappers[simulator] = true, true
    return simulator
end

---@param world voidhelm.World
---@param def? voidhelm.SimDef
---@return voidhelm.Simulator
function voidhelm.new_simulator(world, def)
    local made = ffi.new("vh_sim *[1]")
    local pointer = handle(world, "World")
    local packed = codec.pack(blocks[1], types.vh_sim_def, def or {}, "def")
    check(world, libraries.sim.vh_sim_create(pointer, packed, types.vh_sim_def.size, made))
    return adopt_simulator(world, made[0])
end

--- Frees it now, rather than with its world.
function Simulator:destroy()
    if self.pointer then
        libraries.sim.vh_sim_destroy(self.pointer)
        self.world.simulators[self.pointer], self.world.wrappers[self] = nil, nil
    end
    self.pointer = nil
end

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

--- Reads a file. An error is raised as "FILE:LINE:COLUMN: cause".
---@param path string
---@param edits? string[] each "PATH=VALUE", such as "classes.frigate.hull=600"
---@return voidhelm.Scenario
function voidhelm.load_scenario(path, edits)
    edits = edits or {}
    local made = ffi.new("vh_scenario *[1]")
    return adopt_scenario(libraries.scenario.vh_scenario_load_file_edited(
        types.char.check(path, "path"), c_strings(edits), #edits, made, scenario_error, ERROR_SIZE), made)
end

-- An error must not unwind through C, so it waits in `state`, which also keeps the text alive.
local function include_callback(include, state)
    return ffi.cast("vh_include_fn", function(_, path, bytes, length)
        local succeeded, text = pcall(include, ffi.string(path))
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

--- The scenario's seed, dimensions and scales, to change before create_world.
---@return voidhelm.WorldDef
function Scenario:get_world_def()
    local def = types.vh_world_def
    local packed = codec.pack(blocks[1], def, {}, "def")
    check(self, libraries.scenario.vh_scenario_world_def(handle(self, "Scenario"), packed, def.size))
    return def.read(blocks[1], 0)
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
    return adopt_simulator(world, made[0])
end

--- Frees it now. Worlds and simulators that were made from it live on.
function Scenario:destroy()
    if self.pointer then
        libraries.scenario.vh_scenario_destroy(ffi.gc(self.pointer, nil))
    end
    self.pointer = nil
end

return voidhelm
