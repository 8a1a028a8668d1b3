-- Voidhelm for LuaJIT. This file joins the generated methods in api.lua to those that are written
-- by hand, and has the functions that need no world.
local here = (...):gsub("%.init$", "") .. "."
local ffi = require("ffi")
local api = require(here .. "api")
local codec = require(here .. "codec")
local lasting = require(here .. "lasting")
local libraries = require(here .. "libraries")

local types, blocks = codec.types, codec.blocks

--- A number; only a value of 2^53 or more is a boxed uint64_t.
---@alias voidhelm.Uint64 integer|ffi.cdata*
--- Names a faction, weapon, class, part, ship or object. 0 is none.
---@alias voidhelm.Id integer

---@class voidhelm.Library
local voidhelm = api.Library

for _, name in ipairs({ "World", "Simulator", "Trace", "Scenario" }) do
    api[name].__index, api[name].class = api[name], name
    require(here .. name:lower())
end

--- The C functions as they are, in `core`, `sim`, `trace` and `scenario`.
voidhelm.raw = libraries

--- Where the shared libraries are, if they would not be found. Call it first.
---@param folder string
function voidhelm.set_library_folder(folder)
    lasting.folder = folder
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

local sine, cosine = ffi.new("double[1]"), ffi.new("double[1]")

--- The same bits on every system, which math.sin and math.cos do not give.
---@param radians number
---@return number sine, number cosine
function voidhelm.sin_cos(radians)
    libraries.core.vh_sin_cos(types.double.check(radians, "radians"), sine, cosine)
    return sine[0], cosine[0]
end

local random_state = ffi.new("uint64_t[1]")

--- A number from 0 up to but not including 1, and the state for the next call.
---@param state voidhelm.Uint64 at first from random_stream
---@return number value, voidhelm.Uint64 state
function voidhelm.random(state)
    random_state[0] = types.uint64_t.check(state, "state")
    local value = libraries.core.vh_random(random_state)
    return value, types.uint64_t.convert(random_state[0])
end

return voidhelm
