-- The parts of Trace that are not generated: its lifetime, and the callback that takes its text.
local here = (...):gsub("trace$", "")
local ffi = require("ffi")
local api = require(here .. "api")
local calls = require(here .. "calls")
local codec = require(here .. "codec")
local libraries = require(here .. "libraries")

local types, blocks, handle, check = codec.types, codec.blocks, calls.handle, calls.check

---@class voidhelm.Library
local voidhelm = api.Library

--- Records a battle as JSON Lines, from which `voidhelm view` makes a replay.
---@class voidhelm.Trace
---@field pointer ffi.cdata*? the vh_trace, for the raw layer; nil once destroyed
---@field world voidhelm.World
---@field package pieces string[] what has been written and not yet taken
local Trace = api.Trace

-- Any of the generated methods may call back, and LuaJIT aborts if compiled code does that.
for _, method in pairs(Trace) do
    if type(method) == "function" then
        jit.off(method)
    end
end

local function collect_into(pieces)
    return ffi.cast("vh_trace_write_fn", function(_, bytes, length)
        pieces[#pieces + 1] = ffi.string(bytes, length)
        return voidhelm.Status.ok
    end)
end

-- It must not refer to the world, which could then never be collected.
local function releasing(callback)
    return function(pointer)
        libraries.trace.vh_trace_destroy(pointer)
        callback:free()
    end
end

--- Starts a trace with a description of the world as it is.
---@param world voidhelm.World
---@param def? voidhelm.TraceDef
---@return voidhelm.Trace
function voidhelm.new_trace(world, def)
    local pointer, made, pieces = handle(world, "World"), ffi.new("vh_trace *[1]"), {}
    local packed = ffi.cast("vh_trace_def *", codec.pack(blocks[1], types.vh_trace_def, def or {}, "def"))
    local callback = collect_into(pieces)
    packed.write = callback
    local status = libraries.trace.vh_trace_create(pointer, packed, types.vh_trace_def.size, made)
    if status ~= 0 then
        callback:free()
    end
    check(world, status)
    local trace = calls.adopt(world, Trace, made[0], releasing(callback))
    trace.pieces = pieces
    return trace
end
jit.off(voidhelm.new_trace)

--- The text since the last call, which may end in mid-line unless it has been flushed.
---@return string
function Trace:take()
    local text = table.concat(self.pieces)
    for i = #self.pieces, 1, -1 do
        self.pieces[i] = nil
    end
    return text
end

--- Frees it now, rather than with its world. It writes nothing: call finish or flush first.
function Trace:destroy()
    calls.release(self)
end
