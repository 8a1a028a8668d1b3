-- What every method does before and after its C call.
local here = (...):gsub("calls$", "")
local ffi = require("ffi")
local libraries = require(here .. "libraries")

local calls = {}

--- The C pointer of a World, a Simulator, a Trace or a Scenario.
function calls.handle(object, class)
    if type(object) ~= "table" or object.class ~= class then
        error(("expected a %s (call methods with a colon)"):format(class), 3)
    end
    return object.pointer or error(("the %s has been destroyed"):format(class), 3)
end

--- Raises the library's message for a refusal, at the line that called the method.
function calls.check(object, status)
    if status == 0 then
        return
    end
    local class = object and object.class
    local message = class == "World" and libraries.core.vh_world_error(object.pointer)
        or class == "Simulator" and libraries.sim.vh_sim_error(object.pointer)
        or class == "Trace" and libraries.trace.vh_trace_error(object.pointer)
        or libraries.core.vh_status_text(status)
    error(ffi.string(message), 3)
end

--- Wraps the pointer of a simulator or a trace, which `release` frees before its world is freed.
function calls.adopt(world, class, pointer, release)
    local object = setmetatable({ pointer = pointer, world = world }, class)
    world.releases[pointer], world.dependants[object] = release, true
    return object
end

--- Frees what `adopt` made. A second call does nothing.
function calls.release(object)
    local world, pointer = object.world, object.pointer
    if pointer then
        world.releases[pointer](pointer)
        world.releases[pointer], world.dependants[object], object.pointer = nil, nil, nil
    end
end

return calls
