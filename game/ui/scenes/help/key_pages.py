"""What the rules screen says of the keyboard and the gamepad."""

from game.ui.kit.field import HOW_TO_DIAL
from game.ui.kit.pad_marks import PadMark
from game.ui.scenes.help.page import Page

KEY_PAGES = {
    "keys": Page(
        "Keys",
        "Settings can move these. A move's key acts once its cards are face up; before that, a key"
        " or a click only finishes the animation.",
        rows=[
            ("Space", "Deal. When the cut card is out it shuffles first, before you bet"),
            ("H, S, D, P, R", "Hit, stand, double, split, surrender"),
            ("Y, N", "Take or decline insurance; after an exam, N plays again"),
            ("1, 2, 3, 4", "Add a chip of 1, 5, 25 or 100 to the bet"),
            ("Backspace, Delete", "Take the last chip back; clear the bet"),
            ("1, 2, 3, 4, 5, B", "In video poker: hold a card; change the bet"),
            ("O, Z, W", "The table's options; more or less small print; the coach's figures"),
            ("C, T, X", "The coach: off, review or full; the count; rehearsal"),
            ("K, J", "Sip the cocktail, for drunk mode; sober up with the coffee"),
            ("Tab, arrows, Enter", "Move the focus; press what has it"),
            ("Esc, F1, F11, M", "Back, rules, full screen, mute"),
        ],
    ),
    "gamepad": Page(
        "Gamepad",
        "Plug one in at any time. The D-pad or the left stick moves the focus, and buttons show"
        " their marks.",
        rows=[
            (f"{PadMark.A}  {PadMark.B}", "Press what has the focus; go back, at no cost"),
            (f"{PadMark.START}  {PadMark.VIEW}", "Deal, or whatever comes next; the rules"),
            (f"{PadMark.X}  {PadMark.Y}", "Hit; stand, or decline insurance"),
            (f"{PadMark.RT}  {PadMark.LT}", "Double, or take insurance; split"),
            (f"{PadMark.LB}  {PadMark.RB}", "Change the tab or the page"),
            (
                "Tower",
                f"{PadMark.RB} goes to your cards. {PadMark.A} picks one up, and puts it on"
                " another",
            ),
            (
                "Video poker",
                f"{PadMark.X} deals and draws, {PadMark.A} holds a card, {PadMark.Y} changes"
                " the bet",
            ),
            ("Names and seeds", HOW_TO_DIAL),
        ],
    ),
}
