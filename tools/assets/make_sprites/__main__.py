from pathlib import Path

from tools.assets.make_sprites import write_sprites

write_sprites(Path(__file__).resolve().parents[3] / "sprites")
