"""Makes every platform's icon from resources/icon.svg. ICO and ICNS are wrappers round PNGs."""

import struct
from pathlib import Path

from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

_ICO_SIZES = (16, 24, 32, 48, 64, 256)
_ICNS_TYPES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}


def make_icons(svg: Path, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)

    def png(size: int) -> bytes:
        image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(0)
        with QPainter(image) as painter:
            QSvgRenderer(str(svg)).render(painter)
        image.save(str(path := folder / f"{size}.png"))
        return path.read_bytes()

    directory, images = struct.pack("<3H", 0, 1, len(_ICO_SIZES)), b""
    for size in _ICO_SIZES:
        data, offset = png(size), 6 + 16 * len(_ICO_SIZES) + len(images)
        directory += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(data), offset)
        images += data
    (folder / "cal24.ico").write_bytes(directory + images)

    def chunk(kind: bytes, data: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(data)) + data

    chunks = b"".join(chunk(kind, png(size)) for kind, size in _ICNS_TYPES.items())
    (folder / "cal24.icns").write_bytes(chunk(b"icns", chunks))
