-- A game as its players get it: a folder, a .love file or a fused program, with the one library
-- beside it. It reads a level from its own files, and reloads the module while a battle runs.
function love.errorhandler(message)
    print(debug.traceback(tostring(message)))
    os.exit(1)
end

local function read_level(vh)
    local path = "levels/one/raid.yaml"
    local options = { name = path, include = love.filesystem.read }
    assert(vh.parse_scenario(love.filesystem.read(path), options):get_world_def().seed == 5)
    local _, message = pcall(vh.parse_scenario, "include: [../../../fleets/raiders.yaml]", options)
    assert(message:find("cannot include", 1, true), "a path out of the game is refused")
    return vh.load_scenario("./levels/../" .. path, { "name=raid" })
end

local function reload()
    for name in pairs(package.loaded) do
        if name:find("^voidhelm") then
            package.loaded[name] = nil
        end
    end
    collectgarbage()
    return require("voidhelm")
end

function love.run()
    local vh = require("voidhelm")
    local scenario = read_level(vh)
    local world = scenario:create_world()
    local sim, trace = scenario:create_simulator(world), vh.new_trace(world)
    for _ = 1, 3 do
        vh = reload()
        sim:step()
        trace:write_frame(sim:time(), {})
        vh.new_trace(world):flush()
        read_level(vh):create_world():copy_from(world)
    end
    trace:flush()
    assert(trace:take():find('"wasp"'), "a trace from before the reload still writes")
    assert(vh.raw.scenario == vh.raw.core and vh.raw.trace == vh.raw.core, "there is one library")
    return function()
        return 0
    end
end
