-- The tests of the Lua binding, which main.lua runs inside LÖVE.
local ffi = require("ffi")
local vh = require("voidhelm")

local cases, files = {}, nil
local DT = 1 / 60

local function case(name, run)
    cases[#cases + 1] = { name, run }
end

local function equal(found, expected, what)
    if found ~= expected then
        error(("%s: %s, expected %s"):format(what or "value", tostring(found), tostring(expected)), 2)
    end
end

local function refused(words, ...)
    local succeeded, message = pcall(...)
    assert(not succeeded, "the call was accepted")
    assert(message:find(words, 1, true), message)
end

local function vector(x, y, z)
    return { x = x, y = y, z = z }
end

local function turn(v, spin)
    v.x, v.y, v.z = v.x + (spin.y * v.z - spin.z * v.y) * DT, v.y + (spin.z * v.x - spin.x * v.z) * DT,
        v.z + (spin.x * v.y - spin.y * v.x) * DT
end

local function advance(v, rate)
    v.x, v.y, v.z = v.x + rate.x * DT, v.y + rate.y * DT, v.z + rate.z * DT
end

-- A game with physics of its own, whose ships serve as both bodies and conditions.
local function new_game(count, relation)
    local world = vh.new_world({ seed = 7 })
    local laser = world:add_weapon({ name = "laser", damage = 8, reload = 0.5, range = 120 })
    local dart = world:add_class({
        max_speed = 60, acceleration = 40, turn_rate = 120, sensor_range = 1000,
        hardpoints = { { weapon = laser }, { weapon = laser, arc = 360, secondary = true } },
    })
    local sides = { world:add_faction("blue"), world:add_faction("red") }
    world:set_faction_relation(sides[1], sides[2], relation)
    local game = { world = world, dart = dart, ships = {}, commands = {}, triggers = {}, event = {}, shots = 0 }
    for i = 1, count do
        local position = vector(i % 2 * 300, 30 * i, 0)
        game.ships[i] = {
            id = world:add_ship({ ship_class = dart, faction = sides[i % 2 + 1], tag = i, name = "Ægir " .. i }),
            position = position, velocity = vector(0, 0, 0), forward = vector(1, 0, 0), up = vector(0, 0, 1),
            hull = 100,
        }
    end
    return game
end

local function frame(game)
    local world, commands = game.world, game.commands
    world:set_bodies(game.ships)
    world:set_conditions(game.ships)
    world:think(DT)
    world:read_commands(commands)
    for i = 1, #commands do
        local command, ship = commands[i], game.ships[commands[i].tag]
        turn(ship.forward, command.spin)
        turn(ship.up, command.spin)
        advance(ship.velocity, command.acceleration)
        advance(ship.position, ship.velocity)
    end
    world:report_shots(world:read_triggers(game.triggers))
    game.shots = game.shots + #game.triggers
end

local function await(game, kind)
    for _ = 1, 60 / DT do
        while game.world:next_event(game.event) do
            if game.event.kind == kind then
                return game.event
            end
        end
        frame(game)
    end
    error("no event " .. kind, 2)
end

local function play(sim, steps)
    for _ = 1, steps do
        sim:step()
    end
    return sim:hash()
end

local function start(path)
    local scenario = vh.load_scenario(path)
    local sim = scenario:create_simulator(scenario:create_world())
    scenario:destroy()
    return sim
end

local function battles()
    return io.open(files.battles):read("*a"):gmatch("(%x+) (%d+) ([^\n]+)")
end

case("layouts are the C compiler's", function()
    local seen = 0
    for line in io.lines(files.layouts) do
        local struct, field, bytes = line:match("(%S+) (%S+) (%d+)")
        equal(field == "-" and ffi.sizeof(struct) or ffi.offsetof(struct, field), tonumber(bytes), line)
        seen = seen + (field == "-" and 1 or 0)
    end
    equal(seen, #require("voidhelm.raw").structs)
end)

case("battles reach the program's hash", function()
    local played = 0
    for hash, duration, path in battles() do
        local scenario = vh.load_scenario(path)
        local sim = scenario:create_simulator(scenario:create_world(), tonumber(duration))
        while sim:outcome() == "running" do
            sim:step()
        end
        equal(sim:hash(), hash, path)
        played = played + 1
    end
    assert(played > 0)
end)

case("a player turns, tests a shot and fires", function()
    local game = new_game(1, "neutral")
    local world, ship = game.world, game.ships[1].id
    world:set_ship_host_control(ship, vh.HostControl.helm + vh.HostControl.triggers)
    assert(world:turn_toward(ship, { 0, -1, 0 }, DT).yaw < -0.99)
    equal(world:check_shot({ ship = ship, direction = { 0, 1, 0 } }).in_arc, false)
    equal(world:fire({ ship = ship }).shots, 1)
    equal(world:fire({ ship = ship }).shots, 0)
    refused("needs a position", world.give_order, world, ship, { kind = "goto_pos" })
    world:append_order(ship, "hold", 0)
    equal(world:get_event_decision(await(game, "order_started")).reason, "order_begun")
    local late = world:add_ship({ ship_class = game.dart, faction = world:find("faction", "red"), in_play = false })
    equal(world:get_ship(late).in_play, false)
end)

case("definitions keep their defaults and come back", function()
    local game = new_game(1, "neutral")
    local world, ship = game.world, game.ships[1].id
    equal(type(ship), "number")
    equal(vh.id_kind(ship), "ship")
    equal(world:get_ship(ship).name, "Ægir 1")
    world:update_class(game.dart, world:get_class(game.dart))
    equal(world:get_class(game.dart).hull, 100)
    equal(world:get_class_hardpoint(game.dart, 0).arc, 30)
    equal(world:get_class_hardpoint(game.dart, 1).secondary, true)
    world:set_ship_tag(ship, 0xfedcba9876543210ULL)
    equal(world:get_ship(ship).tag, 0xfedcba9876543210ULL)
    world:set_setting_word(ship, "stance", "defensive")
    for i = 0, vh.setting_count() - 1 do
        local setting = vh.describe_setting(i)
        assert(setting.name ~= "stance" or setting.words[world:get_setting(ship, "stance") + 1] == "defensive")
    end
end)

case("pilots, tags and priorities decide the lock", function()
    local game = new_game(4, "enemy")
    local world, ship, far = game.world, game.ships[1].id, game.ships[4].id
    world:set_setting_word(ship, "pilot", "ace")
    world:add_tag(far, "prize")
    world:set_priority(ship, "prize", 4)
    equal(world:get_setting(ship, "reaction_time"), vh.pilot_get_setting("ace", "reaction_time"))
    equal(vh.pilot_get_setting("ace", "stance"), nil)
    equal(world:own_tag(far, 0), "prize")
    equal(world:weigh_target(ship, far), 4)
    for _ = 1, 1 / DT do
        frame(game)
    end
    equal(world:get_ship_status(ship).lock, far)
end)

case("orders are flown on the game's physics", function()
    local game = new_game(1, "neutral")
    local world, ship = game.world, game.ships[1]
    world:give_orders(ship.id, "append", {
        { kind = "nav_path", path = { { position = { 400, 100 } }, { position = { 500, 0, 50 } } } },
        { kind = "wait", duration = 1 },
    })
    world:give_orders(ship.id, "replace", world:read_orders(ship.id))
    repeat until not world:next_event(game.event)
    equal(world:read_orders(ship.id)[2].kind, "wait")
    equal(world:read_ship_path(ship.id, 0)[2].position.z, 50)
    local ended = await(game, "order_ended")
    equal(ended.outcome, "done")
    equal(ended.detail, vh.OrderKind.nav_path)
    assert(math.abs(ship.position.x - 500) < 40)
    assert(#world:explain(ship.id) > 0)
end)

case("a request is answered", function()
    local game = new_game(1, "neutral")
    local world, ship = game.world, game.ships[1].id
    local station = world:add_object({ kind = "station", radius = 20, position = { 450, 30 } })
    world:give_order(ship, { kind = "dock", target = station })
    equal(await(game, "request").detail, vh.Request.dock)
    world:answer(ship, true)
    equal(await(game, "docked").other, station)
    equal(world:get_ship_status(ship).docked, station)
end)

case("a ship moves to another world with its orders", function()
    local from, to = new_game(1, "neutral"), new_game(0, "neutral")
    from.world:order_ship(from.ships[1].id, "wait", 0)
    local arrival = from.world:transfer_ship(from.ships[1].id, to.world, {
        relocates = true, position = { 5, 6, 7 }, pairs = { { from = from.dart, to = to.dart } },
    })
    equal(from.world:has(from.ships[1].id), false)
    equal(to.world:get_body(arrival).position.z, 7)
    equal(to.world:read_orders(arrival)[1].kind, "wait")
    refused("no field 'relocate'", to.world.transfer_ship, to.world, arrival, from.world, { relocate = true })
end)

case("a ship is built from parts", function()
    local world = vh.parse_scenario("include: [standard_parts]"):create_world()
    local layout, offer = { { part = world:find("part", "core") } }, world:list("part")
    local strategy = vh.new_strategy(3, "raider")
    for i = 2, 6 do
        layout[i] = world:choose_part(strategy, layout, offer)
    end
    equal(#world:check_layout(layout), 0)
    equal(#world:measure_layout(layout).firepower, 4)
    equal(#world:steer_layout(layout, { 1, 0 }, 0), 6)
    layout[7] = layout[6]
    assert(#world:check_layout(layout)[1].text > 0)
end)

case("errors name their cause", function()
    local game = new_game(1, "neutral")
    local world = game.world
    refused("radius", world.add_class, world, { radius = -1 })
    refused("no field 'raduis'", world.add_class, world, { raduis = 1 })
    refused("no field 'amuont'", world.add_mission_condition, world, { kind = "time", amuont = 1 })
    refused("no field 'damge'", world.report_hits, world, { { damge = 1 } })
    refused("kind must be one of beam", world.add_weapon, world, { kind = "laser" })
    refused("must be an id, not nil", world.remove_ship, world)
    refused("must be a list", world.set_bodies, world, game.ships[1])
    refused("colon", world.think, DT)
    refused("dimensions", vh.new_world, { dimensions = 4 })
    refused("tick_rate", vh.new_simulator, world, { tick_rate = 0 })
    refused("bad.yaml:2:", vh.parse_scenario, "name: x\nshps: []", { name = "bad.yaml" })
    local sim = vh.new_simulator(world)
    world:destroy()
    world:destroy()
    refused("World has been destroyed", world.think, world, DT)
    refused("Simulator has been destroyed", sim.step, sim)
end)

case("includes come from the game", function()
    local options = { include = love.filesystem.read, edits = { "seed=9" } }
    local world = vh.parse_scenario("include: [fleet.yaml]", options):create_world()
    equal(world:get_def().seed, 9)
    equal(world:get_weapon(world:find("weapon", "lance")).damage, 12)
    refused("absent.yaml", vh.parse_scenario, "include: [absent.yaml]", options)
    refused("a.yaml", vh.parse_scenario, "include: [a.yaml]", { include = error })
end)

case("an edited scenario is reloaded", function()
    local text = "weapons: {gun: {kind: beam, damage: 5, reload: 1, range: 100}}"
    local first = vh.parse_scenario(text)
    local world = first:create_world()
    vh.parse_scenario(text, { edits = { "weapons.gun.damage=7" } }):reload(world, first)
    equal(world:get_weapon(world:find("weapon", "gun")).damage, 7)
    first:reload(world)
    equal(world:get_weapon(world:find("weapon", "gun")).damage, 5)
end)

case("a world is saved, loaded and copied", function()
    local game = new_game(4, "enemy")
    await(game, "lock_changed")
    local snapshot, loaded, copied = game.world:save(), vh.new_world(), vh.new_world()
    loaded:load(snapshot)
    copied:copy_from(game.world)
    refused("cut", loaded.load, loaded, snapshot:sub(1, -9))
    equal(loaded:hash(), game.world:hash())
    equal(copied:hash(), game.world:hash())
    equal(loaded:name(game.ships[2].id), "Ægir 2")
end)

case("a battle is saved, loaded and rolled back", function()
    local _, _, path = battles()()
    local sim, loaded, kept = start(path), vh.new_simulator(vh.new_world()), start(path)
    play(sim, 200)
    loaded:load(sim:save())
    kept:copy_from(sim)
    local later = play(sim, 60)
    equal(play(loaded, 60), later)
    sim:copy_from(kept)
    collectgarbage()
    equal(play(sim, 60), later)
end)

-- The compiler could hide garbage by optimising it away, and makes some of its own.
case("a frame makes no garbage, even uncompiled", function()
    local game = new_game(12, "enemy")
    local function frames(count)
        for _ = 1, count do
            frame(game)
            repeat until not game.world:next_event(game.event)
        end
    end
    jit.off()
    jit.flush()
    for _ = 1, 2 do
        game.world:read_aims(game.triggers) -- the most entries that a frame can need
        frames(1)
    end
    collectgarbage("stop")
    frames(60)
    local before = collectgarbage("count")
    frames(400)
    local bytes = 1024 * (collectgarbage("count") - before)
    collectgarbage("restart")
    jit.on()
    assert(game.shots > 0, "they fought")
    equal(bytes, 0, "bytes")
end)

case("a squad takes orders, and a commander makes a plan", function()
    local game = new_game(2, "enemy")
    local world, foe, ship = game.world, game.ships[1].id, game.ships[2].id
    local squad, red = world:add_squad("wing"), world:find("faction", "red")
    world:add_squad_member(squad, ship)
    world:set_squad_formation(squad, "ranks", 0)
    world:give_squad_orders(squad, "append", { { kind = "nav_path", path = { { position = vector(-5000, 0, 0) } } } })
    world:set_setting_word(red, "commander", "balanced")
    for _ = 1, 50 do
        world:think(0.1)
    end
    equal(world:get_squad_status(squad).formation, "ranks")
    equal(world:read_squad_members(squad)[1], ship)
    equal(world:read_squad_orders(squad)[1].path[1].position.x, -5000)
    local task = world:read_commander_plan(red)[1]
    equal(vh.squad_role_name(task.role), "fighter")
    equal(vh.task_name(task.kind), task.kind)
    equal(task.role, "fighter")
    equal(task.squad, world:get_ship_squad(foe))
    assert(#world:explain_commander(red) > 0 and #world:explain(squad) > 0, "both say why")
end)

case("a mission speaks, and its objective is met", function()
    local world = vh.new_world()
    local due = world:add_mission_condition({ kind = "time", amount = 1 })
    local objective = world:add_mission_objective("Hold out", world:add_faction("blue"))
    world:set_mission_objective(objective, due, 0)
    world:schedule_mission_say(due, 0, "Relief is here", 0)
    equal(world:get_mission_objective(objective).state, "open")
    for _ = 1, 15 do
        world:think(0.1)
    end
    local event = {}
    repeat assert(world:next_event(event), "nothing was said") until event.kind == "said"
    equal(world:mission_step_text(event.detail), "Relief is here")
    equal(world:get_mission_objective(objective).state, "met")
end)

case("settings, tags, priorities and factors read back", function()
    local game = new_game(1, "neutral")
    local world, ship = game.world, game.ships[1].id
    local laser = world:find("weapon", "laser")
    world:set_setting(ship, "dogfight", true)
    equal(world:get_setting(ship, "dogfight"), 1)
    refused("one of basic, rookie", world.set_setting, world, ship, "pilot", "acer")
    world:add_tag(ship, "prize")
    world:add_tag(ship, "slow")
    equal(table.concat(world:read_tags(ship), " "), "prize slow")
    world:set_priority(ship, "bomber", 3)
    equal(world:read_priorities(ship).bomber, 3)
    world:set_weapon_versus(laser, "shield", 2)
    equal(world:read_weapon_versus(laser).shield, 2)
end)

case("what is optional may be left out", function()
    local world = vh.new_world()
    world:set_bounds({ -9, -9, -9 }, { 9, 9, 9 })
    equal(world:get_bounds().has_bounds, true)
    world:set_bounds()
    equal(world:get_bounds().has_bounds, false)
    equal(world:get_squad_status(world:add_group()).is_group, true)
end)

case("the game reports gauges, boost and shots", function()
    local game = new_game(1, "neutral")
    local world, ship = game.world, game.ships[1].id
    local def = world:get_class(game.dart)
    def.energy, def.heat_limit, def.cooling, def.energy_regen = 100, 100, 1, 1
    def.boost_factor, def.boost_duration, def.boost_recharge = 2, 3, 5
    world:update_class(game.dart, def)
    world:set_gauges({ { id = ship, energy = 40, heat = 20 } })
    world:set_gauges({ { id = ship, given = { "heat", "boost" }, heat = 30, boost = 1 } })
    local gauges = world:get_gauges(ship)
    equal(("%g %g %g"):format(gauges.energy, gauges.heat, gauges.boost), "40 30 1")
    world:set_ship_host_control(ship, { "helm" })
    world:hold_ship_boost(ship, true)
    world:set_setting(ship, "evasion", true)
    world:set_unguided_shots({ { faction = world:find("faction", "blue"), velocity = { 99, 0 }, life = 1 } })
    world:think(DT)
    assert(world:is_ship_boosting(ship) and world:wants_unguided_shots())
end)

case("a trace is written from hot loops, and freed with its world", function()
    local world = new_game(12, "enemy").world
    local trace = vh.new_trace(world, { layers = { "route" } })
    trace:draw("notes", { { kind = "label", text = "a remark" } })
    refused("at most 31 bytes", trace.draw, trace, "notes", { { text = ("x"):rep(32) } })
    for i = 1, 1000 do
        trace:write_frame(i, {})
    end
    trace:finish({ time = 1000 })
    local text = trace:take()
    equal(select(2, text:gsub('"type":"frame"', "")), 1000)
    assert(text:find("a remark"))
    equal(trace:take(), "")
    refused("finished", trace.write_frame, trace, 1001, {})
    refused("frame_rate", vh.new_trace, world, { frame_rate = -1 })
    world:destroy()
    refused("Trace has been destroyed", trace.flush, trace)
    local forgotten = setmetatable({ vh.new_trace(vh.new_world()) }, { __mode = "v" })
    collectgarbage()
    equal(forgotten[1], nil)
end)

case("the exact maths, the pile and the schema are there", function()
    equal(select(2, vh.sin_cos(0)), 1)
    local first, state = vh.random(vh.random_stream(7, 0))
    assert(first ~= vh.random(state) and first == vh.random(vh.random_stream(7, 0)))
    equal(vh.parse_scenario("include: [standard_parts]\npile: {engine: 3}"):get_pile().engine, 3)
    assert(vh.scenario_schema():find('"$schema"', 1, true))
end)

return function(given)
    files = given
    return cases
end
