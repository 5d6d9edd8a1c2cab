"""Archives, made in memory as students' tools make them."""

import io
import tarfile
import zipfile

import py7zr


def _bytes(content):
    return content if isinstance(content, bytes) else content.encode()


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def zipped_without_the_utf8_flag(files, encoding):
    """Python sets the flag on any name that is not ASCII, so the names go in afterwards."""
    names = {name: name.encode(encoding) for name in files}
    stand_ins = {name: chr(ord("P") + n) * len(names[name]) for n, name in enumerate(files)}
    data = zipped({stand_ins[name]: content for name, content in files.items()})
    for name, stand_in in stand_ins.items():
        data = data.replace(stand_in.encode(), names[name])
    return data


def tarred(files, compression=""):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode=f"w:{compression}") as archive:
        for name, content in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(_bytes(content))
            archive.addfile(member, io.BytesIO(_bytes(content)))
    return buffer.getvalue()


def seven_zipped(files, password=None):
    buffer = io.BytesIO()
    with py7zr.SevenZipFile(buffer, "w", password=password) as archive:
        for name, content in files.items():
            archive.writestr(content, name)
    return buffer.getvalue()
