"""feedback.zip: each student's page, named as their course's system wants it back."""

import io
import os
import re
import zipfile
from collections.abc import Iterable

# What Windows cannot unzip, and what would make a folder.
_UNSAFE = re.compile(r'[\x00-\x1f<>:"/\\|?*\ud800-\udfff]')


def feedback_zip(pages: Iterable[tuple[str, bytes]]) -> bytes:
    """The same pages always give the same bytes."""
    buffer = io.BytesIO()
    taken: set[str] = set()
    with zipfile.ZipFile(buffer, "w") as archive:
        for wanted, page in pages:
            stem, suffix = os.path.splitext(_UNSAFE.sub("-", wanted))
            name, number = stem + suffix, 1
            while name.casefold() in taken:
                number += 1
                name = f"{stem}-{number}{suffix}"
            taken.add(name.casefold())
            member = zipfile.ZipInfo(name)
            member.external_attr = 0o644 << 16
            archive.writestr(member, page, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
