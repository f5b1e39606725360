"""The shared libraries that wheels and Python's installers carry without their licence files."""

import re

# By the start of the file's name, after any `lib`: the project, its licence, and where its source is.
_PROJECTS = {
    "SDL2": ("SDL, SDL_image, SDL_mixer and SDL_ttf", "Zlib", "https://libsdl.org"),
    "FLAC": ("FLAC", "BSD-3-Clause", "https://xiph.org/flac"),
    "asound": ("ALSA", "LGPL-2.1-or-later", "https://www.alsa-project.org"),
    "brotli": ("Brotli", "MIT", "https://github.com/google/brotli"),
    "bz2": ("bzip2", "bzip2-1.0.6", "https://sourceware.org/bzip2"),
    "crypto|ssl": ("OpenSSL", "Apache-2.0", "https://www.openssl.org"),
    "expat": ("Expat", "MIT", "https://libexpat.github.io"),
    "ffi": ("libffi", "MIT", "https://sourceware.org/libffi"),
    "fluidsynth": ("FluidSynth", "LGPL-2.1-or-later", "https://www.fluidsynth.org"),
    "freetype": ("FreeType", "FTL", "https://freetype.org"),
    "blkid|mount": ("util-linux", "LGPL-2.1-or-later", "https://github.com/util-linux/util-linux"),
    "pcre2": ("PCRE2", "BSD-3-Clause WITH PCRE2-exception", "https://github.com/PCRE2Project/pcre2"),
    "prism": ("Prism", "MPL-2.0", "https://github.com/ethindp/prism"),
    "selinux": ("libselinux", "public domain", "https://github.com/SELinuxProject/selinux"),
    "sigc": ("libsigc++", "LGPL-3.0-or-later", "https://github.com/libsigcplusplus/libsigcplusplus"),
    "glibmm|giomm": ("glibmm", "LGPL-2.1-or-later", "https://gitlab.gnome.org/GNOME/glibmm"),
    "glib|gio|gmodule|gobject|gthread": ("GLib", "LGPL-2.1-or-later", "https://gitlab.gnome.org/GNOME/glib"),
    "harfbuzz": ("HarfBuzz", "MIT-Modern-Variant", "https://harfbuzz.github.io"),
    "jpeg": ("libjpeg, from the work of the Independent JPEG Group", "IJG", "https://libjpeg-turbo.org"),
    "lzma": ("XZ Utils", "0BSD", "https://tukaani.org/xz"),
    "mpg123": ("mpg123", "LGPL-2.1-only", "https://www.mpg123.de"),
    "ogg|vorbis": ("Ogg and Vorbis", "BSD-3-Clause", "https://xiph.org/vorbis"),
    "opus": ("Opus and opusfile", "BSD-3-Clause", "https://opus-codec.org"),
    "png": ("libpng", "libpng-2.0", "http://www.libpng.org"),
    "portmidi": ("PortMidi", "MIT", "https://github.com/PortMidi/portmidi"),
    "sndfile": ("libsndfile", "LGPL-2.1-or-later", "https://libsndfile.github.io/libsndfile"),
    "sqlite3": ("SQLite", "public domain", "https://sqlite.org"),
    "tiff": ("LibTIFF", "libtiff", "https://libtiff.gitlab.io/libtiff"),
    "wavpack": ("WavPack", "BSD-3-Clause", "https://www.wavpack.com"),
    "webp|sharpyuv": ("libwebp", "BSD-3-Clause", "https://chromium.googlesource.com/webm/libwebp"),
    "xmp": ("libxmp", "MIT", "https://github.com/libxmp/libxmp"),
    r"z(lib1?)?[-.]": ("zlib", "Zlib", "https://zlib.net"),
}
# Extension modules, and the libraries that the licence files of Python and numpy already speak of.
_COVERED = re.compile(
    r".*\.(cpython-.*|abi3\.so|pyd)$|(lib)?(python|scipy_openblas|gfortran|quadmath)|vcruntime|msvcp|ucrtbase|api-ms-",
    re.IGNORECASE,
)


def credit_for(file_name: str) -> str | None:
    """None if the file needs none. A library that is not known is still listed, and the build says so."""
    if _COVERED.match(file_name):
        return None
    for start, (project, licence, home) in _PROJECTS.items():
        if re.match(f"(lib)?({start})", file_name, re.IGNORECASE):
            return f"{project}: {licence}, {home}"
    print(f"The licence of {file_name} is not known. Add it to {__file__}.")
    return f"{file_name}: licence not identified"
