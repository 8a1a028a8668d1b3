-- Creates and destroys simulators. Their other methods are generated.
local here = (...):gsub("simulator$", "")
local ffi = require("ffi")
local api = require(here .. "api")
local calls = require(here .. "calls")
local codec = require(here .. "codec")
local libraries = require(here .. "libraries")

local types, blocks, handle, check = codec.types, codec.blocks, calls.handle, calls.check

---@class voidhelm.Library
local voidhelm = api.Library

---@class voidhelm.Simulator
---@field pointer ffi.cdata*? the vh_sim, for the raw layer; nil once destroyed
---@field world voidhelm.World
local Simulator = api.Simulator

---@param world voidhelm.World
---@param def? voidhelm.SimDef
---@return voidhelm.Simulator
function voidhelm.new_simulator(world, def)
    local made = ffi.new("vh_sim *[1]")
    local pointer = handle(world, "World")
    local packed = codec.pack(blocks[1], types.vh_sim_def, def or {}, "def")
    check(world, libraries.sim.vh_sim_create(pointer, packed, types.vh_sim_def.size, made))
    return calls.adopt(world, Simulator, made[0], libraries.sim.vh_sim_destroy)
end

--- Frees it now, rather than with its world.
function Simulator:destroy()
    calls.release(self)
end
