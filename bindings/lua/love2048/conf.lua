function love.conf(config)
    config.window.title = "2048"
    config.window.width, config.window.height = 480, 620
    config.window.minwidth, config.window.minheight = 240, 310
    config.window.resizable = true
    config.window.highdpi = true
    config.window.msaa = 4
    config.modules.audio, config.modules.sound = false, false
    config.modules.joystick, config.modules.physics = false, false
end
