-- A growable block of C memory. Values are read and written through flat typed views, because
-- indexing a struct or reading a 64-bit integer makes garbage unless the JIT has compiled the code.
local ffi = require("ffi")

local Block = {}
Block.__index = Block

function Block.new()
    local block = setmetatable({ size = 0 }, Block)
    block:reserve(64)
    return block
end

--- Makes room, without keeping what it held, and returns the address.
function Block:reserve(size)
    if size > self.size then
        local doubles = math.ceil(math.max(size, 2 * self.size) / 8)
        self.size, self.f64 = 8 * doubles, ffi.new("double[?]", doubles)
        self.pointer = ffi.cast("void *", self.f64)
        self.bytes = ffi.cast("char *", self.f64)
        self.u32 = ffi.cast("uint32_t *", self.f64)
        self.i32 = ffi.cast("int32_t *", self.f64)
        self.u64 = ffi.cast("uint64_t *", self.f64)
    end
    return self.pointer
end

--- The same, filled with zeros.
function Block:clear(size)
    self.kept = nil
    ffi.fill(self:reserve(size), size)
    return self.pointer
end

function Block:capacity(entry_size)
    return math.floor(self.size / entry_size)
end

--- Stores a pointer, and keeps its owner from the collector until the block is cleared.
function Block:point(offset, pointer, owner)
    self.kept = self.kept or {}
    self.kept[#self.kept + 1] = owner
    ffi.cast("const void **", self.bytes + offset)[0] = pointer
end

function Block:pointer_at(offset, pointer_type)
    return ffi.cast(pointer_type, ffi.cast("void **", self.bytes + offset)[0])
end

--- Where a read into this block leaves its count, of 32 or 64 bits.
function Block:counter()
    self.count_block = self.count_block or Block.new()
    return self.count_block:clear(8)
end

function Block:set_count(count)
    self:counter()
    self.count_block.u32[0] = count
end

function Block:count()
    return self.count_block.u32[0] + self.count_block.u32[1] * 2 ^ 32
end

--- Grows if the latest read did not fit, with room for a terminator, and says whether it did.
function Block:grew(status, entry_size)
    local needed = (self:count() + 1) * entry_size
    if status ~= ffi.C.VH_ERROR_CAPACITY or needed <= self.size then
        return false
    end
    self:reserve(needed)
    return true
end

return Block
