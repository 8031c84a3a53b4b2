function love.conf(settings)
    for name in pairs(settings.modules) do
        settings.modules[name] = name == "math" or name == "event"
    end
end

--- LÖVE would show an error and wait for someone to read it.
function love.errorhandler(message)
    print(message)
    os.exit(1)
end
