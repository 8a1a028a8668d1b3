-- Turns tables into C structs and back, by the descriptions in raw.lua.
local here = (...):gsub("codec$", "")
local ffi = require("ffi")
local Block = require(here .. "block")
local libraries = require(here .. "libraries")
local raw = require(here .. "raw")
local scalars = require(here .. "scalars")

local types, refuse = scalars.types, scalars.refuse

-- A call's first argument uses the first block, and so on.
local codec = { types = types, blocks = {} }
for i = 1, 8 do
    codec.blocks[i] = Block.new()
end

function codec.pack(block, of, value, name)
    block:clear(of.size)
    of.write(block, 0, value, name)
    return block.pointer
end

function codec.pack_list(block, of, list, name)
    if type(list) ~= "table" or (list[1] == nil and next(list) ~= nil) then
        refuse(name, "a list", list)
    end
    block:clear(#list * of.size)
    for i = 1, #list do
        of.write(block, (i - 1) * of.size, list[i], name)
    end
    return block.pointer
end

--- Entries that `into` no longer needs are kept, so a list that shrinks and grows makes no garbage.
function codec.unpack_list(block, of, into)
    local list, count, free_list = into or {}, block:count(), into and of.free_list
    for i = #list, count + 1, -1 do
        if free_list then
            free_list[#free_list + 1] = list[i]
        end
        list[i] = nil
    end
    for i = 1, count do
        list[i] = of.read(block, (i - 1) * of.size, list[i] or free_list and table.remove(free_list))
    end
    return list
end

function codec.unpack_bytes(block)
    return ffi.string(block.pointer, block:count())
end

local function ignore() end

local function inline_text(capacity)
    return {
        write = function(block, offset, text, name)
            if #types.char.check(text, name) >= capacity then
                refuse(name, ("at most %d bytes long"):format(capacity - 1), text)
            end
            ffi.copy(block.bytes + offset, text)
        end,
        read = function(block, offset)
            return ffi.string(block.bytes + offset)
        end,
    }
end

local function inline_array(of, length)
    return {
        read = function(block, offset, into)
            into = into or {}
            for i = 1, length do
                into[i] = of.read(block, offset + (i - 1) * of.size)
            end
            return into
        end,
        write = function(block, offset, list, name)
            for i = 1, length do
                of.write(block, offset + (i - 1) * of.size, list[i], name)
            end
        end,
    }
end

-- `to_count` and `to_size` are the distances from the pointer to the fields that go with it.
local function pointed_list(of, to_count, to_size)
    return {
        read = ignore,
        write = function(block, offset, list, name)
            local entries = Block.new()
            block:point(offset, codec.pack_list(entries, of, list, name), entries)
            block.u32[(offset + to_count) / 4], block.u32[(offset + to_size) / 4] = #list, of.size
        end,
    }
end

local function pointed_words(to_count)
    return {
        write = ignore,
        read = function(block, offset)
            local words, pointers = {}, block:pointer_at(offset, "const char **")
            for i = 1, block.u32[(offset + to_count) / 4] do
                words[i] = ffi.string(pointers[i - 1])
            end
            return words
        end,
    }
end

local function field_type(struct, field)
    local function distance(other)
        return ffi.offsetof(struct, other) - ffi.offsetof(struct, field.name)
    end
    local of = types[field.type]
    if field.length then
        return field.type == "char" and inline_text(field.length) or inline_array(of, field.length)
    elseif field.size then
        return pointed_list(of, distance(field.count), distance(field.size))
    end
    return field.count and pointed_words(distance(field.count)) or of
end

-- A game's own entity tables may serve as bodies, conditions and shots. What one call returns
-- may serve as another's argument: a build step as a placement, a trigger as an aim, a
-- simulator's event as an event.
local function allows_other_keys(name)
    return name == "vh_body" or name == "vh_condition" or name == "vh_placement"
        or name == "vh_event" or name:find("_shot$") or name:find("_aim$")
end

-- A missing key takes its default, so a misspelt one would pass unnoticed.
local function check_keys(name, fields, value)
    for key in pairs(value) do
        if type(key) ~= "string" or not fields[key] then
            error(("%s has no field '%s'"):format(name, tostring(key)), 0)
        end
    end
end

local function set_defaults(description, fields, block, offset, value)
    local init, size = description.init, ffi.sizeof(description.name)
    local address = offset == 0 and block.pointer or ffi.cast("void *", block.bytes + offset)
    local call = libraries[init.library][init.name]
    if init.argument then
        call(address, size, fields[init.argument].type.check(value[init.argument], init.argument))
    else
        call(address, size)
    end
end

local function struct_type(description)
    local struct, fields = { size = ffi.sizeof(description.name), free_list = {} }, {}
    local is_strict = not allows_other_keys(description.name)
    for i, field in ipairs(description) do
        local offset = ffi.offsetof(description.name, field.name)
        fields[i] = { name = field.name, offset = offset, type = field_type(description.name, field) }
        fields[field.name] = fields[i]
    end

    function struct.read(block, offset, into)
        into = into or {}
        for i = 1, #fields do
            local field = fields[i]
            into[field.name] = field.type.read(block, offset + field.offset, into[field.name])
        end
        return into
    end

    function struct.write(block, offset, value, name)
        if type(value) ~= "table" then
            refuse(name, "a table", value)
        elseif is_strict then
            check_keys(description.name, fields, value)
        end
        if description.init then
            set_defaults(description, fields, block, offset, value)
        end
        for i = 1, #fields do
            local field = fields[i]
            if value[field.name] ~= nil then
                field.type.write(block, offset + field.offset, value[field.name], field.name)
            end
        end
    end

    return struct
end

-- A vector may also be written { 1, 2, 3 }, and may leave out z.
local function write_vector(block, offset, vector, name)
    if type(vector) ~= "table" then
        refuse(name, "a vector", vector)
    end
    local write = types.double.write
    write(block, offset, vector.x or vector[1] or 0, name)
    write(block, offset + 8, vector.y or vector[2] or 0, name)
    write(block, offset + 16, vector.z or vector[3] or 0, name)
end

local function gauges_with_values(gauges)
    local flags = raw.enums.Gauge
    local side = gauges.shield_port or gauges.shield_starboard or gauges.shield_fore or gauges.shield_aft
    return (gauges.energy and flags.energy or 0) + (gauges.heat and flags.heat or 0)
        + (gauges.boost and flags.boost or 0) + (side and flags.shield_sides or 0)
end

-- Gauges without `given` set those that they have a value for.
local function inferring_given(write)
    local given_at = ffi.offsetof("vh_gauges", "given")
    return function(block, offset, gauges, name)
        write(block, offset, gauges, name)
        if gauges.given == nil then
            block.u32[(offset + given_at) / 4] = gauges_with_values(gauges)
        end
    end
end

for _, description in ipairs(raw.structs) do
    types[description.name] = struct_type(description)
end
types.vh_vec3.write = write_vector
types.vh_gauges.write = inferring_given(types.vh_gauges.write)

return codec
