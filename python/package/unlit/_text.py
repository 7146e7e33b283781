"""Text and files for the library's readers."""

from __future__ import annotations

import os
import sys
import warnings
from types import FrameType
from typing import BinaryIO, TypeGuard

from ._checks import word
from ._files import PictureFile
from ._types import Text


def is_text(value: object) -> TypeGuard[Text]:
    return isinstance(value, str | bytes | os.PathLike)


def opened(keyword: str, text: Text, output: PictureFile | None = None) -> bytes | BinaryIO:
    """The bytes of a text, or its file, which the library closes."""
    if isinstance(text, bytes):
        return text
    if isinstance(text, os.PathLike):
        if output and output.replaces(text):
            raise ValueError(f"{keyword}: the picture would replace this file; name another")
        return open(text, "rb", buffering=0)
    if (
        len(text) < 4096
        and word(keyword, text).isprintable()
        and "." in text
        and os.path.isfile(text)
    ):
        raise ValueError(f"{keyword}: a str is text; to read that file, say Path({text!r})")
    return word(keyword, text).encode()


def warn(message: str) -> None:
    """Warns at the line that called this package."""
    frame: FrameType | None = sys._getframe()
    level = 1
    while frame and frame.f_globals.get("__package__") == __package__:
        frame, level = frame.f_back, level + 1
    warnings.warn(message, UserWarning, stacklevel=level)
