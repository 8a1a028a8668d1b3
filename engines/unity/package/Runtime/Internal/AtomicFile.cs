// A file that takes the place of an older one only when it is whole.
using System;
using System.IO;

namespace Voidhelm
{
    sealed class AtomicFile : IDisposable
    {
        readonly string path;

        public AtomicFile(string path)
        {
            this.path = Path.GetFullPath(path);
            Directory.CreateDirectory(Path.GetDirectoryName(this.path));
            Stream = File.Create(Draft);
        }

        public FileStream Stream { get; }

        string Draft => path + ".part";

        public void Commit()
        {
            Stream.Flush(true);
            Stream.Dispose();
            if (File.Exists(path))
                File.Replace(Draft, path, null);
            else
                File.Move(Draft, path);
        }

        public void Dispose()
        {
            try { Stream.Dispose(); }
            finally { File.Delete(Draft); }
        }
    }
}
