"""A picture is changed only for a reason, and no file tells where it was made."""

import base64
import gzip
import io
import random
import struct
import subprocess
import sys
import zipfile

import pytest
from PIL import Image, ImageCms, ImageDraw, ImageOps
from PIL.PngImagePlugin import PngInfo

from generator.assets.photos import clean_file
from generator.assets.picture_sizes import measure, shrink
from generator.assets.redrawing import PhotoError
from tests.conftest import ROOT
from tests.hosting import hosted
from tests.tiny import SETTINGS, attributes, build, problems, tiny, warnings

KINDS = ["JPEG", "PNG", "WEBP", "AVIF"]
PROFILE = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
PLACE = b"+35.6812+139.7671/"


def exif(orientation=1, gps=True, **tags):
    made = Image.Exif()
    made[0x0112] = orientation
    made.update({{"software": 0x0131, "make": 0x010F}[name]: text for name, text in tags.items()})
    if gps:
        made.get_ifd(0x8825).update({1: "N", 2: (35.0, 41.0, 0.0), 18: "secret place"})
    return made.tobytes()


def xmp(fields):
    return (
        '<x:xmpmeta xmlns:x="adobe:ns:meta/" xmlns:e="http://ns.adobe.com/exif/1.0/">'
        f"<e:Description {fields}/></x:xmpmeta>"
    ).encode()


def noise(size=(64, 32), mode="RGB"):
    return Image.frombytes(mode, size, random.Random(1).randbytes(len(Image.new(mode, size).tobytes())))


def saved(kind, image=None, **options):
    (image or noise()).save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def opened(data):
    return Image.open(io.BytesIO(data))


def chunks(text="a note", key="Comment", **others):
    info = PngInfo()
    info.add_text(key, text, zip=True)
    for name, body in others.items():
        info.add(name.encode(), body)
    return info


def animation(kind, **options):
    first, *others = (Image.new("RGB", (16, 16), colour) for colour in ("red", "green", "blue"))
    return saved(kind, first, save_all=True, append_images=others, duration=[100, 500, 2000], **options)


def screenshot(mode):
    image = Image.new("RGB", (2436, 1125), "white")
    for row in range(80):
        ImageDraw.Draw(image).text((10, 14 * row), f"Move disk {row} from A to C. " * 12, "black")
    return saved("PNG", image.convert(mode))


def show(folder, name, data):
    return build(folder, {f"content/{name}": data, "content/index.md": f"# Home\n\n![a]({name})"})


def refuse(folder, name, data):
    [problem] = problems(folder, {f"content/static/{name}": data})
    assert problem.path == f"content/static/{name}"
    return problem


def test_a_drawing_is_as_large_as_the_browser_would_make_it(visit, tmp_path):
    drawings = {
        'width="12cm" height="4cm" viewBox="0 0 12 4"': (454, 151),
        'width="400" viewBox="0 0 10 5"': (400, 200),
        'height="72pt" viewBox="0 0 1.5 0.5"': (288, 96),
        'width="10em" height="5em" viewBox="0 0 10 5"': (160, 80),
        'width="100%" viewBox="0 0 10 5"': None,
        'viewBox="0 0 10 5"': None,
    }
    files = {
        f"content/{number}.svg": f'<svg xmlns="http://www.w3.org/2000/svg" {sides}/>'
        for number, sides in enumerate(drawings)
    }
    files["content/index.md"] = "# Home" + "".join(f"\n\n![a]({n}.svg)" for n in range(len(drawings)))
    with hosted(build(tmp_path, files)) as site:
        drawn = visit(site).eval_on_selector_all(
            "main img",
            """images => Promise.all(images.map(async image => {
                image.loading = "eager";
                await image.decode();
                return [image.width, image.height, image.parentElement.clientWidth];
            }))""",
        )
    for wanted, (width, height, room) in zip(drawings.values(), drawn, strict=True):
        assert (width, height) == pytest.approx(wanted or (room, room / 2), abs=1)


