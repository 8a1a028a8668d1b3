-- A duel in LÖVE. Click to send the blue ship somewhere; it fights again when it has arrived.
local vh = require("voidhelm")

local world, sim, kestrel, blue
local ships, shots, body, def, event = {}, {}, {}, {}, {}
local unplayed = 0

function love.load()
    local scenario = vh.parse_scenario(love.filesystem.read("duel.yaml"), { name = "duel.yaml" })
    world = scenario:create_world()
    sim = scenario:create_simulator(world)
    kestrel, blue = world:find("ship", "kestrel"), world:find("faction", "blue")
end

function love.update(dt)
    unplayed = math.min(unplayed + dt, 0.25)
    while unplayed >= 1 / 60 do
        unplayed = unplayed - 1 / 60
        sim:step()
    end
    while sim:next_event(event) do
        if event.kind == "destroyed" then
            print(world:name(event.ship) .. " is destroyed")
        end
    end
end

function love.mousepressed(x, y)
    local width, height = love.graphics.getDimensions()
    if world:has(kestrel) then
        world:give_order(kestrel, { kind = "goto_pos", position = { x - width / 2, height / 2 - y } })
    end
end

function love.draw()
    local graphics = love.graphics
    graphics.print(world:has(kestrel) and world:explain(kestrel) or "", 10, 10)
    graphics.translate(graphics.getWidth() / 2, graphics.getHeight() / 2)
    graphics.scale(1, -1)
    for _, ship in ipairs(world:list("ship", ships)) do
        local at, bow = world:get_body(ship, body).position, body.forward
        local is_blue = world:get_ship(ship, def).faction == blue
        graphics.setColor(is_blue and 0.3 or 1, 0.5, is_blue and 1 or 0.3)
        graphics.circle("line", at.x, at.y, 5)
        graphics.line(at.x, at.y, at.x + 12 * bow.x, at.y + 12 * bow.y)
    end
    graphics.setColor(1, 1, 1)
    for _, shot in ipairs(sim:read_shots(shots)) do
        graphics.points(shot.position.x, shot.position.y)
    end
end
