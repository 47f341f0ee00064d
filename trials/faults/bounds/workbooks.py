"""Workbooks that are small as files, and huge once unpacked."""

from collections.abc import Iterable
from itertools import chain, repeat
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from faults.bounds.harness import AS_SHIPPED, watch
from faults.form import Form
from rig.bench import Bench
from rig.client import Request, import_file

MEBIBYTE = b"x" * (1 << 20)
SCHEMAS = "http://schemas.openxmlformats.org"
SHEETS = f"{SCHEMAS}/spreadsheetml/2006/main"
RELATIONS = f"{SCHEMAS}/officeDocument/2006/relationships"
FIRST_SHARED = b'<c r="A2" t="s"><v>0</v></c>'


def run(bench: Bench) -> None:
    server = bench.server(settings=AS_SHIPPED)
    form = Form(server, "sheets")
    cell_mib, table_mib, strings = (200, 200, 50_000) if bench.short else (3_000, 800, 20_000_000)

    def upload(name: str, cell: Iterable[bytes], shared: Iterable[bytes]) -> Request:
        file = bench.shared / f"{name}.xlsx"
        if not file.exists():
            write(file, cell, shared)
        return import_file(server.owner(), form.app, file.read_bytes())

    # So a refusal can only be for a workbook's size.
    server.send(upload("ordinary", [FIRST_SHARED], [b"<si><t>first</t></si>"])).data()
    one = b"<si><t>x</t></si>"
    long = b"<si><t>%b</t></si>" % MEBIBYTE[: 1 << 14]
    for name, cell, shared in [
        ("a huge cell", text(b'<c r="A2" t="inlineStr"><is><t>%</t></is></c>', cell_mib), []),
        ("a huge shared string", [FIRST_SHARED], text(b"<si><t>%</t></si>", table_mib)),
        ("long shared strings", [FIRST_SHARED], chain([one], repeat(long * 64, table_mib))),
        ("many shared strings", [FIRST_SHARED], repeat(one * 1_000, strings // 1_000)),
    ]:
        request, before = upload(name, cell, shared), form.traces()
        # A new process, which holds none of the memory that the last workbook took.
        server.restart()
        with watch(bench, server, name) as watched:
            reply = watched.send(request)
        watched.note("the file, KiB", len(request.body or b"") >> 10)
        added = list((form.traces() - before).elements())
        expected = ["response x "] if watched.is_served(reply) else []
        watched.check(added == expected, "it adds its row, or a refusal none", str(added)[:100])
    bench.check_store(server)


def text(template: bytes, size_mib: int) -> Iterable[bytes]:
    start, end = template.split(b"%")
    return chain([start], repeat(MEBIBYTE, size_mib), [end])


def write(file: Path, cell: Iterable[bytes], shared: Iterable[bytes]) -> None:
    """A sheet with the heading `mark`, and one cell under it."""
    heading = '<row r="1"><c r="A1" t="inlineStr"><is><t>mark</t></is></c></row>'
    sheet = '<sheet name="Sheet1" sheetId="1" r:id="only"/>'
    parts: dict[str, tuple[str, Iterable[bytes], str]] = {
        "_rels/.rels": (relation("officeDocument", "xl/workbook.xml"), [], ""),
        "xl/_rels/workbook.xml.rels": (relation("worksheet", "worksheets/sheet1.xml"), [], ""),
        "xl/workbook.xml": (
            f'<workbook xmlns="{SHEETS}" xmlns:r="{RELATIONS}"><sheets>{sheet}</sheets>',
            [],
            "</workbook>",
        ),
        "xl/sharedStrings.xml": (f'<sst xmlns="{SHEETS}">', shared, "</sst>"),
        "xl/worksheets/sheet1.xml": (
            f'<worksheet xmlns="{SHEETS}"><sheetData>{heading}<row r="2">',
            cell,
            "</row></sheetData></worksheet>",
        ),
    }
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for name, (start, middle, end) in parts.items():
            with archive.open(name, "w", force_zip64=True) as part:
                part.writelines(chain([start.encode()], middle, [end.encode()]))


def relation(kind: str, target: str) -> str:
    return (
        f'<Relationships xmlns="{SCHEMAS}/package/2006/relationships">'
        f'<Relationship Id="only" Type="{RELATIONS}/{kind}" Target="{target}"/></Relationships>'
    )
