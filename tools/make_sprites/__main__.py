from pathlib import Path

from tools.make_sprites import write_sprites

write_sprites(Path(__file__).resolve().parents[2] / "sprites")