UNCHANGED = {
    "shift-jis.svg": lambda: '<?xml version="1.0" encoding="Shift_JIS"?><svg>塔</svg>'.encode("shift_jis"),
    "long-note.png": lambda: saved("PNG", pnginfo=chunks("a" * 2_000_000)),
    "gamma.png": lambda: saved("PNG", pnginfo=chunks(gAMA=struct.pack(">I", 100_000))),
    "cicp.png": lambda: saved("PNG", pnginfo=chunks(cICP=bytes([12, 13, 0, 1]))),
    "palette.png": lambda: screenshot("P"),
    "screenshot.png": lambda: screenshot("RGB"),
    "comment.jpg": lambda: saved("JPEG", comment="Made with GIMP"),
    "sideways.jpg": lambda: saved("JPEG", exif=exif(6, gps=False)),
    "edited.jpg": lambda: saved("JPEG", xmp=xmp('e:UserComment="Screenshot" e:City=""')),
    "lossless.webp": lambda: saved("WEBP", lossless=True, exif=exif(gps=False, software="GIMP")),
    "moving.gif": lambda: animation("GIF", comment="a note"),
    "empty.png": lambda: b"",
    **{
        f"moving.{kind.lower()}": lambda kind=kind: animation(kind, exif=exif(gps=False, software="GIMP"))
        for kind in KINDS[1:]
    },
}


@pytest.mark.parametrize("name", UNCHANGED)
def test_a_picture_with_nothing_to_hide_goes_out_byte_for_byte(tmp_path, name):
    files = show(tmp_path, name, data := UNCHANGED[name]())
    assert files[name] == data
    assert attributes(files["index.html"], "main img[srcset]", "src") == []


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(
    "notes",
    [{"exif": exif()}, {"exif": exif(gps=False, make="secret")}, {"xmp": xmp('e:GPSLatitude="secret"')}],
    ids=["position", "camera", "xmp"],
)
def test_cleaning_changes_no_pixel(tmp_path, kind, notes):
    if kind == "PNG" and "xmp" in notes:
        notes = {"pnginfo": chunks(notes["xmp"].decode(), "XML:com.adobe.xmp")}
    taken = saved(kind, noise(mode="RGB" if kind == "JPEG" else "RGBA"), icc_profile=PROFILE, **notes)
    data = show(tmp_path, "a.png", taken)["a.png"]
    assert (data != taken, b"secret" in data, len(data) <= len(taken)) == (True, False, True)
    assert (opened(data).tobytes(), opened(data).info["icc_profile"]) == (opened(taken).tobytes(), PROFILE)
    assert not opened(data).getexif()
    assert "secret" not in str(opened(data).info)


def test_exif_that_imagemagick_wrote_as_text_is_found(tmp_path):
    notes = chunks(f"\nexif\n{len(exif())}\n{exif().hex()}", "Raw profile type exif")
    assert opened(taken := saved("PNG", pnginfo=notes)).getexif().get_ifd(0x8825)
    assert show(tmp_path, "a.png", taken)["a.png"] == saved("PNG")


