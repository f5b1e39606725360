"""The places that a scene can send the player to, so that scenes need not import each other."""

from enum import Enum


class Route(Enum):
    """Names a scene, or a function, that takes the shell. Each is imported late, for a quick launch."""

    TITLE = "scenes.title:TitleScene"
    CHOOSE_GAME = "pages.choose_game:ChooseGameScene"
    DAILY = "pages.daily:DailyScene"
    LOBBY = "pages.lobby:LobbyScene"
    PUZZLES = "pages.puzzles:PuzzlesScene"
    CHAPTERS = "pages.chapters:ChaptersScene"
    PROGRESS = "pages.progress.overview:ProgressScene"
    YOUR_GAMES = "pages.games:GamesScene"
    SETTINGS = "pages.settings:SettingsScene"
    HOW_TO_PLAY = "pages.how_to_play:toggle"
    DEAL_NUMBER = "pages.deal_number:ask_for_deal"
    EDIT_TABLE = "pages.editor.table_editor:edit_table"
    ENTER_REDEAL = "pages.editor.table_editor:enter_redeal"
    COPY = "transfer:copy"
    COPY_RESULT = "transfer:copy_result"
    PASTE = "transfer:paste"
    OPEN_TEXT = "transfer:open_text"
    OPEN_FILE = "transfer:open_file"
