-- The example's own modules and window, with this folder's main.lua at the keys.
package.path = love.filesystem.getSource() .. "/../../love2048/?.lua;" .. package.path
dofile(love.filesystem.getSource() .. "/../../love2048/conf.lua")

--- LÖVE would show an error and wait for someone to read it.
function love.errorhandler(message)
    io.stderr:write(debug.traceback(message), "\n")
    os.exit(1)
end
