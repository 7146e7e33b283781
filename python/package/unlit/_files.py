"""Pictures as files."""

from __future__ import annotations

import os

from . import _native
from ._checks import wrong_type


class PictureFile:
    """A path that has been checked, before the work that will fill it."""

    def __init__(self, keyword: str, path: object) -> None:
        if not isinstance(path, str | os.PathLike):
            raise wrong_type(keyword, "a path", path)
        name = os.fsdecode(path)
        if not name.lower().endswith((".svg", ".png")) or "\0" in name:
            raise ValueError(f"{keyword}: expected a file that ends in .svg or .png, not {name!r}")
        self._is_png = name.lower().endswith(".png")
        self._path = os.path.realpath(name)
        self._file = _native.WholeFile(self._path)

    def replaces(self, path: os.PathLike[str]) -> bool:
        return os.path.exists(self._path) and os.path.samefile(self._path, path)

    def save(self, picture: _native.Picture) -> None:
        self._file.save(picture.to_png() if self._is_png else picture.to_svg().encode())


def picture_file(picture: object) -> PictureFile | None:
    return None if picture is None else PictureFile("picture", picture)
