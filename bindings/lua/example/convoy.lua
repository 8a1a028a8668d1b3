-- A mission: a squad escorts a freighter past a wall and a planet, and raiders ambush it. The
-- freighter then jumps to another sector. Usage: luajit convoy.lua [TRACE.jsonl]
local vh = require("voidhelm")
local trace_path = ...

-- Defines what both sectors need.
local function define(world)
    local guild, raiders = world:add_faction("guild"), world:add_faction("raiders")
    world:set_faction_relation(guild, raiders, "enemy")
    local gun = world:add_weapon({
        name = "gun", kind = "projectile", damage = 12, reload = 0.25, range = 200, speed = 400,
        energy = 4, heat = 5, magazine = 8, magazine_reload = 1,
    })
    world:set_weapon_versus(gun, "shield", 2)
    local fighter = world:add_class({
        name = "fighter", radius = 4, max_speed = 70, acceleration = 50, turn_rate = 140, sensor_range = 1500,
        hardpoints = { { weapon = gun } }, energy = 100, energy_regen = 20, heat_limit = 100, cooling = 20,
        boost_factor = 1.5, boost_duration = 2, boost_recharge = 6,
    })
    local hauler = world:add_class({
        name = "hauler", radius = 10, max_speed = 35, acceleration = 50, turn_rate = 140, sensor_range = 1500,
        hull = 2000,
    })
    world:add_tag(hauler, "prize")
    return guild, raiders, fighter, hauler
end

local world = vh.new_world({ dimensions = 2, seed = 3 })
local guild, raiders, fighter, hauler = define(world)
world:set_bounds({ -500, -900 }, { 2000, 900 })
world:add_object({ kind = "wall", position = { 300, 0 }, size = { 20, 200, 20 } })
world:add_object({ kind = "planet", position = { 700, 500 }, radius = 80, gravity = 5 })

local freighter = world:add_ship({ ship_class = hauler, faction = guild, name = "Marigold" })
world:give_order(freighter, { kind = "goto_pos", position = { 1200, 0 } })
local escort, ambush = world:add_squad("escort"), world:add_group("ambush")
for _, y in ipairs({ -60, 60, 120 }) do
    world:add_squad_member(escort, world:add_ship({ ship_class = fighter, faction = guild, position = { -50, y } }))
end
for _, y in ipairs({ -500, -560 }) do
    local def = { ship_class = fighter, faction = raiders, position = { 900, y }, in_play = false }
    world:add_squad_member(ambush, world:add_ship(def))
end
world:set_squad_formation(escort, "line")
world:give_squad_order(escort, { kind = "escort", target = freighter })
world:set_setting(guild, "pilot", "veteran")
world:set_setting(raiders, "pilot", "rookie")
world:set_setting(raiders, "commander", "balanced")
world:set_priority(raiders, "prize", 4)

local function reaches(x)
    return world:add_mission_condition({ kind = "near", subject = freighter, position = { x, 0 }, amount = 150 })
end
local past_wall, home = reaches(450), reaches(1200)
local lost = world:add_mission_condition({ kind = "destroyed", subject = freighter })
world:schedule_mission_arrival(past_wall, 0, ambush)
world:schedule_mission_say(past_wall, 1, "Raiders to starboard!", freighter)
world:schedule_mission_setting(past_wall, 2, guild, "pilot", "ace")
world:set_mission_objective(world:add_mission_objective("Bring Marigold home", guild), home, lost)

local sim = vh.new_simulator(world, { ["until"] = "objectives" })
local trace, event = vh.new_trace(world, { name = "convoy" }), {}
while sim:outcome() == "running" do
    if trace:frame_due(sim:time()) then
        trace:write_frame(sim:time(), sim:read_shots())
    end
    sim:step()
    while sim:next_event(event) do
        trace:write_event(event)
        if event.kind == "said" then
            print(world:mission_step_text(event.detail))
        elseif event.kind == "hit" and event.ship == freighter then
            world:set_handling({ { ship = freighter, max_speed = 0.8 } })
        end
    end
end
trace:finish({ time = sim:time(), outcome = world:mission_faction_state(guild) })
if trace_path then
    local file = assert(io.open(trace_path, "wb"))
    assert(file:write(trace:take()))
    assert(file:close())
end
print(("%s, with %s pilots"):format(world:mission_faction_state(guild), world:get_setting_word(guild, "pilot")))

-- The next sector has its zero where the freighter leaves this one.
sim:shift_origin(world:get_body(freighter).position)
local sector = vh.new_world({ dimensions = 2 })
local guild_there, _, _, hauler_there = define(sector)
local arrival = world:transfer_ship(freighter, sector, {
    pairs = { { from = guild, to = guild_there }, { from = hauler, to = hauler_there } },
})
print(("%s is at x = %g"):format(sector:name(arrival), sector:get_body(arrival).position.x))
