"""Win a game by ear through a real speech-dispatcher: `python -m tools.drive.real_speech`.

Needs Linux, Xvfb, xdotool, speech-dispatcher and its espeak-ng module. It starts a server of its own, whose
log is all that the player hears, and whose sound goes to a file.
"""

import os
import re
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.drive import by_ear
from tools.drive.desktop import running, virtual_screen, wait_for, window_of, xdotool

_GAME = ("--deal", "2", "--columns", "5")
_KEYS = {"/": "slash", "return": "Return", "tab": "Tab"}
_QUEUED = re.compile(r"Queueing message \|(.*)\| with priority")
_ESPEAK = 'AddModule "voice" "sd_espeak-ng" "/etc/speech-dispatcher/modules/espeak-ng.conf"'


@contextmanager
def speech_server(folder: Path, module: str = _ESPEAK) -> Iterator[dict[str, str]]:
    """Yields the environment variables that lead to it, and to no other."""
    socket = folder / "socket"
    (folder / "speechd.conf").write_text(f'AudioOutputMethod "alsa"\n{module}\nDefaultModule voice\n')
    (folder / "alsa.conf").write_text(
        f'pcm.default {{ type file; file "{folder}/sound.raw"; truncate false; slave.pcm {{ type null }} }}'
    )
    variables = {
        "PATH": os.environ["PATH"],
        "SPEECHD_ADDRESS": f"unix_socket:{socket}",
        "DBUS_SESSION_BUS_ADDRESS": f"unix:path={folder}/no-bus",  # or a running Orca would be chosen
        "ALSA_CONFIG_PATH": str(folder / "alsa.conf"),
        **dict.fromkeys(("HOME", "XDG_RUNTIME_DIR"), str(folder)),
    }
    places = ["-S", str(socket), "-C", str(folder), "-L", str(folder), "-P", str(folder / "pid")]
    server = ["speech-dispatcher", "-s", "-l", "5", "-t", "0", "-c", "unix_socket", *places]
    with running(server, env=variables, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            wait_for("socket", socket.exists)
            yield variables
        finally:
            process.kill()  # asked to end in the middle of an utterance, it may hang


def main() -> None:
    with TemporaryDirectory() as name, virtual_screen() as screen:
        folder = Path(name)
        sound, log = folder / "sound.raw", folder / "speech-dispatcher.log"

        def said() -> list[str]:
            return _QUEUED.findall(log.read_text(errors="replace"))

        def press(key: str) -> str:
            before = len(said())
            xdotool(screen, "key", _KEYS.get(key, key))
            heard = " ".join(wait_for("speech", lambda: said()[before:]))
            print(f"{key:>6}  {heard}")
            return heard

        with speech_server(folder) as speech:
            variables = screen | speech | {"LANGUAGE": "en", "GAPS_HOME": name}
            with running([sys.executable, "-m", "gaps", *_GAME], env=variables) as game:
                xdotool(screen, "windowfocus", window_of(screen, game.pid))
                time.sleep(1)
                press("F2")
                time.sleep(1)
                assert "Every card is home" in by_ear.win(press)
                print(
                    "        " + wait_for("result", lambda: [text for text in said() if "You win" in text])[0]
                )
        assert any(sound.read_bytes()), "the voice made no sound"
        print(f"Won by ear: {len(said())} utterances, {sound.stat().st_size:,} bytes of sound.")


if __name__ == "__main__":
    main()
