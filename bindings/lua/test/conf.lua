-- LÖVE's configuration for the tests.
function love.conf(config)
    config.modules.audio, config.modules.sound, config.modules.joystick = false, false, false
end
