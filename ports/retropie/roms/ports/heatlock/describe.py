"""Gives Heatlock its picture and description in RetroPie's menu: describe.py MENU_PID

All ports share one list, so the zip cannot bring it. EmulationStation rewrites the entry of each
game that was played as it exits, so this waits until then.
"""

import os
import sys
import time
from pathlib import Path
from xml.etree import ElementTree

HERE = Path(__file__).absolute().parent
LAUNCHER = HERE.parent / "Heatlock.sh"
POLL_SECONDS = 0.1


def list_in_use() -> Path:
    beside_the_ports = HERE.parent / "gamelist.xml"
    if beside_the_ports.exists():
        return beside_the_ports
    return Path.home() / ".emulationstation/gamelists/ports/gamelist.xml"


def read(path: Path) -> ElementTree.Element:
    return ElementTree.parse(path).getroot() if path.exists() else ElementTree.Element("gameList")


def entry_in(games: ElementTree.Element) -> ElementTree.Element:
    for game in games.findall("game"):
        if Path(game.findtext("path", "")).name == LAUNCHER.name:
            return game
    game = ElementTree.SubElement(games, "game")
    ElementTree.SubElement(game, "path").text = "./" + LAUNCHER.name
    return game


def describe(path: Path) -> None:
    """What the entry already says is kept."""
    games = read(path)
    entry = entry_in(games)
    for field in read(HERE / "gamelist.xml")[0]:
        if field.tag == "image":
            field.text = str(HERE / "heatlock.png")
        if entry.find(field.tag) is None:
            entry.append(field)
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(f".{os.getpid()}")
    with draft.open("wb") as file:
        ElementTree.ElementTree(games).write(file, "utf-8", xml_declaration=True)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)


if __name__ == "__main__" and entry_in(read(list_in_use())).find("desc") is None:
    while sys.argv[1] and Path("/proc", sys.argv[1]).exists():
        time.sleep(POLL_SECONDS)
    describe(list_in_use())
