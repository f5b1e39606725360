from dataclasses import fields, replace

import pytest

from gaps.core.rules import TWO_WAY
from gaps.store.settings import Settings
from tests.core.examples import ENDLESS
from tests.store.support import sql


def test_every_setting_persists(open_store):
    store = open_store()
    assert store.settings == Settings()
    store.settings = Settings(
        rules=replace(TWO_WAY, twos_first=True),
        house_rules=ENDLESS,
        deals="hard",
        window_size=(1024, 640),
        volume=0,
        theme="contrast",
        speed=2.5,
        **{field.name: not field.default for field in fields(Settings) if isinstance(field.default, bool)},
    )
    store.save_settings()
    store.close()
    assert open_store().settings == store.settings


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("volume", "7"),
        ("volume", "NaN"),
        ("speed", "0"),
        ("speed", '"fast"'),
        ("theme", '"neon"'),
        ("muted", '"no"'),
        ("rules", '"canfield"'),
        ("rules", "{}"),
        ("window_size", "[0, 500]"),
        ("window_size", "[800]"),
        ("deals", "{not json"),
        ("coach", b"\xff\xfe\xfd"),
    ],
)
def test_a_bad_value_falls_back_alone(open_store, key, value):
    open_store()
    sql("INSERT INTO settings VALUES (?, ?), ('four_colours', 'true')", key, value)
    assert open_store().settings == Settings(four_colours=True)


def test_two_windows_keep_each_others_changes_and_unknown_keys_survive(open_store):
    first, second = open_store(), open_store()
    sql("INSERT INTO settings VALUES ('from_the_future', '1')")
    first.settings.muted = True
    second.settings.theme = "plum"
    for store in (first, second, first):
        store.save_settings()
        store.flush()
    assert open_store().settings == Settings(muted=True, theme="plum")
    assert sorted(sql("SELECT key FROM settings")) == [("from_the_future",), ("muted",), ("theme",)]
