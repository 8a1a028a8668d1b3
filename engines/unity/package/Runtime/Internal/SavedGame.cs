// The components' chunk of a saved game. It follows the library's snapshot, and has its checksum.
using System;
using System.Collections.Generic;
using System.IO;
using System.Text;
using UnityEngine;

namespace Voidhelm
{
    sealed class SavedMember
    {
        public string Key, Name, Type;
        public Id[] Ids;
        public PilotMode Mode;
        public Vector3 Position, Velocity, Spin;
        public Quaternion Rotation = Quaternion.identity;
    }

    sealed unsafe class SavedGame
    {
        const uint Version = 1;
        static readonly byte[] Tag = Encoding.ASCII.GetBytes("UNTY\0");

        public GameSpace Space;
        public string Extra;
        public List<SavedMember> Members = new List<SavedMember>();
        public List<FlyingShot> Shots = new List<FlyingShot>();

        public byte[] Write(byte[] snapshot)
        {
            var payload = new MemoryStream();
            var to = new BinaryWriter(payload);
            to.Write((int)Space);
            to.Write(Extra);
            WriteAll(to, Members, Write);
            WriteAll(to, Shots, Write);
            int start = snapshot.Length;
            Array.Resize(ref snapshot, start + (int)Native.vh_chunk_size((ulong)payload.Length));
            fixed (byte* whole = snapshot, tag = Tag, bytes = payload.GetBuffer())
                Native.vh_chunk_write(whole + start, tag, Version, bytes, (ulong)payload.Length);
            return snapshot;
        }

        public static SavedGame Read(byte[] save)
        {
            var chunk = new Chunk();
            fixed (byte* whole = save ?? throw new ArgumentNullException(nameof(save)), tag = Tag)
                if (Native.vh_chunk_find(whole, (ulong)save.Length, tag, &chunk, (uint)sizeof(Chunk)) != Status.Ok)
                    throw new VoidhelmException(Status.Format, $"this is no whole save of a VoidhelmWorld: {chunk.Cause}");
            if (chunk.Version > Version)
                throw new VoidhelmException(Status.Format, "the game was saved by a newer version of Voidhelm");
            var from = new BinaryReader(new MemoryStream(save, (int)chunk.Offset, (int)chunk.Length));
            return new SavedGame
            {
                Space = (GameSpace)from.ReadInt32(), Extra = from.ReadString(),
                Members = ReadAll(from, ReadMember), Shots = ReadAll(from, ReadShot),
            };
        }

        static void WriteAll<T>(BinaryWriter to, IReadOnlyList<T> items, Action<BinaryWriter, T> write)
        {
            to.Write(items.Count);
            foreach (T item in items)
                write(to, item);
        }

        static List<T> ReadAll<T>(BinaryReader from, Func<BinaryReader, T> read)
        {
            var items = new List<T>();
            for (int count = from.ReadInt32(); count > 0; count--)
                items.Add(read(from));
            return items;
        }

        static void Write(BinaryWriter to, SavedMember member)
        {
            to.Write(member.Key);
            to.Write(member.Name);
            to.Write(member.Type);
            WriteAll(to, member.Ids, Write);
            to.Write((int)member.Mode);
            Write(to, member.Position);
            Write(to, member.Velocity);
            Write(to, member.Spin);
            Write(to, new Vector3(member.Rotation.x, member.Rotation.y, member.Rotation.z));
            to.Write(member.Rotation.w);
        }

        static SavedMember ReadMember(BinaryReader from) => new SavedMember
        {
            Key = from.ReadString(), Name = from.ReadString(), Type = from.ReadString(), Ids = ReadAll(from, ReadId).ToArray(),
            Mode = (PilotMode)from.ReadInt32(), Position = ReadVector(from), Velocity = ReadVector(from), Spin = ReadVector(from),
            Rotation = new Quaternion(from.ReadSingle(), from.ReadSingle(), from.ReadSingle(), from.ReadSingle()),
        };

        static void Write(BinaryWriter to, FlyingShot shot)
        {
            to.Write(shot.Key);
            to.Write(shot.Quarry);
            foreach (Id id in new[] { shot.Shooter, shot.Target, shot.Faction, shot.Weapon })
                Write(to, id);
            to.Write(shot.Hardpoint);
            Write(to, shot.Position);
            Write(to, shot.Velocity);
            to.Write(shot.Life);
            to.Write(shot.Hull);
            to.Write(shot.IsHarmless);
        }

        static FlyingShot ReadShot(BinaryReader from) => new FlyingShot
        {
            Key = from.ReadUInt64(), Quarry = from.ReadUInt64(), Shooter = ReadId(from), Target = ReadId(from),
            Faction = (FactionId)ReadId(from), Weapon = (WeaponId)ReadId(from), Hardpoint = from.ReadUInt32(),
            Position = ReadVector(from), Velocity = ReadVector(from), Life = from.ReadSingle(), Hull = from.ReadSingle(),
            IsHarmless = from.ReadBoolean(),
        };

        static void Write(BinaryWriter to, Id id) => to.Write(id.Value);

        static Id ReadId(BinaryReader from) => new Id(from.ReadUInt64());

        static void Write(BinaryWriter to, Vector3 v)
        {
            to.Write(v.x);
            to.Write(v.y);
            to.Write(v.z);
        }

        static Vector3 ReadVector(BinaryReader from) => new Vector3(from.ReadSingle(), from.ReadSingle(), from.ReadSingle());
    }
}
