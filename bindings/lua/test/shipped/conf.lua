-- The shipped game needs no window.
function love.conf(config)
    for name in pairs(config.modules) do
        config.modules[name] = false
    end
end