@pytest.mark.parametrize("kind", ["WEBP", "PNG"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_lossless_photo_stays_lossless(tmp_path, kind, orientation):
    taken = saved(kind, noise(mode="RGBA"), lossless=True, exact=True, exif=exif(orientation))
    (file := tmp_path / "a").write_bytes(taken)
    data = clean_file(file)
    assert (len(data) <= len(taken), b"secret" in data) == (True, False)
    assert ImageOps.exif_transpose(opened(data)).tobytes() == ImageOps.exif_transpose(opened(taken)).tobytes()


def test_a_lossy_webp_is_turned_within_its_size(tmp_path):
    taken = saved("WEBP", quality=60, exif=exif(6))
    data = show(tmp_path, "a.webp", taken)["a.webp"]
    assert (opened(data).size, len(data) <= len(taken)) == ((32, 64), True)


def test_smaller_copies_keep_their_colours_and_transparency(tmp_path):
    notes = chunks(gAMA=struct.pack(">I", 100_000), cICP=bytes([12, 13, 0, 1]))
    taken = saved("PNG", noise((2000, 60), "RGBA"), pnginfo=notes, exif=exif())
    files = show(tmp_path, "a.png", taken)
    for name, width in {"a.480w.png": 480, "a.png": 1440}.items():
        copy = opened(data := files[name])
        assert (copy.width, copy.mode, copy.info, b"cICP" in data) == (width, "RGBA", {"gamma": 1}, True)


def test_the_copies_of_a_lossless_webp_are_lossless(tmp_path):
    files = show(tmp_path, "a.webp", saved("WEBP", noise((2000, 60)), lossless=True))
    assert (opened(files["a.webp"]).width, files["a.webp"][12:16]) == (1440, b"VP8L")


def test_no_copy_is_larger_than_its_original(tmp_path):
    taken = saved("JPEG", noise((1500, 200)), quality=5, exif=exif())
    copies = [data for name, data in show(tmp_path, "a.jpg", taken).items() if name.endswith(".jpg")]
    assert [(len(data) < len(taken), b"secret" in data) for data in copies] == [(True, False)] * 3


def test_a_deep_png_keeps_its_depth(tmp_path):
    deep = noise((2000, 8), "I;16")
    data = show(tmp_path, "a.png", saved("PNG", deep, exif=exif()))["a.png"]
    assert data == saved("PNG", deep)


def test_a_mistyped_tag_does_not_keep_a_photo_on_its_side(tmp_path):
    entries = [(0x010F, 2, 4, b"Cam\0"), (0x0112, 3, 1, b"\0\6\0\0"), (0x011A, 10, 1, b"\0\0\0\x32")]
    tags = b"Exif\0\0MM\0*\0\0\0\x08\0\3" + b"".join(struct.pack(">HHI4s", *each) for each in entries)
    image = Image.new("RGB", (64, 32), "blue")
    image.paste("red", (0, 0, 32, 32))
    files = show(tmp_path, "a.jpg", saved("JPEG", image, exif=tags + struct.pack(">Iii", 0, -1, 1)))
    seen = opened(files["a.jpg"])
    assert (seen.size, dict(seen.getexif()), seen.getpixel((16, 8))[0] > 200) == ((32, 64), {}, True)
    assert attributes(files["index.html"], "main img", "width") == ["32"]


@pytest.mark.parametrize("name", ["a.mpo", "a.dat", "a"])
def test_a_photo_is_cleaned_whatever_its_name(tmp_path, name):
    taken = saved("MPO", save_all=True, append_images=[noise()], exif=exif())
    data = build(tmp_path, {f"content/static/{name}": taken})[name]
    assert (b"secret" in data, opened(data).tobytes()) == (False, opened(taken).tobytes())


@pytest.mark.parametrize("kind", KINDS[1:])
def test_an_animation_with_a_position_is_refused(tmp_path, kind):
    problem = refuse(tmp_path, f"a.{kind.lower()}", animation(kind, exif=exif()))
    assert (problem.cause, "exiftool" in problem.fix) == ("this animation says where it was taken", True)


def in_svg(data):
    digits = base64.encodebytes(data).decode().replace("\n", "&#10;")
    return f'<svg><image href="data:image/jpeg;base64,{digits}"/></svg>'.encode()


def in_zip(data):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/media/image1.jpeg", data)
    return file.getvalue()


CONTAINERS = {
    "a.orf": lambda tags: b"MMOR" + tags[10:],
    "a.rw2": lambda tags: b"IIU\0\x18\0\0\0".ljust(64, b"\0") + saved("JPEG", exif=tags),
    "a.raf": lambda tags: b"FUJIFILMCCD-RAW 0201".ljust(148, b"\0") + saved("JPEG", exif=tags),
    "a.svg": lambda tags: in_svg(saved("JPEG", exif=tags)),
    "wide.svg": lambda tags: in_svg(saved("PNG", exif=tags)).decode().encode("utf-16"),
    "a.svgz": lambda tags: gzip.compress(in_svg(saved("JPEG", exif=tags))),
    "a.pdf": lambda tags: b"%PDF-1.4\nstream\n" + saved("JPEG", exif=tags),
    "a.docx": lambda tags: in_zip(saved("JPEG", exif=tags)),
}


@pytest.mark.parametrize("name", CONTAINERS)
def test_a_file_with_a_photo_inside_is_refused_only_for_a_position(tmp_path, name):
    assert "where it was taken" in refuse(tmp_path, name, CONTAINERS[name](exif())).cause
    harmless = CONTAINERS[name](exif(gps=False))
    assert build(tmp_path, {f"content/static/{name}": harmless})[name] == harmless


def test_a_drawing_among_the_styles_is_checked_too(tmp_path):
    files = {
        "content/a.md": "::: wall",
        "widgets/wall/wall.html": "{% macro widget() %}<p></p>{% endmacro %}",
        "widgets/wall/wall.css": "a { background: url(wall.svg) }",
        "widgets/wall/wall.svg": CONTAINERS["a.svg"](exif()),
    }
    assert [problem.path for problem in problems(tmp_path, files)] == ["widgets/wall/wall.svg"]


def box(name, *contents):
    body = b"".join(contents)
    return struct.pack(">I4s", len(body) + 8, name) + body


def film(*notes):
    header = box(b"mvhd", bytes(12), struct.pack(">II", 1000, 1000), bytes(80))
    return box(b"ftyp", b"qt  \0\0\0\0qt  ") + box(b"mdat", bytes(64)) + box(b"moov", header, *notes)


ANDROID = box(b"udta", box(b"\xa9xyz", struct.pack(">HH", len(PLACE), 0x15C7), PLACE))
FFMPEG = box(b"udta", box(b"loci", bytes(8), struct.pack(">3i", 139 << 16, 35 << 16, 0), b"earth\0\0"))
IPHONE = box(
    b"meta",
    box(b"hdlr", bytes(8), b"mdta", bytes(14)),
    box(b"keys", struct.pack(">II", 0, 1), box(b"mdta", b"com.apple.quicktime.location.ISO6709")),
    box(b"ilst", box(b"\0\0\0\1", box(b"data", struct.pack(">II", 1, 0), PLACE))),
)


@pytest.mark.parametrize(
    ("name", "note"),
    [("a.mp4", ANDROID), ("a.mov", IPHONE), ("a.m4v", FFMPEG), ("a.png", IPHONE)],
    ids=range(4),
)
def test_a_film_is_refused_only_for_a_position(tmp_path, name, note):
    assert refuse(tmp_path, name, film(note)).cause == "this recording says where it was made"
    assert build(tmp_path, {f"content/static/{name}": film()})[name] == film()


def test_a_site_without_films_does_not_load_their_library(tmp_path):
    tiny(tmp_path, {"content/static/a.jpg": saved("JPEG", exif=exif()), "content/static/a.txt": "a"})
    program = (
        "import pathlib, sys; from tests.tiny import build;"
        "print('a.jpg' in build(pathlib.Path(sys.argv[1])), 'pymediainfo' in sys.modules)"
    )
    printed = subprocess.check_output([sys.executable, "-c", program, tmp_path], cwd=ROOT, text=True)
    assert printed.split() == ["True", "False"]


@pytest.mark.parametrize(("name", "count"), [("card.svg", 1), ("card.png", 0)])
def test_a_drawing_for_shared_links_gets_a_warning(tmp_path, name, count):
    files = {SETTINGS: f'disks = []\nimage = "/{name}"', f"content/static/{name}": ""}
    assert [each.line for each in warnings(tmp_path, files) if "social sites" in each.cause] == [2] * count


@pytest.mark.parametrize("kind", [*KINDS, "TIFF"])
def test_a_damaged_picture_is_refused_or_published_without_its_position(tmp_path, kind):
    whole, chance = saved(kind, noise((24, 16)), exif=exif(6)), random.Random(kind)
    for number in range(150):
        data = bytearray(whole[: chance.randrange(len(whole))] if number % 2 else whole)
        if not number % 2:
            data[chance.randrange(min(len(data), 400))] = chance.randrange(256)
        (file := tmp_path / f"{number}.png").write_bytes(data)
        for step in (measure, clean_file, lambda file: shrink(file, 8)):
            try:
                result = step(file)
            except PhotoError as error:
                assert str(error).startswith("this ")
            else:
                assert not isinstance(result, bytes) or result == data or b"secret place" not in result
