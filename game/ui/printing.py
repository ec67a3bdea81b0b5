"""Gives a page to the browser, to be printed."""

from game.core import InputError
from game.play.pages import page_in_documents, write_page
from game.ui.context import Context
from game.ui.kit.dialog import DialogScene
from game.ui.kit.display import open_in_browser


def print_page(ctx: Context, name: str, page: str) -> None:
    file = page_in_documents(name)
    try:
        write_page(file, page)
    except InputError as error:
        ctx.scenes.go(DialogScene(ctx, "No page was made", f"The game {error}"))
        return
    open_in_browser(file)
    where = f"Print it from your browser. If none opens, the page is at {file.absolute()}"
    ctx.scenes.go(DialogScene(ctx, "The page is ready", where))
