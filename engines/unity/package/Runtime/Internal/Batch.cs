// A list that goes to the library in one call.
using System;

namespace Voidhelm
{
    /// <summary>It keeps its array when it is cleared, so a steady frame allocates nothing.</summary>
    sealed class Batch<T>
    {
        public T[] Items = new T[64];
        public int Count;

        public ArraySlice<T> Slice => Items.First(Count);

        public void Add(in T item)
        {
            if (Count == Items.Length)
                Array.Resize(ref Items, 2 * Count);
            Items[Count++] = item;
        }

        /// <summary>Empties the list, and returns what it held.</summary>
        public ArraySlice<T> Take()
        {
            ArraySlice<T> all = Slice;
            Count = 0;
            return all;
        }
    }
}
