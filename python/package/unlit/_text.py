"""Text and files for the library's readers, and what those say of them."""

from __future__ import annotations

import io
import os
import re
import sys
import warnings
from collections.abc import Callable
from types import FrameType
from typing import BinaryIO, TypeGuard, TypeVar

from ._checks import word
from ._types import Text

T = TypeVar("T")


def is_text(value: object) -> TypeGuard[Text]:
    return isinstance(value, str | bytes | os.PathLike)


def read(
    keyword: str,
    text: Text,
    reader: Callable[[BinaryIO], tuple[T, tuple[list[str], str | None]]],
    remarks: list[str],
) -> T:
    """What the reader makes of the text. Its words for a summary are added to `remarks`."""
    with opened(keyword, text) as file:
        value, (doubts, remark) = reader(file)
    for doubt in doubts:
        warn(f"{keyword}: {doubt}")
    if remark:
        remarks.append(f"{keyword}: {remark}")
    return value


def opened(keyword: str, text: Text) -> BinaryIO:
    if isinstance(text, os.PathLike):
        return open(text, "rb", buffering=0)
    if isinstance(text, bytes):
        return io.BytesIO(text)
    # As text, "ring.txt" would be a graph of one vertex.
    if re.fullmatch(r"[^\n]{0,4000}\w\.[A-Za-z]\w{0,7}", text) and os.path.isfile(text):
        raise ValueError(f"{keyword}: a str is text; to read that file, say Path({text!r})")
    return io.BytesIO(word(keyword, text).encode())


def warn(message: str) -> None:
    """Warns at the line that called this package."""
    frame: FrameType | None = sys._getframe()
    level = 1
    while frame and frame.f_globals.get("__package__") == __package__:
        frame, level = frame.f_back, level + 1
    warnings.warn(message, UserWarning, stacklevel=level)
