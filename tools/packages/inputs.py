"""Finds or fetches what the packages are made with: zig, and three libraries' sources."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ZIG_RELEASE = "0.15"
# Each library's source package, and a file by which its folder is recognised.
LIBRARIES = {"libyaml": "include/yaml.h", "jansson": "src/jansson.h", "zlib": "zlib.h"}


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def find_zig() -> Path:
    named = os.environ.get("ZIG")
    if found := shutil.which(named or "zig"):
        return Path(found).absolute()
    if named:
        sys.exit(f"ZIG is '{named}', which is not a program.")

    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    prefix = cache / "voidhelm" / f"zig-{ZIG_RELEASE}"
    zig = prefix / "bin/zig"
    if not zig.exists():
        if os.environ.get("NO_INSTALL") or not shutil.which("micromamba"):
            sys.exit(f"The packages need zig {ZIG_RELEASE}. Put it on PATH, or name it in ZIG.")
        print(f"Installing zig {ZIG_RELEASE} in {prefix} with micromamba", flush=True)
        output_of("micromamba", "create", "--yes", "--quiet", "--prefix", prefix,
                  "--override-channels", "--channel", "conda-forge", f"zig={ZIG_RELEASE}")
    return zig


def zig_library_folder(zig: Path) -> Path:
    found = re.search(r'lib_dir"?(?::| =) "(.*)"', output_of(zig, "env"))
    if not found:
        sys.exit(f"`{zig} env` does not say where zig's libraries are.")
    return Path(found[1]).absolute()


def find_sources(folder: Path) -> dict[str, Path]:
    """Each library's folder: the one in NAME_SOURCE, or else a source package unpacked here."""
    sources = {}
    for name, landmark in LIBRARIES.items():
        variable = f"{name.upper()}_SOURCE"
        named = os.environ.get(variable)
        sources[name] = Path(named).absolute() if named else folder / name
        if named and not (sources[name] / landmark).is_file():
            sys.exit(f"{variable} is '{named}', which holds no {landmark}.")
    if missing := [name for name, source in sources.items() if not source.exists()]:
        fetch_sources(missing, folder)
    return sources


def fetch_sources(names: list[str], folder: Path) -> None:
    variables = ", ".join(f"{name.upper()}_SOURCE" for name in names)
    remedy = f"Or unpack the sources yourself, and name their folders in {variables}."
    if not shutil.which("apt-get") or not shutil.which("dpkg-source"):
        sys.exit(f"Fetching {', '.join(names)} takes apt-get and dpkg-dev. {remedy}")
    suites = apt_suites()
    if not suites:
        sys.exit(f"apt knows no mirror of Debian or Ubuntu. Run `apt-get update`. {remedy}")

    # A mirror may list a security update's source and not carry it.
    releases = [(mirror, suite) for mirror, suite in suites if "-" not in suite]
    if lacking := fetch_from(suites, names, folder):
        print(f"Taking {', '.join(lacking)} from the release, without its updates", flush=True)
        if lacking := fetch_from(releases, lacking, folder):
            sys.exit(f"apt-get could not fetch {', '.join(lacking)}. Check the network. {remedy}")


def apt_suites() -> list[tuple[str, str]]:
    """The mirror and the name of each of the distribution's suites that apt installs from."""
    listing = output_of("apt-get", "indextargets", "--format", "$(REPO_URI) $(RELEASE) $(ORIGIN)")
    rows = (line.split() for line in listing.splitlines())
    return sorted({(row[0], row[1]) for row in rows if row[2:] in (["Debian"], ["Ubuntu"])})


def fetch_from(suites: list[tuple[str, str]], names: list[str], folder: Path) -> list[str]:
    """Unpacks source packages into the folder, and returns the names that it could not get."""
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder) as temporary:
        scratch = Path(temporary)
        apt = ["apt-get", *private_apt_options(scratch, suites)]
        subprocess.run([*apt, "update"], capture_output=True)
        for name in names:
            fetch = subprocess.run([*apt, "source", name], cwd=scratch, capture_output=True,
                                   text=True)
            if fetch.returncode == 0:
                unpacked = next(path for path in scratch.glob(f"{name}-*") if path.is_dir())
                print(f"Fetched {unpacked.name}", flush=True)
                unpacked.rename(folder / name)
            else:
                print(*re.findall("(?m)^E: .*", fetch.stderr)[:1], file=sys.stderr)
    return [name for name in names if not (folder / name).exists()]


def private_apt_options(scratch: Path, suites: list[tuple[str, str]]) -> list[str]:
    """Gives apt lists of its own, so that this needs no root and leaves the system alone."""
    lines = (f"deb-src {mirror} {suite} main\n" for mirror, suite in suites)
    (scratch / "sources.list").write_text("".join(lines))
    for name in ("parts", "lists/partial", "cache"):
        (scratch / name).mkdir(parents=True)
    settings = {"Etc::SourceList": "sources.list", "Etc::SourceParts": "parts",
                "State::Lists": "lists", "Cache": "cache"}
    return [f"--option=Dir::{key}={scratch / name}" for key, name in settings.items()]
