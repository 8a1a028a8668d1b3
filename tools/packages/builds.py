"""The platforms that the packages cover, and how each is cross-compiled."""

import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from archives import write_atomically

HERE = Path(__file__).resolve().parent


@dataclass(frozen=True)
class Platform:
    name: str
    library: str
    program: str
    # zig's target for each build, by the name that the build's own zip has.
    targets: dict[str, str]


PLATFORMS = [
    Platform("linux-x86_64", "libvoidhelm.so", "voidhelm",
             {"linux-x86_64": "x86_64-linux-gnu.2.17"}),
    Platform("linux-arm64", "libvoidhelm.so", "voidhelm",
             {"linux-arm64": "aarch64-linux-gnu.2.17"}),
    Platform("windows-x86_64", "voidhelm.dll", "voidhelm.exe",
             {"windows-x86_64": "x86_64-windows-gnu"}),
    Platform("macos", "libvoidhelm.dylib", "voidhelm",
             {"macos-x86_64": "x86_64-macos.10.13", "macos-arm64": "aarch64-macos.11.0"}),
]


@dataclass(frozen=True)
class Workshop:
    """The folder that the builds are in, and what they are made with."""

    folder: Path
    zig: Path
    sources: dict[str, Path]
    jobs: int

    @property
    def viewer(self) -> Path:
        return self.folder / "viewer"

    @property
    def drop_in(self) -> Path:
        return self.folder / "drop-in"

    def write_drop_in(self) -> None:
        """Leaves an unchanged file alone, so that it is not compiled again."""
        with tempfile.TemporaryDirectory() as scratch:
            run_quietly(sys.executable, HERE.parent / "drop_in.py", scratch)
            for new in Path(scratch).iterdir():
                old = self.drop_in / new.name
                if not old.exists() or old.read_bytes() != new.read_bytes():
                    write_atomically(old, new.read_bytes())

    def compile(self, build: str, target: str) -> None:
        print(f"Building {build}", flush=True)
        settings: dict[str, str | Path] = {
            "CMAKE_TOOLCHAIN_FILE": HERE / "zig.cmake",
            "CMAKE_BUILD_TYPE": "Release",
            "ZIG": self.zig,
            "ZIG_TARGET": target,
            "DROP_IN": self.drop_in,
            "VOIDHELM_VIEWER_FOLDER": self.viewer,
            **{f"{name.upper()}_SOURCE": source for name, source in self.sources.items()},
        }
        folder = self.folder / build
        run_quietly("cmake", "-S", HERE, "-B", folder,
                    *(f"-D{key}={value}" for key, value in settings.items()))
        run_quietly("cmake", "--build", folder, "--parallel", str(self.jobs))
        # The ordinary build goes on without the viewer, but a package must have it.
        if not (self.viewer / "work.bundled").exists():
            sys.exit("The viewer could not be bundled. It takes Node.js 18 and npm's registry.")
        if not (self.viewer / "studio.bundled").exists():
            sys.exit("The studio could not be built, for the reason that is given above.")


def run_quietly(*command: str | Path) -> None:
    """Shows only warnings and errors."""
    subprocess.run([str(word) for word in command], check=True, stdout=subprocess.DEVNULL)
