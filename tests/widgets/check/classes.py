"""A class's answers, in each form that the gradebook takes."""

import base64
import json
import zlib

RIGHT, DETOUR, ILLEGAL = "A to B, A to C, B to C", "A to C, C to B, A to C, B to C", "A to B, A to B, B to C"
LOG = """trial,clock,seconds,event,step,disk,from,to,rule,pegs,position,goal,note,participant
1,2026-01-05T09:00:00.000Z,0E-3,start,0,,,,,3,AA,CC,,'=Ann
1,2026-01-05T09:00:01.000Z,1000E-3,move,1,1,A,C,,3,CA,CC,,'=Ann
1,2026-01-05T09:00:02.000Z,2000E-3,note,1,,,,,3,CA,CC,"no,
back",'=Ann
1,2026-01-05T09:00:03.000Z,3000E-3,undo,0,1,C,A,,3,AA,CC,,'=Ann
1,2026-01-05T09:00:04.000Z,4000E-3,move,1,1,A,B,,3,BA,CC,,'=Ann
1,2026-01-05T09:00:05.000Z,5000E-3,refused,1,2,A,B,larger-on-smaller,3,BA,CC,,'=Ann
1,2026-01-05T09:00:06.000Z,6000E-3,move,2,2,A,C,,3,BC,CC,,'=Ann
1,2026-01-05T09:00:07.000Z,7000E-3,move,3,1,B,C,,3,CC,CC,,'=Ann
2,2026-01-05T09:01:00.000Z,0E-3,start,0,,,,,3,AA,CC,,Bo
"""


def link(name, pairs, disks=2, site="https://example.org/hanoi/"):
    """Written from docs/formats.md alone."""
    bits = "".join({"AB": "01", "AC": "10", "BC": "11"}["".join(sorted(pair))] for pair in pairs.split())
    length = -(-len(bits) // 6)
    data = int(bits.ljust(24 * length, "0") or "0", 2).to_bytes(3 * length)
    moves = base64.urlsafe_b64encode(data).decode()[:length]
    packed = base64.urlsafe_b64encode(name.encode()).decode().rstrip("=")
    checksum = zlib.crc32(f"3 classic {'C' * disks} {'A' * disks} {packed} {moves}".encode())
    return f"{site}check/?handin=1&disks={disks}&from=A&to=C#{packed}.{moves}.{checksum:08x}"


SHEET = f"""Timestamp,Name,Link
2026/01/05 9:00,Ann,{link("Ann", "AB AC BC")}
2026/01/05 9:01,"Smith, Bo",{link("007", "AC CB AC BC")}
2026/01/05 9:02,Cy,
2026/01/05 9:03,=Di,{link("=Di", "AB AC BC")[:-4]}
2026/01/05 9:04,花子,{link("花子", "AC AB CB AC BA BC AC", 3)}
2026/01/05 9:05,Ed,{link("Ed", "")}
"""
KEYED = "\n".join(
    json.dumps({"id": id, "output": output, "answer": RIGHT})
    for id, output in enumerate(["I cannot", ILLEGAL])
)
PAGE = "<html><style>p {}</style><p>A to\n B<br>A to C</p><ul><li>B <b>to</b> C</ul>"
