-- Runs the cases, then plays the example. test.sh lays the game's folder out and gives the arguments.
function love.errorhandler(message)
    print(debug.traceback(tostring(message)))
    os.exit(1)
end

local function play_example()
    local graphics = love.graphics
    require("example")
    love.load()
    love.mousepressed(100, 400)
    for _ = 1, 60 do
        love.update(1 / 30)
    end
    local canvas = graphics.newCanvas()
    canvas:renderTo(love.draw)
    local image, red, blue = canvas:newImageData(), 0, 0
    image:mapPixel(function(_, _, r, g, b, a)
        red, blue = red + (r > 2 * b and 1 or 0), blue + (b > 2 * r and 1 or 0)
        return r, g, b, a
    end)
    assert(red > 10 and blue > 10, "the example draws both ships")
end

function love.run()
    local given = arg -- the first is the game's folder
    require("voidhelm").set_library_folder(given[2])
    local cases = require("cases")({ layouts = given[3], battles = given[4] })
    cases[#cases + 1] = { "the example plays", play_example }
    local failures = 0
    for _, case in ipairs(cases) do
        local passed, cause = xpcall(case[2], debug.traceback)
        print(passed and "ok    " .. case[1] or "FAIL  " .. case[1] .. "\n" .. cause)
        failures = failures + (passed and 0 or 1)
    end
    return function()
        return failures == 0 and 0 or 1
    end
end
