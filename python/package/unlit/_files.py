"""Pictures as files."""

from __future__ import annotations

import errno
import os
import secrets
import shutil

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
        if not os.path.isdir(os.path.dirname(self._path)):
            raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), name)

    def save(self, picture: _native.Picture) -> None:
        """Writes a draft in full, and only then touches the file."""
        content = picture.to_png() if self._is_png else picture.to_svg().encode()
        draft = os.path.join(os.path.dirname(self._path), f".unlit{secrets.token_hex(8)}")
        try:
            with open(draft, "xb") as file:
                if os.path.exists(self._path):
                    shutil.copymode(self._path, draft)
                file.write(content)
            os.replace(draft, self._path)
        finally:
            if os.path.exists(draft):
                os.remove(draft)


def picture_file(picture: object) -> PictureFile | None:
    return None if picture is None else PictureFile("picture", picture)
