-- The parts of World that are not generated: its lifetime, and methods that take several C calls.
local here = (...):gsub("world$", "")
local ffi = require("ffi")
local api = require(here .. "api")
local calls = require(here .. "calls")
local codec = require(here .. "codec")
local libraries = require(here .. "libraries")

local types, blocks, handle, check = codec.types, codec.blocks, calls.handle, calls.check

---@class voidhelm.Library
local voidhelm = api.Library

---@class voidhelm.World
---@field pointer ffi.cdata*? the vh_world, for the raw layer; nil once destroyed
---@field releases table<ffi.cdata*, function> what frees each of its simulators and traces
---@field dependants table<voidhelm.Simulator|voidhelm.Trace, boolean>
local World = api.World

local function destroy_world(pointer, releases)
    for dependant, release in pairs(releases) do
        release(dependant)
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
    -- One finalizer frees the world with its simulators and traces, because those must go first.
    local releases = {}
    local pointer = ffi.gc(made[0], function(world)
        destroy_world(world, releases)
    end)
    return setmetatable({ pointer = pointer, releases = releases, dependants = {} }, World)
end

--- Frees it now, with its simulators and traces, rather than when it is collected.
function World:destroy()
    for dependant in pairs(self.dependants) do
        dependant:destroy()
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

---@param squad voidhelm.Id
---@param order voidhelm.Order
---@param how? voidhelm.Queueing default "replace"
function World:give_squad_order(squad, order, how)
    return self:give_squad_orders(squad, how or "replace", { order })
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
    local count, order, block = self:get_squad_status(squad).order_count, types.vh_order, blocks[2]
    check(self, libraries.core.vh_squad_read_orders(
        self.pointer, squad, block:reserve(count * order.size), count, order.size, block:counter()))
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

--- The words of a setting that is a choice, in the order of their numbers.
local function words_of_setting(name)
    for i = 0, voidhelm.setting_count() - 1 do
        local setting = voidhelm.describe_setting(i)
        if setting.name == name and #setting.words > 0 then
            return setting.words
        end
    end
    error(("'%s' is not a setting that has words"):format(tostring(name)), 0)
end

--- The word in force for a setting that is a choice, such as "pilot".
---@param scope voidhelm.Id
---@param name string
---@return string
function World:get_setting_word(scope, name)
    return words_of_setting(name)[self:get_setting(scope, name) + 1]
end

local function setting_number(name, value)
    if type(value) ~= "string" then
        return value == true and 1 or value == false and 0 or types.double.check(value, "value")
    end
    local words = words_of_setting(name)
    for i, word in ipairs(words) do
        if word == value then
            return i - 1
        end
    end
    error(("%s must be one of %s, not %q"):format(name, table.concat(words, ", "), value), 0)
end

---@param scope voidhelm.Id 0, a faction, a class or a ship
---@param name string
---@param value number|boolean|string a number, a boolean for a switch, or the word of a choice
function World:set_setting(scope, name, value)
    check(self, libraries.core.vh_setting_set(handle(self, "World"), types.vh_id.check(scope, "scope"),
        types.char.check(name, "name"), setting_number(name, value)))
end

--- Calls set_setting, `delay` seconds after the condition `when` first holds.
---@param when integer
---@param delay number
---@param scope voidhelm.Id
---@param name string
---@param value number|boolean|string
function World:schedule_mission_setting(when, delay, scope, name, value)
    check(self, libraries.core.vh_mission_schedule_setting(handle(self, "World"),
        types.uint32_t.check(when, "when"), types.double.check(delay, "delay"), types.vh_id.check(scope, "scope"),
        types.char.check(name, "name"), setting_number(name, value)))
end

--- The names that a method gives by their index, up to the empty one that ends them.
local function names_from(world, name_at, id)
    local names = {}
    while name_at(world, id, #names) ~= "" do
        names[#names + 1] = name_at(world, id, #names)
    end
    return names
end

local function values_from(world, name_at, value_of, id)
    local values = {}
    for _, name in ipairs(names_from(world, name_at, id)) do
        values[name] = value_of(world, id, name)
    end
    return values
end

--- The tags that were added to a class, a ship or an object itself.
---@param owner voidhelm.Id
---@return string[]
function World:read_tags(owner)
    return names_from(self, World.own_tag, owner)
end

--- The weights that the scope itself gives, by tag.
---@param scope voidhelm.Id
---@return table<string, number>
function World:read_priorities(scope)
    return values_from(self, World.get_priority_tag, World.get_priority, scope)
end

--- The weapon's factors of damage, by "shield", "hull" or a tag.
---@param weapon voidhelm.Id
---@return table<string, number>
function World:read_weapon_versus(weapon)
    return values_from(self, World.get_weapon_versus_name, World.get_weapon_versus, weapon)
end
