-- Numbers, switches, ids and enums. Each type can check a Lua value, convert a C one, and read and
-- write itself in a block. All platforms that Voidhelm supports are little-endian.
local here = (...):gsub("scalars$", "")
local bit = require("bit")
local ffi = require("ffi")
local raw = require(here .. "raw")

local uint64 = ffi.typeof("uint64_t")
local EXACT = 2 ^ 53

local function refuse(name, wanted, value)
    local shown = type(value) == "string" and ("%q"):format(value) or tostring(value)
    error(("%s must be %s, not %s"):format(name, wanted, shown), 0)
end

local function same(value)
    return value
end

local function whole(least, most, wanted)
    return function(value, name)
        if type(value) ~= "number" or value % 1 ~= 0 or value < least or value > most then
            refuse(name, wanted, value)
        end
        return value
    end
end

local function in_view(view, size, check, convert)
    return {
        size = size,
        check = check,
        convert = convert,
        read = function(block, offset)
            return convert(block[view][offset / size])
        end,
        write = function(block, offset, value, name)
            block[view][offset / size] = check(value, name)
        end,
    }
end

local function wide(wanted)
    local check_number = whole(0, EXACT, wanted)
    local scalar = in_view("u64", 8, function(value, name)
        return type(value) == "cdata" and ffi.istype(uint64, value) and value or check_number(value, name)
    end, function(value)
        return value < EXACT and tonumber(value) or value
    end)
    function scalar.read(block, offset)
        local value = block.u32[offset / 4] + block.u32[offset / 4 + 1] * 2 ^ 32
        return value < EXACT and value or block.u64[offset / 8]
    end
    return scalar
end

local check_unsigned = whole(0, 2 ^ 32 - 1, "a whole number from 0 up")

-- A value that a later library adds has no word here, and stays a number.
local function enum(values)
    local words, listed = {}, {}
    for word, value in pairs(values) do
        words[value], listed[#listed + 1] = word, word
    end
    table.sort(listed)
    local wanted = "one of " .. table.concat(listed, ", ")
    return in_view("u32", 4, function(value, name)
        return type(value) == "number" and check_unsigned(value, name)
            or values[value]
            or refuse(name, wanted, value)
    end, function(value)
        return words[value] or value
    end)
end

-- Flags are read as a sum, and may also be given as a word or a list of words.
local function flags(values)
    local check_one = enum(values).check
    return in_view("u32", 4, function(value, name)
        if type(value) ~= "table" then
            return check_one(value, name)
        elseif value[1] == nil and next(value) ~= nil then
            refuse(name, "a list of words", value)
        end
        local sum = 0
        for i = 1, #value do
            sum = bit.bor(sum, check_one(value[i], name))
        end
        return sum % 2 ^ 32
    end, same)
end

local scalars = {
    uint32_t = in_view("u32", 4, check_unsigned, same),
    int32_t = in_view("i32", 4, whole(-2 ^ 31, 2 ^ 31 - 1, "a whole number"), same),
    uint64_t = wide("a whole number from 0 to 2^53, or a uint64_t"),
    vh_id = wide("an id"),
    double = in_view("f64", 8, function(value, name)
        return type(value) == "number" and value or refuse(name, "a number", value)
    end, same),
    bool = in_view("u32", 4, function(value, name)
        return value == true and 1 or value == false and 0 or refuse(name, "true or false", value)
    end, function(value)
        return value ~= 0
    end),
    hash = {
        convert = function(value)
            return bit.tohex(value, 16)
        end,
    },
    char = {
        check = function(value, name)
            return type(value) == "string" and value or refuse(name, "a string", value)
        end,
        convert = function(text)
            return text ~= nil and ffi.string(text) or nil
        end,
    },
}

function scalars.char.read(block, offset)
    return scalars.char.convert(block:pointer_at(offset, "const char *"))
end

function scalars.char.write(block, offset, value, name)
    block:point(offset, scalars.char.check(value, name), value)
end

for name, values in pairs(raw.enums) do
    scalars[name] = raw.flags[name] and flags(values) or enum(values)
end

return { types = scalars, refuse = refuse }
